import { chosenHeader } from '../../files/columns.ts';
import type { TabularFile } from '../../files/read-table.ts';
import { cellAt, filledCells, type Row, widthOf } from '../../files/table.ts';
import { findHeader, isComment, surelyNamesDeck, withoutTitles } from './header-row.ts';
import {
  type ChosenColumns,
  columnsNamedBy,
  endsSentence,
  namesOtherData,
  roleOf,
} from './headings.ts';

/** Where the prompts are in a file, whatever its format. */
export interface Layout extends ChosenColumns {
  /** The rows that should be cards. */
  readonly body: readonly Row[];
  readonly headerRow: number | null;
  readonly headings: readonly string[];
  /** Reasons to skip a row that only its format knows, by row number. */
  readonly faults: ReadonlyMap<number, string>;
  readonly notes: readonly string[];
  /** What stands beside the cards in a JSON file. */
  readonly about?: Readonly<Record<string, unknown>>;
}

const ROW_NUMBER = /^#?\d{1,9}(\.0|[.)])?$/;

const COMMENT = 'It starts with #, so it was taken for a comment.';
const TITLE = 'It was taken for a title.';
const ABOVE_HEADER = 'It stands above the header row.';

export function isRowNumber(cell: string): boolean {
  return ROW_NUMBER.test(cell);
}

/** `headerRow` is the user's choice: 0 for none, and left out to have it found. */
export function layOutTable(table: TabularFile, headerRow: number | null | undefined): Layout {
  const { rows } = table;
  const header = headerRow == null ? findHeader(rows) : chosenHeader(rows, headerRow);
  const unheaded = headerRow == null ? withoutTitles(rows) : rows;
  const below = header ? rows.filter((row) => row.number > header.number) : unheaded;
  const above = rows.slice(0, rows.length - below.length - (header ? 1 : 0));
  const headings = header?.cells ?? [];

  const notes = [header ? `Row ${header.number} is the header.` : 'There is no header row.'];
  const named = header && !isTitleOfTwoColumns(header, below) ? columnsNamedBy(headings) : null;
  const faults = findOverflows(below, header, table.separator);
  const doubtful = above.filter((row) => isComment(row) || couldBeCard(row, header));
  const reason = header ? ABOVE_HEADER : TITLE;
  for (const row of doubtful) faults.set(row.number, isComment(row) ? COMMENT : reason);
  const titles = above.filter((row) => !faults.has(row.number));
  if (titles.length > 0) notes.push(describeTitles(titles));
  return {
    ...(named ?? firstTextColumns(below, headings)),
    body: [...doubtful, ...below],
    headerRow: header?.number ?? null,
    headings,
    faults,
    notes,
  };
}

/**
 * Above a header of several columns, a lone sentence is a template's instruction, and only a question
 * or a full row may be a card. In a list, any line may be one.
 */
function couldBeCard(row: Row, header: Row | undefined): boolean {
  const cells = filledCells(row);
  if (!header || filledCells(header).length < 2) return !cells.every(surelyNamesDeck);
  return cells.some((cell) => /[?？]$/.test(cell)) || (cells.length > 1 && cells.some(isProse));
}

function isProse(cell: string): boolean {
  return endsSentence(cell) || /\s\S+\s/.test(cell);
}

function describeTitles(titles: readonly Row[]): string {
  const [first, last] = [titles[0]?.number, titles.at(-1)?.number];
  return first === last
    ? `Row ${first} was left out as a title.`
    : `Rows ${first} to ${last} were left out as titles.`;
}

/** "Questions" alone, above two full columns, names them both. */
function isTitleOfTwoColumns(header: Row, body: readonly Row[]): boolean {
  const [only = '', ...others] = filledCells(header);
  const pairs = body.filter((row) => filledCells(row).filter((c) => !isRowNumber(c)).length > 1);
  return others.length === 0 && roleOf(only) === 'prompt' && pairs.length * 2 > body.length;
}

/** The first two columns with content. Among more, columns of sentences go before names and numbers. */
export function firstTextColumns(
  body: readonly Row[],
  headings: readonly string[],
  ignored: readonly number[] = [],
): ChosenColumns {
  const filled = Array.from({ length: widthOf(body) }, (_, column) => column).filter(
    (column) =>
      !ignored.includes(column) &&
      !namesOtherData(headings[column] ?? '') &&
      body.some((row) => cellAt(row, column) !== ''),
  );
  const isText = (column: number, index: number): boolean =>
    (index > 0 && headings.length === 0) ||
    body.some((row) => cellAt(row, column) !== '' && !isRowNumber(cellAt(row, column)));
  const text = filled.filter(isText);
  const holdsProse = (column: number): boolean => {
    const cells = body.map((row) => cellAt(row, column)).filter(Boolean);
    return cells.filter(isProse).length * 2 > cells.length;
  };
  const prose = text.length > 2 ? text.filter(holdsProse) : [];
  const [blue = null, purple = null] = [prose, text].find(({ length }) => length > 0) ?? filled;
  return { blue, purple };
}

/** A comma that should have been in quotes pushes the rest of its row one column along. */
function findOverflows(
  body: readonly Row[],
  header: Row | undefined,
  separator: string | null,
): Map<number, string> {
  if (!header || header.cells.length < 2 || (separator !== ',' && separator !== ';'))
    return new Map();
  const width = header.cells.length;
  const reason = `The row has more cells than the header. Put quotation marks around a prompt that holds "${separator}".`;
  const overflowing = body.filter((row) => row.cells.slice(width).some(Boolean));
  const isUnnamedColumn = body.length > 1 && body.every((row) => row.cells.length > width);
  return new Map(isUnnamedColumn ? [] : overflowing.map((row) => [row.number, reason]));
}
