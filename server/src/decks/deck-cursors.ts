import { type Caller, withAccount } from '../accounts/caller.ts';
import { Channel, mapStream } from '../support/channel.ts';
import { editable, roleIn } from './access.ts';
import type { DeckStore } from './deck-store.ts';
import { checkCardId } from './edits.ts';
import type { PromptColor } from './prompt-deck.ts';

/** With no card, the editor has just come or gone. */
export interface DeckCursor {
  readonly playerId: string;
  readonly cardId: string | null;
  readonly color: PromptColor | null;
}

const topicOf = (deckId: string): string => `cursor/${deckId}`;

/** Where a deck's editors are. The notice itself is the cursor: nothing is stored or remembered. */
export class DeckCursors {
  /** How many subscriptions each editor has to each deck on this instance. */
  private readonly counts = new Map<string, number>();

  constructor(private readonly store: DeckStore) {}

  async move(
    someone: Caller | null,
    id: string,
    cardId: string,
    color: PromptColor,
  ): Promise<void> {
    const caller = withAccount(someone);
    editable(await this.store.find(id), caller);
    checkCardId(cardId, 'cardId');
    this.store.bus.publish(topicOf(id), `${caller.playerId} ${cardId} ${color}`);
  }

  /** The other editors' cursors, until the caller is an editor no more. */
  async follow(someone: Caller | null, id: string): Promise<AsyncIterableIterator<DeckCursor>> {
    const caller = withAccount(someone);
    editable(await this.store.find(id), caller);
    const { bus } = this.store;
    const stop = bus.on(topicOf(id), (notice) => {
      const [playerId, cardId = null, color = null] = notice?.split(' ') ?? [];
      if (playerId && playerId !== caller.playerId)
        cursors.push({ playerId, cardId, color: color as PromptColor | null });
    });
    const cursors = new Channel<DeckCursor>(() => {
      stop();
      this.count(id, caller.playerId, -1);
    });
    this.count(id, caller.playerId, 1);
    return mapStream(cursors, async (cursor) => {
      const deck = await this.store.find(id);
      if (deck && roleIn(deck, caller)) return cursor;
      await cursors.return();
      return null;
    });
  }

  /** An editor comes with their first subscription and goes with their last, so a renewal is no news. */
  private count(id: string, playerId: string, change: 1 | -1): void {
    const key = `${id} ${playerId}`;
    const before = this.counts.get(key) ?? 0;
    const after = before + change;
    if (after === 0) this.counts.delete(key);
    else this.counts.set(key, after);
    if (before === 0 || after === 0) this.store.bus.publish(topicOf(id), playerId);
  }
}
