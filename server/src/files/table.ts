import { MAX_CELLS, MAX_COLUMNS, MAX_ROWS, tooLarge } from './file.ts';

/** How far down a header is looked for, in rows with content. */
export const HEADER_SEARCH_ROWS = 50;

export interface Row {
  /** Counts from 1, as a spreadsheet shows it. */
  readonly number: number;
  /** Trimmed. Rows differ in length, so read them with `cellAt`. */
  readonly cells: readonly string[];
  /** Indexes of the cells that hold a workbook's error, such as #DIV/0!, in place of a value. */
  readonly errors?: readonly number[];
}

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  /** Only the rows with content. */
  readonly rows: readonly Row[];
}

export function cellAt(row: Row, column: number | null): string {
  return column === null ? '' : (row.cells[column] ?? '');
}

export function filledCells(row: Row): string[] {
  return row.cells.filter((cell) => cell !== '');
}

/** The number of columns up to the last one with content. */
export function widthOf(rows: readonly Row[]): number {
  return rows.reduce(
    (width, row) => Math.max(width, row.cells.findLastIndex((cell) => cell !== '') + 1),
    0,
  );
}

/** 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

export function checkColumnCount(count: number): void {
  if (count > MAX_COLUMNS) {
    throw tooLarge(`The file has too many columns: the limit is ${MAX_COLUMNS}.`);
  }
}

/** Counts what one file has taken so far, so that reading stops as soon as it passes a limit. */
export class SizeGuard {
  private rows = 0;
  private cells = 0;

  countRow(cells: number): void {
    checkColumnCount(cells);
    this.rows += 1;
    this.cells += cells;
    if (this.rows > MAX_ROWS) {
      throw tooLarge(`The file has too many rows: the limit is ${MAX_ROWS.toLocaleString('en')}.`);
    }
    if (this.cells > MAX_CELLS) {
      throw tooLarge(
        `The file has too many cells: the limit is ${MAX_CELLS.toLocaleString('en')}.`,
      );
    }
  }
}
