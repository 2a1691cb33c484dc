import { badInput } from '../support/refusal.ts';
import { readDelimited } from './delimited.ts';
import { type InputFile, unreadable } from './file.ts';
import { type OpenedFile, openFile, type OpenOptions } from './open-file.ts';
import { HEADER_SEARCH_ROWS, type Row, type Sheet } from './table.ts';

export interface TabularOptions extends OpenOptions {
  /** Any string. The empty one reads each line as one cell. */
  readonly separator?: string | null;
  readonly sheet?: string | null;
  /** Tells a header that the caller expects. It helps to choose the separator and the sheet. */
  readonly isHeader?: (cells: readonly string[]) => boolean;
}

export interface TabularFile {
  /** Every row with content, titles and header included. There is at least one. */
  readonly rows: readonly Row[];
  /** Null for a workbook, as is `separator`. */
  readonly encoding: string | null;
  readonly separator: string | null;
  /** Null for a text file. */
  readonly sheet: string | null;
  /** The names of the sheets with content. */
  readonly sheets: readonly string[];
  /** The `#name:value` lines at the top of an Anki export. */
  readonly directives: ReadonlyMap<string, string>;
  /** Sentences on how the file was read. */
  readonly notes: readonly string[];
}

/**
 * Reads CSV, TSV, a plain list or xlsx. A workbook's dates come as `2027-03-31` or
 * `2027-03-31 19:30`, with no time zone. Throws a Refusal that names the cause.
 */
export function readTable(file: InputFile, options: TabularOptions = {}): TabularFile {
  return tableOf(openFile(file, options), options);
}

export function tableOf(file: OpenedFile, options: TabularOptions): TabularFile {
  if (file.kind === 'workbook') return chooseSheet(file.sheets, options);
  const text = readDelimited(file.text, { ...options, extension: file.extension });
  if (text.rows.length === 0) throw unreadable('The file is empty.');
  const notes = [...file.notes, ...text.notes];
  return { ...text, encoding: file.encoding, sheet: null, sheets: [], notes };
}

function chooseSheet(
  all: readonly Sheet[],
  { sheet: wanted, isHeader }: TabularOptions,
): TabularFile {
  const filled = all.filter((sheet) => sheet.rows.length > 0);
  if (filled.length === 0) throw unreadable('The workbook is empty.');
  const hasHeader = (sheet: Sheet): boolean =>
    sheet.rows.slice(0, HEADER_SEARCH_ROWS).some((row) => isHeader?.(row.cells));
  const visible = filled.filter((sheet) => !sheet.isHidden);
  const pool = visible.length > 0 ? visible : filled;
  const chosen =
    wanted == null
      ? (pool.find((sheet) => sheet.rows.length > 1 && hasHeader(sheet)) ??
        pool.reduce((best, sheet) => (sheet.rows.length > best.rows.length ? sheet : best)))
      : filled.find((sheet) => sheet.name === wanted);
  if (!chosen) {
    throw badInput('sheet', `The sheets with content are ${quotedNames(filled)}. Choose one.`);
  }

  const others = filled.filter((sheet) => sheet !== chosen);
  const notes = [`Read from the sheet "${chosen.name}" of an xlsx workbook.`];
  if (others.length > 0) notes.push(`Sheets left out: ${quotedNames(others)}.`);
  return {
    rows: chosen.rows,
    encoding: null,
    separator: null,
    sheet: chosen.name,
    sheets: filled.map((sheet) => sheet.name),
    directives: new Map(),
    notes,
  };
}

function quotedNames(sheets: readonly Sheet[]): string {
  return sheets.map((sheet) => `"${sheet.name}"`).join(', ');
}
