import { tooLarge } from '../../files/file.ts';
import { cellAt, filledCells, type Row } from '../../files/table.ts';
import { Refusal } from '../../support/refusal.ts';
import { MAX_PROMPT_LENGTH } from '../../support/text.ts';
import {
  checkCardCount,
  cleanPrompt,
  type Color,
  COLORS,
  type Prompts,
  repeatKey,
} from '../cards.ts';
import { isRowNumber, type Layout } from './layout.ts';

export interface ImportedCard extends Prompts {
  readonly row: number;
}

export interface SkippedRow {
  readonly row: number;
  readonly reason: string;
}

export interface RowsRead {
  readonly cards: readonly ImportedCard[];
  readonly skipped: readonly SkippedRow[];
  readonly notes: readonly string[];
}

// Past this no cleaning can bring a cell under the limit, so none is tried.
const HOPELESS_LENGTH = MAX_PROMPT_LENGTH * 4;
const MAX_SKIPPED_ROWS = 10_000;

export function rowsToCards(layout: Layout): RowsRead {
  const cards: ImportedCard[] = [];
  const skipped: SkippedRow[] = [];
  const firstRowOf = new Map<string, number>();
  const notes = new Set<string>();

  for (const row of layout.body) {
    if (isOnlyNumbered(row, layout)) continue;
    checkSkippedCount(skipped);
    const card = readRow(row, layout);
    if (typeof card === 'string') {
      skipped.push({ row: row.number, reason: card });
      continue;
    }
    const key = repeatKey(card);
    const earlier = firstRowOf.get(key);
    if (earlier !== undefined) {
      skipped.push({ row: row.number, reason: `It is a repeat of row ${earlier}.` });
      continue;
    }
    firstRowOf.set(key, row.number);
    checkCardCount(cards.push({ row: row.number, ...card }), 'file');
    if (COLORS.some((color) => cellAt(row, layout[color]).includes('\t'))) {
      notes.add('Tabs inside a prompt became spaces.');
    }
  }
  return { cards, skipped, notes: [...notes] };
}

function checkSkippedCount(skipped: readonly SkippedRow[]): void {
  const [first] = skipped;
  if (!first || skipped.length < MAX_SKIPPED_ROWS) return;
  const limit = MAX_SKIPPED_ROWS.toLocaleString('en');
  throw tooLarge(
    `Too many rows make no card: the limit is ${limit}. Row ${first.row}: ${first.reason}`,
  );
}

/** A template's row that nobody filled in. */
function isOnlyNumbered(row: Row, layout: Layout): boolean {
  const [only = '', ...others] = filledCells(row);
  const isPrompt = COLORS.some((color) => cellAt(row, layout[color]) !== '');
  return others.length === 0 && isRowNumber(only) && !isPrompt;
}

/** Gives the card, or why the row is not one. */
function readRow(row: Row, layout: Layout): Prompts | string {
  const fault = layout.faults.get(row.number);
  if (fault) return fault;
  try {
    const blue = readPrompt(row, 'blue', layout.blue);
    const purple = readPrompt(row, 'purple', layout.purple);
    return (blue ?? purple) ? { blue, purple } : 'It has no prompt in the columns that were read.';
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

function readPrompt(row: Row, color: Color, column: number | null): string | null {
  const cell = cellAt(row, column);
  const refuse = (problem: string): never => {
    throw new Refusal('BAD_USER_INPUT', `The ${color} prompt ${problem}.`);
  };
  if (column !== null && row.errors?.includes(column)) {
    refuse('is a formula with an error or with no saved result');
  }
  if (cell.length > HOPELESS_LENGTH) {
    refuse(`is too long: the limit is ${MAX_PROMPT_LENGTH} characters`);
  }
  // Office programs and Macs break a line inside a cell in ways of their own.
  return cleanPrompt(color, cell.replace(/\t+/g, ' ').replace(/[\v\u2028\u2029]/g, '\n'), 'file');
}
