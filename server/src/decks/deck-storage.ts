import { type Caller, signedIn, withAccount } from '../accounts/caller.ts';
import { Refusal } from '../support/refusal.ts';
import { owned } from './access.ts';
import { readStorage, removeUnwantedDecks, type Storage } from './allowance.ts';
import type { DeckStore } from './deck-store.ts';

/** The room that an account's decks take, and the way to get it back. */
export class DeckStorage {
  constructor(private readonly store: DeckStore) {}

  of(caller: Caller | null): Promise<Storage> {
    return readStorage(this.store.prisma, signedIn(caller).playerId);
  }

  /** It takes two steps, so that no single request destroys a deck. */
  async deleteForGood(someone: Caller | null, id: string): Promise<void> {
    const caller = withAccount(someone);
    await this.store.update(id, (deck) => {
      if (!owned(deck, caller).deletedAt) {
        const message = 'Only a deleted deck can be deleted for good. Delete it first.';
        throw new Refusal('CONFLICT', message, { field: 'deckId' });
      }
      return { isPurged: true, editors: { deleteMany: {} } };
    });
    await removeUnwantedDecks(this.store.prisma, id);
  }

  removeUnwanted(): Promise<number> {
    return removeUnwantedDecks(this.store.prisma);
  }
}
