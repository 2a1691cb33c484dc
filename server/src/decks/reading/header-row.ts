import { filledCells, HEADER_SEARCH_ROWS, type Row } from '../../files/table.ts';
import { endsSentence, isDeckHeader, namesOtherData, roleOf } from './headings.ts';

const MAX_ROWS_ABOVE_LONE_HEADING = 6;

/** The row that names the columns, if there is one. All above it is titles and instructions. */
export function findHeader(rows: readonly Row[]): Row | undefined {
  const top = rows.slice(0, HEADER_SEARCH_ROWS);
  const firstCard = top.findIndex(
    (row) =>
      filledCells(row).length > 1 && row.cells.some(endsSentence) && !isDeckHeader(row.cells),
  );
  // Further down the file, "Blue" is more likely an answer than a heading.
  const aboveCards = firstCard === -1 ? top : top.slice(0, firstCard);
  return (
    top.find(namesBothColors) ??
    aboveCards.find((row) => filledCells(row).length > 1 && isDeckHeader(row.cells)) ??
    top.find((row) => filledCells(row).length > 2 && hasRole(row, 'prompt')) ??
    aboveCards.find((row) => row.cells.filter(namesOtherData).length > 1) ??
    findLoneHeading(rows) ??
    findUnknownHeader(withoutTitles(rows))
  );
}

function hasRole(row: Row, role: string): boolean {
  return row.cells.some((cell) => roleOf(cell) === role);
}

function namesBothColors(row: Row): boolean {
  return hasRole(row, 'blue') && hasRole(row, 'purple');
}

function findLoneHeading(rows: readonly Row[]): Row | undefined {
  for (const [index, row] of rows.slice(0, MAX_ROWS_ABOVE_LONE_HEADING + 1).entries()) {
    const [only = '', ...others] = filledCells(row);
    if (only.endsWith('?')) return undefined;
    const role = others.length === 0 ? roleOf(only) : undefined;
    if (role === 'prompt' || (index === 0 && role && role !== 'back')) return row;
  }
  return undefined;
}

/** "Truth, Dare": a row of single words above rows of sentences. */
function findUnknownHeader([first, ...rest]: readonly Row[]): Row | undefined {
  if (!first) return undefined;
  const labels = filledCells(first);
  const areLabels = labels.every((cell) => /^(#|no\.|[\p{L}_]{1,20}( ?[\dA-Z])?)$/iu.test(cell));
  const areCased = labels.some((cell) => cell.toLowerCase() !== cell.toUpperCase());
  return labels.length > 1 && areLabels && areCased && areSentences(rest) ? first : undefined;
}

function areSentences(rows: readonly Row[]): boolean {
  const sentences = rows.filter((row) => row.cells.some(endsSentence));
  return rows.length >= 2 && sentences.length >= rows.length * 0.75;
}

/** For a table with no header: drops `# comments` at the top, and a title that stands apart. */
export function withoutTitles(all: readonly Row[]): readonly Row[] {
  const comments = all.findIndex((row) => !/^#+ /.test(row.cells[0] ?? ''));
  const rows = all.slice(Math.max(comments, 0));
  const [first, second, ...rest] = rows;
  if (!first || !second || filledCells(first).length > 1 || first.cells.some(endsSentence)) {
    return rows;
  }
  const isAllSpacedOut =
    rest.length > 0 && rest.every((row, index) => row.number > (rows[index + 1]?.number ?? 0) + 1);
  const standsApart = second.number > first.number + 1 && !isAllSpacedOut;
  const topsFullRows = [second, ...rest].every((row) => row.cells.filter(endsSentence).length > 1);
  return (standsApart || topsFullRows) && areSentences(rows.slice(1)) ? rows.slice(1) : rows;
}
