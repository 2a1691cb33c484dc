import { isUniqueViolation } from '../db/errors.ts';
import { visible } from './access.ts';
import { BUILT_IN_CARDS } from './built-in-cards.ts';
import type { DeckStore } from './deck-store.ts';
import { cleanDetails } from './details.ts';

export const BUILT_IN_DECK_ID = 'built-in';

const DETAILS = cleanDetails(
  'Recall Night',
  'The built-in deck: questions and small tasks for the whole family, with plenty of numbers to lose your place by.',
);

/**
 * It is stored like any other deck. A release that rewords a card makes a new version, and games
 * that were started before it keep theirs.
 */
export async function installBuiltInDeck(store: DeckStore): Promise<void> {
  const cards = BUILT_IN_CARDS.map((card, index) => ({
    id: `built-in-${index + 1}`,
    ...card,
    position: null,
  }));
  if (await store.find(BUILT_IN_DECK_ID)) {
    const revision = { cause: 'EDITED', authorId: null } as const;
    await store.reviseCards(
      BUILT_IN_DECK_ID,
      revision,
      (deck) => visible(deck, null),
      () => ({ cards }),
    );
    return;
  }
  try {
    const deck = { id: BUILT_IN_DECK_ID, ownerId: null, visibility: 'PUBLIC', ...DETAILS } as const;
    await store.create(deck, cards, 'CREATED');
  } catch (error) {
    // Another instance got there first.
    if (!isUniqueViolation(error)) throw error;
  }
}
