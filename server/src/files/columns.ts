import { badInput } from '../support/refusal.ts';
import { cellAt, columnLetters, type Row, widthOf } from './table.ts';

const MAX_EXCERPT_LENGTH = 60;

export interface FileColumn {
  readonly number: number;
  /** Its letter and heading, as in `B (Question)`. */
  readonly label: string;
  readonly example: string | null;
}

/** The row that the user says is the header. 0 is none. */
export function chosenHeader(rows: readonly Row[], number: number): Row | undefined {
  if (number === 0) return undefined;
  const last = rows.at(-1)?.number ?? 0;
  if (number < 0 || number > last) {
    throw badInput('headerRow', `The header row must be from 1 to ${last}, or 0 for none.`);
  }
  return rows.find((row) => row.number === number) ?? { number, cells: [] };
}

/** For choosing among them. An example comes from a row with no fault, if there is one. */
export function describeColumns(
  headings: readonly string[],
  body: readonly Row[],
  faults?: ReadonlyMap<number, string>,
): FileColumn[] {
  const width = widthOf([...body, { number: 0, cells: headings }]);
  return Array.from({ length: width }, (_, column) => {
    const heading = excerpt(headings[column] ?? '');
    const filled = body.filter((row) => cellAt(row, column) !== '');
    const example = filled.find((row) => !faults?.has(row.number)) ?? filled[0];
    return {
      number: column + 1,
      label: columnLetters(column) + (heading && ` (${heading})`),
      example: example ? excerpt(cellAt(example, column)) : null,
    };
  });
}

function excerpt(text: string): string {
  const start = [...text.slice(0, MAX_EXCERPT_LENGTH * 2)].slice(0, MAX_EXCERPT_LENGTH).join('');
  return start.replace(/[\p{Cc}\p{Cs}]+/gu, ' ') + (start.length < text.length ? '…' : '');
}
