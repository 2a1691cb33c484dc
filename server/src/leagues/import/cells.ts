import { Refusal } from '../../support/refusal.ts';
import { foldAccents, foldText } from '../../support/text.ts';
import { MAX_ROUND_OR_TABLE } from '../limits.ts';

/** What is wrong with a row, in a sentence. Not an Error, as a bad file has thousands. */
export class Fault {
  constructor(readonly reason: string) {}
}

export function quoted(cell: string): string {
  return `"${cell.length > 40 ? `${cell.slice(0, 40)}…` : cell}"`;
}

const BLANKS = ['', '-', '–', '—', 'n/a', 'na', 'null', 'none'];
export function words(list: string): ReadonlySet<string> {
  return new Set(list.split(' '));
}

const WON = words(
  'winner won win w first yes y x true ✓ ✔ ✅ 🥇 🏆 * victory ja j wahr sieg gewonnen oui vrai gagné ' +
    'victoire sí si sì sim verdadero verdadeiro vero victoria vitória vittoria waar tak prawda да победа',
);
const LOST = words(
  'lost loss lose loser l no n false 0 defeat nein falsch verloren niederlage non faux perdu défaite ' +
    'falso derrota não sconfitta nee onwaar nie fałsz нет поражение',
);
const DRAW = words('draw tie tied unentschieden remis égalité empate pareggio gelijkspel ничья');
const PLACE_WORDS = ['second 🥈', 'third 🥉', 'fourth', 'fifth', 'sixth'].map(words);
const TOTALS = words('total totals sum average summe gesamt totale totaal totaux suma razem итого');

export function isBlank(cell: string): boolean {
  return cell.length < 8 && BLANKS.includes(foldText(cell));
}

function wholeNumber(text: string): number | null {
  const isNumber = /^\+?\d{1,4}([.,]\d*)?(e\+?\d\d?)?$/.test(text);
  const value = Number(text.replace(',', '.'));
  return isNumber && Number.isInteger(value) ? value : null;
}

/** Reads 2, "Table 2", "Tisch 2", "T2" and "B" alike. */
export function readCount(what: 'round' | 'table', cell: string): number | null | Fault {
  if (isBlank(cell)) return null;
  const text = foldText(cell).replace(new RegExp(`^(${what} ?|\\p{L}+\\.? ?(?=\\d))?#?`, 'u'), '');
  const count = /^[a-z]$/.test(text) ? text.charCodeAt(0) - 96 : wholeNumber(text);
  return count !== null && count >= 1 && count <= MAX_ROUND_OR_TABLE
    ? count
    : new Fault(`The ${what} ${quoted(cell)} is not a number from 1 to ${MAX_ROUND_OR_TABLE}.`);
}

/** A row or column that adds up the others. */
export function isTotal(cell: string): boolean {
  return cell.length < 20 && TOTALS.has(foldText(cell).replace(/^grand | ?:$/g, ''));
}

export function isDraw(cell: string): boolean {
  return cell.length < 20 && DRAW.has(foldText(cell));
}

/** True for a mark such as "x" or "won", false for one such as "lost", and null for all else. */
export function readMark(cell: string): boolean | null {
  if (cell === '' || cell.length > 20) return null;
  const text = foldText(cell);
  if (WON.has(text) || wholeNumber(text) === 1) return true;
  return LOST.has(text) || wholeNumber(text) === 0 ? false : null;
}

/** Null when no place is given. Reads 2, "2nd", "second", "2e", "2=" and "T2" alike. */
export function readPlace(cell: string): number | null | Fault {
  const mark = readMark(cell);
  if (mark !== null || isBlank(cell)) return mark ? 1 : null;
  const folded = foldText(cell.slice(0, 40));
  const named = PLACE_WORDS.findIndex((each) => each.has(folded));
  if (named >= 0) return named + 2;
  const text = folded
    .replace(/^(t-?|[=#]) ?/, '')
    .replace(/ ?(st|nd|rd|th|er|[eè]me|\.?[eoa°])?( place| platz)?=?$/, '');
  return wholeNumber(text) || new Fault(`The place ${quoted(cell)} is not a whole number.`);
}

/** A name or a title with plain spaces. Its length is checked once the organiser has matched it. */
export function tidyName(cell: string): string {
  return cell.slice(0, 200).replace(/\s+/g, ' ').trim().normalize('NFC');
}

/** What `clean` refuses a text for, if anything. */
export function faultOfText(text: string, clean: (text: string) => string): Fault | null {
  try {
    clean(text);
    return null;
  } catch (error) {
    if (error instanceof Refusal) return new Fault(`${quoted(text)}: ${error.message}`);
    throw error;
  }
}

/** Equal whatever the letter case, accents and punctuation. */
export function looseKeyOf(text: string): string {
  return foldAccents(text).replace(/[^\p{L}\p{N}]/gu, '');
}
