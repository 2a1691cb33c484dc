import { foldAccents, lengthOf } from '../../../support/text.ts';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// Every dash, the minus sign, and whatever a keyboard or autocorrect may give for an apostrophe.
const JOINERS = /[\p{Pd}\u2212'`´‘’‚‛′ʹʻʼʽ׳＇｀]/gu;
const SHARP_S = /[ßẞ]/g;
const SHARP_S_STAND_IN = '\uE000';

const MIN_LETTERS_FOR_A_SLIP = 5;

export function withoutInvisibles(text: string): string {
  return text.replace(INVISIBLE, '');
}

/** Joiners go before and after, as normalising both breaks up some (´) and yields others (ŉ). */
function bare(word: string): string {
  return withoutInvisibles(word).replace(JOINERS, '').normalize('NFKC').replace(JOINERS, '');
}

/** Equal for words that differ only in case, Unicode form, invisibles, joiners or accents. */
export function wordKey(word: string): string {
  return foldAccents(bare(word));
}

export function hasLetterOrDigit(word: string): boolean {
  return /[\p{L}\p{N}]/u.test(withoutInvisibles(word).replace(JOINERS, ''));
}

/** At most one character added, missing, changed, or swapped with its neighbour. */
function differsByOneSlip(one: string, other: string): boolean {
  const [a, b] = [[...one], [...other]];
  while (a.length > 0 && a[0] === b[0]) {
    a.shift();
    b.shift();
  }
  while (a.length > 0 && a.at(-1) === b.at(-1)) {
    a.pop();
    b.pop();
  }
  if (a.length <= 1 && b.length <= 1) return true;
  return a.length === 2 && b.length === 2 && a[0] === b[1] && a[1] === b[0];
}

/** True for the same word, and for a long word typed with one slip. */
export function isNearEnough(written: string, typed: string): boolean {
  if (wordKey(written) === wordKey(typed)) return true;
  if (lengthOf(bare(written).replace(/\P{L}/gu, '')) < MIN_LETTERS_FOR_A_SLIP) return false;
  // In a key ß is two letters, but to hit the wrong key for it is one slip.
  const keepingSharpS = (word: string): string => wordKey(word.replace(SHARP_S, SHARP_S_STAND_IN));
  return [wordKey, keepingSharpS].some((key) => differsByOneSlip(key(written), key(typed)));
}
