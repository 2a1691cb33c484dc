import { cleanName, cleanText, foldText, MAX_TITLE_LENGTH } from '../support/text.ts';

export const MAX_DESCRIPTION_LENGTH = 500;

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
  return { name, description, searchText: foldText(`${name} ${description}`) };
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
