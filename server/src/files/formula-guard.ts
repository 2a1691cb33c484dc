// A spreadsheet runs a CSV cell that starts with one of these signs. An apostrophe before it makes
// it text. A cell that already has apostrophes there gets one more, so that reading can undo it.
const LOOKS_LIKE_FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

export function guardFormula(cell: string): string {
  return LOOKS_LIKE_FORMULA.test(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell.startsWith("'") && LOOKS_LIKE_FORMULA.test(cell) ? cell.slice(1) : cell;
}
