import { isUniqueViolation } from '../../db/errors.ts';
import { type StoredDeck, visible } from '../access.ts';
import type { DeckStore } from '../deck-store.ts';
import { cleanDetails } from '../details.ts';
import { BUILT_IN_DECK_ID, BUILT_IN_DECKS, type BuiltInDeck } from './decks.ts';

async function install(store: DeckStore, builtIn: BuiltInDeck, createdAt: Date): Promise<void> {
  const { id, name, description, audience, prompts } = builtIn;
  const cards = prompts.map(([blue, purple], index) => {
    return { id: `${id}-${index + 1}`, blue, purple, position: null };
  });
  if (await store.find(id)) {
    const admit = (deck: StoredDeck | null): StoredDeck => visible(deck, null);
    await store.reviseCards(id, { cause: 'EDITED', authorId: null }, admit, () => ({ cards }));
    return;
  }
  const details = { ...cleanDetails(name, description), language: 'en', audience, createdAt };
  try {
    await store.create({ ...details, id, ownerId: null, visibility: 'PUBLIC' }, cards, 'CREATED');
  } catch (error) {
    // Another instance got there first.
    if (!isUniqueViolation(error)) throw error;
  }
}

/**
 * They are stored like any other deck. A release that rewords a card makes a new version, and games
 * that were started before it keep theirs.
 */
export async function installBuiltInDecks(store: DeckStore): Promise<void> {
  // Lists run from the newest, and a client may take the first built-in deck for the default one.
  const first = await store.find(BUILT_IN_DECK_ID);
  const newest = (first?.createdAt ?? store.now()).getTime();
  for (const [index, deck] of BUILT_IN_DECKS.entries())
    await install(store, deck, new Date(newest - index));
}
