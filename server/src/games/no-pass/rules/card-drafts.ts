import type { EntryRules } from '../../../engine/rules/game-rules.ts';
import { presentSeats } from '../../../engine/rules/seats.ts';
import { itemAt } from '../../../support/random.ts';
import { badInput } from '../../../support/refusal.ts';
import { counted } from '../../../support/text.ts';
import { isSamePhrase, MAX_WORD_LENGTH, phraseOf, wholePhrase } from './phrases.ts';
import { unlessPhase } from './play.ts';
import type { CompletedCard, NoPass, NoPassDraft, Phrase } from './types.ts';
import { inventPhrase } from './word-list.ts';

/** One word that is far too long must not cost the others. Cut to this, it is still too long. */
const MAX_DRAFT_WORD_LENGTH = 4 * MAX_WORD_LENGTH;

function shortened(word: string): string {
  return [...word.trim()].slice(0, MAX_DRAFT_WORD_LENGTH).join('');
}

export const CARD_DRAFTS: EntryRules<NoPass> = {
  objection: (state) => unlessPhase(state, 'WRITING'),
  clean({ settings: { phrasesPerCard } }, phrases) {
    if (phrases.length > phrasesPerCard) {
      const room = counted(phrasesPerCard, 'phrase', 'phrases');
      throw badInput('phrases', `A card in this game has ${room}, not ${phrases.length}.`);
    }
    return phrases.map(({ personSeat, adjective, noun }) => ({
      personSeat,
      adjective: shortened(adjective),
      noun: shortened(noun),
    }));
  },
  isSentBy: (event, seat) => event.type === 'CardWritten' && event.seat === seat,
};

/**
 * Each position gets the whole phrase that was typed there, or else the one from the card that was
 * sent earlier, or else one from the word list. A phrase that repeats another counts as missing.
 */
export function completeCard(draft: NoPassDraft, seat: number): CompletedCard {
  const { state, play, random } = draft;
  const typed = (draft.entryOf(seat) ?? []).map((phrase) => wholePhrase(state, phrase));
  const sent = itemAt(play.cards, seat).map(phraseOf);
  const card = Array.from({ length: state.settings.phrasesPerCard }, (): Phrase | null => null);
  const kept = (): Phrase[] => card.filter((phrase) => phrase !== null);
  for (const source of [typed, sent]) {
    for (const [index, phrase] of source.entries()) {
      if (phrase && !kept().some((other) => isSamePhrase(other, phrase))) card[index] ??= phrase;
    }
  }
  const filledPositions = card.flatMap((phrase, index) => (phrase ? [] : index + 1));
  for (const position of filledPositions) {
    card[position - 1] = inventPhrase(random, presentSeats(state), kept());
  }
  return { phrases: kept(), filledPositions };
}
