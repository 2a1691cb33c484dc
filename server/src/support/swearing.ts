import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { badInput } from './refusal.ts';

/** Ordinary names and words that the library takes for swearing. They pass only as whole words. */
const INNOCENT = new Set(
  `akshit analia analise annalise anusha anushka arsene ashit bich cumali cumhur cummings dickie
  dickinson dickson dikshit fagan fagner fagundes fukuda fukui fukumoto harshit penistone pissarro
  pornthip rakshit shiite shital shitij shittu siriporn slutsky annals assorted assortment cockpit
  cumin pussycat pussywillow rapeseed retardant shiitake`.split(/\s+/),
);
const SPELLED_OUT = /(?<![\p{L}'’])\p{L}(?:[\s._-]\p{L}(?!\p{L})){2,}/gu;

let built: RegExpMatcher | undefined;

function matcher(): RegExpMatcher {
  built ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return built;
}

function isInnocent(word: string): boolean {
  const plain = word.toLowerCase();
  return INNOCENT.has(plain) || INNOCENT.has(plain.replace(/s$/, ''));
}

function readable(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, '')
    .replace(SPELLED_OUT, (letters) => letters.replace(/\P{L}/gu, ''))
    .replace(/\p{L}+/gu, (word) => (isInnocent(word) ? '' : word));
}

/** It knows English only. */
export function isSwearing(text: string): boolean {
  return matcher().hasMatch(readable(text));
}

/** Texts that stand side by side are read together. Only the whole counts: any two words may hide a third. */
function spellsSwearing(parts: object): boolean {
  const texts = Object.values(parts).filter((part) => typeof part === 'string');
  const whole = readable(texts.join(''));
  return matcher()
    .getAllMatches(whole)
    .some(({ startIndex, endIndex }) => startIndex === 0 && endIndex === whole.length - 1);
}

/** Checks every text in `value`, and names the one at fault by its path, such as `phrases.1.noun`. */
export function refuseSwearing(value: unknown, field: string): void {
  const hasParts = typeof value === 'object' && value !== null;
  if (hasParts)
    for (const [name, inner] of Object.entries(value)) refuseSwearing(inner, `${field}.${name}`);
  if (hasParts ? spellsSwearing(value) : typeof value === 'string' && isSwearing(value)) {
    const what = field === 'name' ? 'Choose another name.' : 'Choose other words.';
    throw badInput(field, `This is a family game, and that looks like swearing. ${what}`);
  }
}

/** A copy of `value` in which each text that `refuseSwearing` would refuse is empty. */
export function withoutSwearing(value: unknown): unknown {
  if (typeof value === 'string') return isSwearing(value) ? '' : value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(withoutSwearing);
  const isSpelled = spellsSwearing(value);
  return Object.fromEntries(
    Object.entries(value).map(([name, inner]) => [
      name,
      isSpelled && typeof inner === 'string' ? '' : withoutSwearing(inner),
    ]),
  );
}
