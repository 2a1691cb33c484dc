import { badInput } from '../support/refusal.ts';
import { cleanName, cleanText, foldAccents, foldText, MAX_TITLE_LENGTH } from '../support/text.ts';

export const MAX_DESCRIPTION_LENGTH = 500;
const MAX_LANGUAGE_LENGTH = 35;

export const DECK_AUDIENCES = ['UNSTATED', 'EVERYONE', 'CHILDREN', 'CLASSROOM', 'ADULTS'] as const;
export type DeckAudience = (typeof DECK_AUDIENCES)[number];

/** What a list of decks can be filtered by. */
export interface DeckLabels {
  readonly language?: string | null;
  readonly audience?: string | null;
}

export interface StoredLabels {
  readonly language?: string | null;
  readonly audience?: string;
}

export interface DeckDetails {
  readonly name: string;
  readonly description: string;
  readonly searchText: string;
}

export function cleanDetails(givenName: string, givenDescription: string): DeckDetails {
  const name = cleanName('name', givenName, MAX_TITLE_LENGTH);
  const description = cleanText('description', givenDescription, {
    maxLength: MAX_DESCRIPTION_LENGTH,
    mayBeEmpty: true,
    mayBreakLines: true,
  });
  return { name, description, searchText: searchTextOf({ name, description }) };
}

export function searchTextOf({ name, description }: Omit<DeckDetails, 'searchText'>): string {
  return foldAccents(`${name} ${description}`);
}

/** A language tag in its usual spelling, such as en or pt-BR. */
export function cleanLanguage(tag: string): string {
  const given = tag.trim().replaceAll('_', '-');
  try {
    // A longer first part is well formed, but is a language's name typed in place of its tag.
    if (given.length <= MAX_LANGUAGE_LENGTH && /^[a-z]{2,3}(-|$)/i.test(given))
      return new Intl.Locale(given).baseName;
  } catch {
    // Refused below.
  }
  throw badInput('language', 'The language must be a tag such as en, de or pt-BR.');
}

/** What is null or left out is not to be written. An empty language clears it. */
export function cleanLabels({ language, audience }: DeckLabels): StoredLabels {
  return {
    language: language === '' ? null : language ? cleanLanguage(language) : undefined,
    audience: audience ?? undefined,
  };
}

/** A deck's name from text that nobody typed as one, such as a file's name. */
export function nameFrom(text: string, suffix = ''): string {
  const plain = text
    .slice(0, 1000)
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ');
  const name = [...plain.trim()].slice(0, MAX_TITLE_LENGTH - suffix.length).join('');
  return (foldText(name) === '' ? 'New deck' : name) + suffix;
}
