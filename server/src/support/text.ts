import { badInput } from './refusal.ts';

export const MAX_NAME_LENGTH = 30;
export const MAX_TITLE_LENGTH = 80;
export const MAX_PROMPT_LENGTH = 500;

// Controls, lone surrogates, line separators, and the marks that reverse the text after them.
const UNFIT = /[\p{Cc}\p{Cs}\u2028\u2029\u202A-\u202E\u2066-\u2069]/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

export interface TextLimits {
  readonly maxLength: number;
  readonly mayBeEmpty?: boolean;
  readonly mayBreakLines?: boolean;
}

/** Counts code points, so that an emoji is not two characters. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Trims a user's text, and refuses what could not be stored or shown. */
export function cleanText(field: string, text: string, limits: TextLimits): string {
  const clean = (limits.mayBreakLines ? text.replace(/\r\n?/g, '\n') : text).trim();
  if (UNFIT.test(limits.mayBreakLines ? clean.replaceAll('\n', '') : clean)) {
    throw badInput(field, `The ${field} holds a control character or a broken character.`);
  }
  if (!limits.mayBeEmpty && clean.replace(INVISIBLE, '').trim() === '') {
    throw badInput(field, `The ${field} is empty.`);
  }
  const length = lengthOf(clean);
  if (length > limits.maxLength) {
    throw badInput(
      field,
      `The ${field} has ${length} characters; the limit is ${limits.maxLength}.`,
    );
  }
  return clean;
}

export function cleanName(field: string, name: string, maxLength = MAX_NAME_LENGTH): string {
  return cleanText(field, name.normalize('NFC'), { maxLength });
}

/** Equal for texts that differ only in letter case, Unicode form, spacing or invisible characters. */
export function foldText(text: string): string {
  // Going down and then up makes ß, ẞ and ss meet, and the dotted and dotless i.
  return text
    .normalize('NFKC')
    .replace(INVISIBLE, '')
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

// Only in these scripts is a mark an accent. In kana or Devanagari it makes another word.
const ACCENTS = /(?<=[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}])\p{M}+/gu;
// Unicode does not take a stroke for a separate mark, but people without the key do. The final
// sigma is here because whether a sigma is final depends on what follows it.
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ħ: 'h',
  ŧ: 't',
  ς: 'σ',
};
const MARKED_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join('')}]`, 'g');

/** As `foldText`, and equal too for texts that differ only in their accents. */
export function foldAccents(text: string): string {
  return foldText(text.normalize('NFD').replace(ACCENTS, '')).replace(
    MARKED_LETTERS,
    (letter) => PLAIN_LETTERS[letter] ?? letter,
  );
}
