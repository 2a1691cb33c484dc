import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { badInput } from './refusal.ts';

let matcher: RegExpMatcher | undefined;

/** It knows English only. */
export function isSwearing(text: string): boolean {
  matcher ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return matcher.hasMatch(text.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, ''));
}

/** Checks every text in `value`, and names the one at fault by its path, such as `phrases.1.noun`. */
export function refuseSwearing(value: unknown, field: string): void {
  if (typeof value === 'object' && value !== null) {
    for (const [name, inner] of Object.entries(value)) refuseSwearing(inner, `${field}.${name}`);
  } else if (typeof value === 'string' && isSwearing(value)) {
    const what = field === 'name' ? 'Choose another name.' : 'Choose other words.';
    throw badInput(field, `This is a family game, and that looks like swearing. ${what}`);
  }
}
