import { Refusal } from '../../support/refusal.ts';
import { cleanDetails, cleanLanguage, DECK_AUDIENCES, nameFrom } from '../details.ts';

/** What a file says about its deck, as a JSON export does. Null where it says nothing of use. */
export type FileDetails = Readonly<
  Record<'name' | 'description' | 'language' | 'audience', string | null>
>;

/** A detail that a deck cannot have is left out, with a note, and the cards are still read. */
export function readDetails(given: Readonly<Record<string, unknown>> = {}): {
  details: FileDetails;
  notes: string[];
} {
  const notes: string[] = [];
  function read(key: keyof FileDetails, clean: (text: string) => string): string | null {
    const value = given[key];
    if (typeof value !== 'string' || value.trim() === '') return null;
    try {
      return clean(value);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(`The file's ${key} was left out. ${error.message}`);
      return null;
    }
  }
  const details = {
    name: read('name', nameFrom),
    description: read('description', (text) => cleanDetails('Deck', text).description),
    language: read('language', cleanLanguage),
    audience: read('audience', cleanAudience),
  };
  return { details, notes };
}

function cleanAudience(text: string): string {
  const audience = DECK_AUDIENCES.find((known) => known === text.trim().toUpperCase());
  if (audience) return audience;
  throw new Refusal('BAD_USER_INPUT', `It must be one of ${DECK_AUDIENCES.join(', ')}.`);
}
