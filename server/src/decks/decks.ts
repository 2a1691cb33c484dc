import type { Caller } from '../accounts/caller.ts';
import type { PromptDeck } from '../rules/distraction/types.ts';
import { notFound } from '../rules/refusal.ts';
import { BUILT_IN_CARDS } from './built-in-cards.ts';

export const BUILT_IN_DECK_ID = 'built-in';

const BUILT_IN_DECK: PromptDeck = {
  deckId: BUILT_IN_DECK_ID,
  version: 1,
  name: 'Recall Night',
  cards: BUILT_IN_CARDS.map((card, index) => ({ id: `built-in-${index + 1}`, ...card })),
};

/** What games need of decks. A null id means the built-in deck, which is the only one so far. */
export class Decks {
  /** Refuses a deck that the caller may not see, or that is empty. */
  async checkPlayable(_caller: Caller, deckId: string | null): Promise<void> {
    await this.loadForPlay(deckId, null);
  }

  /** The given version, or with null the newest. A deck deleted since then has no newest cards. */
  loadForPlay(deckId: string | null, version: number | null): Promise<PromptDeck> {
    const isBuiltIn = (deckId ?? BUILT_IN_DECK_ID) === BUILT_IN_DECK_ID && (version ?? 1) === 1;
    return isBuiltIn ? Promise.resolve(BUILT_IN_DECK) : Promise.reject(notFound('deck', 'deckId'));
  }
}
