import { stringify } from 'csv-stringify/sync';
import writeExcelFile from 'write-excel-file/node';
import { type EncodedFile, encodeFile } from './file.ts';
import { guardFormula } from './formula-guard.ts';
import { defineJob } from './workers/job.ts';
import { itemsOf, type Packed } from './workers/packed.ts';
import { escapeCellText } from './xlsx/cell-text.ts';

export type OutputCell = string | number | null;
/** The first row is the header. */
export type OutputRows = readonly (readonly OutputCell[])[];

const CSV = { extension: 'csv', mediaType: 'text/csv' };
const XLSX = {
  extension: 'xlsx',
  mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};
const ROWS_PER_PART = 1000;
const COLUMN_WIDTH = { min: 10, max: 70 };

/** No cell can run as a formula, and `readTable` gives each back as it was. */
export function writeCsv(title: string, rows: Iterable<readonly OutputCell[]>): EncodedFile {
  // Excel needs the byte order mark to see UTF-8.
  const parts = [Buffer.from('\uFEFF')];
  const waiting: OutputCell[][] = [];
  const flush = (): void => {
    const options = { record_delimiter: 'windows', quoted_match: /[;\t\n]/ };
    parts.push(Buffer.from(stringify(waiting.splice(0), options)));
  };
  for (const row of rows) {
    waiting.push(row.map((cell) => (typeof cell === 'string' ? guardFormula(cell) : cell)));
    if (waiting.length === ROWS_PER_PART) flush();
  }
  flush();
  return encodeFile(title, CSV, Buffer.concat(parts));
}

export const WRITE_CSV = defineJob(import.meta.url, (title: string, rows: Packed<OutputCell[]>) =>
  writeCsv(title, itemsOf(rows)),
);

/** Text cells have the Text format, so they stay text even when edited. */
export async function writeXlsx(
  title: string,
  sheet: string,
  rows: OutputRows,
): Promise<EncodedFile> {
  const data = rows.map((row, index) =>
    row.map((cell) =>
      typeof cell === 'string'
        ? {
            // Text needs no guard here, but reading takes off what looks like one.
            value: escapeCellText(cell.startsWith("'") ? guardFormula(cell) : cell),
            type: String,
            format: '@',
            wrap: true,
            ...(index === 0 && { fontWeight: 'bold' as const }),
          }
        : cell,
    ),
  );
  const columns = (rows[0] ?? []).map((_, column) => ({ width: columnWidth(rows, column) }));
  const workbook = writeExcelFile(data, { sheet, columns, stickyRowsCount: 1 });
  return encodeFile(title, XLSX, await workbook.toBuffer());
}

function columnWidth(rows: OutputRows, column: number): number {
  const longest = rows.reduce((most, row) => Math.max(most, `${row[column] ?? ''}`.length), 0);
  return Math.min(Math.max(longest + 2, COLUMN_WIDTH.min), COLUMN_WIDTH.max);
}
