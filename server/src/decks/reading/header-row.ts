import { cellAt, filledCells, HEADER_SEARCH_ROWS, type Row } from '../../files/table.ts';
import { endsSentence, isDeckHeader, namesOtherData, roleOf } from './headings.ts';

const MAX_ROWS_ABOVE_LONE_HEADING = 6;
const NUMBER = /^\d[\d.,:/-]*%?$/;
/** "Friday deck" or "Pub questions 2", but not "Shuffle the deck". */
const NAMES_A_DECK =
  /(?<!\b(?:an?|the|your|\d+) )\b(deck|cards|questions|prompts|distractions|quiz)( \d+)?$/i;

/** Longer, it could as well be a task, as "Host a pub quiz" is. */
const SHORT_NAME = /^\S+( \S+)?( \d+)?$/;

export function surelyNamesDeck(text: string): boolean {
  return NAMES_A_DECK.test(text) && SHORT_NAME.test(text);
}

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

/**
 * Labels above rows of sentences. "Truth, Dare" is taken as it is. Longer labels could be a card, so
 * they count only where one of them stands over a column of numbers, or is one such as "Author".
 */
function findUnknownHeader([first, ...rest]: readonly Row[]): Row | undefined {
  if (!first || !areSentences(rest)) return undefined;
  const labels = filledCells(first);
  const areWords = labels.every((cell) => /^(#|no\.|[\p{L}_]{1,20}( ?[\dA-Z])?)$/iu.test(cell));
  const areCased = labels.some((cell) => cell.toLowerCase() !== cell.toUpperCase());
  const isOverNumbers = (label: string, column: number): boolean =>
    /\p{L}/u.test(label) && rest.every((row) => NUMBER.test(cellAt(row, column)));
  const hasDataColumn =
    first.cells.some(isOverNumbers) || (labels.length > 2 && labels.some(namesOtherData));
  const isHeader = (areWords && areCased) || (hasDataColumn && !labels.some(endsSentence));
  return labels.length > 1 && isHeader ? first : undefined;
}

function areSentences(rows: readonly Row[]): boolean {
  const sentences = rows.filter((row) => row.cells.some(endsSentence));
  return rows.length >= 2 && sentences.length >= rows.length * 0.75;
}

/** A Markdown heading or a comment, unless it is a sentence, as in "# of legs on a spider?". */
export function isComment({ cells }: Row): boolean {
  return /^#+ /.test(cells[0] ?? '') && !cells.some(endsSentence);
}

/**
 * For a table with no header: drops comments at the top, and a title that stands apart. Whatever
 * could be a card stays, so a title must name a deck, or be one word above rows of two prompts.
 */
export function withoutTitles(all: readonly Row[]): readonly Row[] {
  const rows = all.slice(
    Math.max(
      all.findIndex((row) => !isComment(row)),
      0,
    ),
  );
  const [first, ...rest] = rows;
  const [title, ...others] = first ? filledCells(first) : [];
  if (!first || !title || others.length > 0 || endsSentence(title) || !areSentences(rest))
    return rows;
  const standsApart = (rest[0]?.number ?? 0) > first.number + 1;
  const topsFullRows = rest.every((row) => row.cells.filter(endsSentence).length > 1);
  const isTitle = NAMES_A_DECK.test(title)
    ? standsApart || topsFullRows
    : topsFullRows && !/\s/.test(title);
  return isTitle ? rest : rows;
}
