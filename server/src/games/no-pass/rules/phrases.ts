import { itemAt } from '../../../support/random.ts';
import { badInput, Refusal } from '../../../support/refusal.ts';
import { cleanText } from '../../../support/text.ts';
import type { NoPassState, Phrase, Spelling } from './types.ts';
import { hasLetterOrDigit, isNearEnough, withoutInvisibles, wordKey } from './words.ts';

export const MAX_WORD_LENGTH = 30;
/** Roomier, as a right guess may be longer than the word: a slip, a hyphen, SS for ß. */
const MAX_GUESSED_WORD_LENGTH = 2 * MAX_WORD_LENGTH;

/** Where a phrase stands in a move, for the refusal that names it. */
interface Place {
  readonly field: string;
  readonly label: string;
  readonly maxLength?: number;
}

function cleanWord(text: string, part: 'adjective' | 'noun', place: Place): string {
  const { field, label, maxLength = MAX_WORD_LENGTH } = place;
  const refusal = (message: string): Refusal =>
    badInput(`${field}.${part}`, `${label}: ${message}`);
  let word: string;
  try {
    word = cleanText(part, text.normalize('NFC'), { maxLength });
  } catch (error) {
    throw error instanceof Refusal ? refusal(error.message) : error;
  }
  if (/\s/.test(withoutInvisibles(word))) {
    throw refusal(`The ${part} must be one word. Join its parts with a hyphen.`);
  }
  if (!hasLetterOrDigit(word)) throw refusal(`The ${part} needs a letter or a digit.`);
  return word;
}

function cleanPhrase(state: NoPassState, phrase: Phrase, place: Place): Phrase {
  const { personSeat } = phrase;
  if (!state.seats[personSeat]) {
    throw badInput(
      `${place.field}.personSeat`,
      `${place.label}: Nobody in this game has seat ${personSeat}.`,
    );
  }
  return {
    personSeat,
    adjective: cleanWord(phrase.adjective, 'adjective', place),
    noun: cleanWord(phrase.noun, 'noun', place),
  };
}

/** The three parts alone, out of anything that has them. */
export function phraseOf({ personSeat, adjective, noun }: Phrase): Phrase {
  return { personSeat, adjective, noun };
}

export function isSamePhrase(one: Phrase, other: Phrase): boolean {
  return (
    one.personSeat === other.personSeat &&
    wordKey(one.adjective) === wordKey(other.adjective) &&
    wordKey(one.noun) === wordKey(other.noun)
  );
}

export function cleanCard(state: NoPassState, phrases: readonly Phrase[]): Phrase[] {
  const { phrasesPerCard } = state.settings;
  if (phrases.length !== phrasesPerCard) {
    const wanted = phrasesPerCard === 1 ? 'one phrase' : `${phrasesPerCard} phrases`;
    throw badInput('phrases', `A card in this game has ${wanted}, not ${phrases.length}.`);
  }
  const card: Phrase[] = [];
  for (const [index, input] of phrases.entries()) {
    const place = { field: `phrases.${index}`, label: `Phrase ${index + 1}` };
    const phrase = cleanPhrase(state, input, place);
    const twin = card.findIndex((other) => isSamePhrase(other, phrase));
    if (twin >= 0) throw badInput(place.field, `${place.label} is the same as phrase ${twin + 1}.`);
    card.push(phrase);
  }
  return card;
}

/** Null for a phrase that is unfinished, or that a card could not hold. */
export function wholePhrase(state: NoPassState, phrase: Phrase): Phrase | null {
  try {
    return cleanPhrase(state, phrase, { field: 'phrase', label: 'A phrase' });
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export function cleanGuess(state: NoPassState, guess: Phrase): Phrase {
  const place = { field: 'phrase', label: 'Your guess', maxLength: MAX_GUESSED_WORD_LENGTH };
  // Marks of direction are unfit to store, but nobody can see them, let alone mend them in time.
  const unmarked = (word: string): string => word.replace(/\p{Bidi_Control}/gu, '');
  const { personSeat, adjective, noun } = guess;
  return cleanPhrase(
    state,
    { personSeat, adjective: unmarked(adjective), noun: unmarked(noun) },
    place,
  );
}

export function cleanReplacement(
  state: NoPassState,
  card: readonly Phrase[],
  replacement: Phrase,
): Phrase {
  const place = { field: 'replacement', label: 'The new phrase' };
  const phrase = cleanPhrase(state, replacement, place);
  const twin = card.findIndex((other) => isSamePhrase(other, phrase));
  if (twin >= 0) {
    throw badInput(place.field, `${place.label} is the same as phrase ${twin + 1} on your card.`);
  }
  return phrase;
}

export function isRightGuess(
  card: readonly Phrase[],
  position: number,
  guess: Phrase,
  spelling: Spelling,
): boolean {
  const wanted = itemAt(card, position - 1);
  if (isSamePhrase(wanted, guess)) return true;
  return (
    spelling === 'FORGIVING' &&
    wanted.personSeat === guess.personSeat &&
    isNearEnough(wanted.adjective, guess.adjective) &&
    isNearEnough(wanted.noun, guess.noun) &&
    !card.some((other) => isSamePhrase(other, guess))
  );
}
