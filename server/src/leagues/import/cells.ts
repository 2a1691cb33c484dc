import { foldText } from '../../support/text.ts';
import { MAX_ROUND_OR_TABLE } from '../limits.ts';

/** What is wrong with a row, in a sentence. Not an Error, as a bad file has thousands. */
export class Fault {
  constructor(readonly reason: string) {}
}

export function quoted(cell: string): string {
  return `"${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}"`;
}

const BLANKS = ['', '-', '–', '—', 'n/a', 'na', 'null', 'none'];
const WON = ['winner', 'won', 'win', 'w', 'first', 'yes', 'y', 'x', 'true', '✓', '✔', '🥇'];
const NOT_WON = ['lost', 'l', 'no', 'n', 'false', '0'];

export function isBlank(cell: string): boolean {
  return cell.length < 8 && BLANKS.includes(foldText(cell));
}

function wholeNumber(text: string): number | null {
  const isNumber = /^\+?\d{1,4}([.,]\d*)?(e\+?\d\d?)?$/.test(text);
  const value = Number(text.replace(',', '.'));
  return isNumber && Number.isInteger(value) ? value : null;
}

/** Reads 2, "Table 2", "T2" and "B" alike. */
export function readCount(what: 'round' | 'table', cell: string): number | null | Fault {
  if (isBlank(cell)) return null;
  const text = foldText(cell).replace(new RegExp(`^(${what} ?|${what[0]} ?(?=\\d))?#?`), '');
  const count = /^[a-z]$/.test(text) ? text.charCodeAt(0) - 96 : wholeNumber(text);
  return count !== null && count >= 1 && count <= MAX_ROUND_OR_TABLE
    ? count
    : new Fault(`The ${what} ${quoted(cell)} is not a number from 1 to ${MAX_ROUND_OR_TABLE}.`);
}

export interface GameName {
  readonly kind: string;
  readonly title: string;
  readonly spellings?: readonly string[];
}

export function readKind(cell: string, games: readonly GameName[]): string | Fault {
  const keyOf = (text: string): string => foldText(text).replace(/[^\p{L}\p{N}]/gu, '');
  const key = keyOf(cell);
  const game = games.find(
    ({ title, spellings }) => keyOf(title) === key || spellings?.includes(key),
  );
  const titles = games.map(({ title }) => title).join(' nor ');
  return game?.kind ?? new Fault(`The game ${quoted(cell)} is neither ${titles}.`);
}

/** Null when no place is given. Reads 2, "2nd", "2=" and "T2" alike. */
export function readPlace(cell: string): number | null | Fault {
  const text = foldText(cell);
  if (isBlank(cell) || NOT_WON.includes(text)) return null;
  if (WON.includes(text)) return 1;
  const place = wholeNumber(text.replace(/^(t-?|[=#]) ?| ?(st|nd|rd|th)?( place)?=?$/g, ''));
  return place || new Fault(`The place ${quoted(cell)} is not a whole number.`);
}

/** A winner column holds a mark on the winner's row, or else the winner's name. */
export function readWinner(cell: string, name: string): 1 | null {
  const text = foldText(cell);
  return WON.includes(text) || wholeNumber(text) === 1 || text === foldText(name) ? 1 : null;
}
