import { Fault, isBlank, quoted } from './cells.ts';

export type DecimalMark = '.' | ',';

const LONGEST_SUM = 1000;
/** What a spreadsheet makes of a score such as 3-8. */
const ISO_DATE = /^\d{4}-\d\d-\d\d$/;
const TOKEN = /\d[\d.,]*(?:e[+-]?\d+)?|[.,]\d+|\S/g;
const SIGNS: Readonly<Record<string, string>> = { '−': '-', '–': '-', '×': '*', x: '*', '÷': '/' };

/** Only "1,234" and "1.234" need `mark`: any other number shows which sign is its decimal one. */
function numberOf(token: string, mark: DecimalMark): number {
  const grouped = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/.exec(token);
  const isGrouped = grouped && (grouped[1] !== mark || (grouped[2] ?? grouped[3]) !== undefined);
  const plain = isGrouped ? token.replaceAll(grouped[1] ?? '', '') : token;
  return /^[\d.,]/.test(plain) ? Number(plain.replace(',', '.')) : NaN;
}

/** Works out + - * / and brackets. Anything else gives NaN. */
function workOut(tokens: readonly string[], mark: DecimalMark): number {
  let next = 0;
  const take = (token: string): boolean => tokens[next] === token && ++next > 0;

  function factor(): number {
    if (take('-')) return -factor();
    if (take('+')) return factor();
    if (!take('(')) return numberOf(tokens[next++] ?? '', mark);
    const inner = sum();
    return take(')') ? inner : NaN;
  }
  function product(): number {
    let value = factor();
    for (;;) {
      if (take('*')) value *= factor();
      else if (take('/')) value /= factor();
      else return value;
    }
  }
  function sum(): number {
    let value = product();
    for (;;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }

  const value = sum();
  return next === tokens.length ? value : NaN;
}

/** Reads 71, "3,5", "12 pts" and a sum such as "3-8+12". Null for a blank. */
export function readScore(cell: string, mark: DecimalMark = '.'): number | null | Fault {
  if (isBlank(cell)) return null;
  const text = (cell.length > LONGEST_SUM || ISO_DATE.test(cell) ? '' : cell)
    .replace('½', '.5')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^=|(?<=\d) ?(points?|pts?|vps?|pkt|punkte)\.?$/g, '')
    .replace(/(?<=\d)[ '’](?=\d{3}(?!\d))/g, '')
    // A sum that was being kept up as the game went on may end in its last sign.
    .replace(/(?<=\d) ?\+$/, '');
  const tokens = (text.match(TOKEN) ?? []).map((token) => SIGNS[token] ?? token);
  const value = workOut(tokens, mark);
  // Fifteen digits hide the binary error in 0.1 + 0.2, and adding 0 turns -0 into 0.
  return Number.isFinite(value)
    ? Number(value.toPrecision(15)) + 0
    : new Fault(`${quoted(cell)} is not a number, or a sum such as 3-8+12.`);
}

/** Goes by a number such as "3,5", or else by the semicolons that come with decimal commas. */
export function decimalMarkOf(cells: readonly string[], separator: string | null): DecimalMark {
  const shown = cells.find((cell) => /^-?\d+[.,](\d\d?|\d{4,})$/.test(cell));
  return (shown ? shown.includes(',') : separator === ';') ? ',' : '.';
}
