import { type Caller, withAccount } from '../accounts/caller.ts';
import { checkRoomFor } from '../db/counted-limits.ts';
import { batchedLists } from '../support/batched.ts';
import { groupBy } from '../support/collections.ts';
import { itemAt } from '../support/random.ts';
import { notFound, Refusal } from '../support/refusal.ts';
import { editable, roleIn, type StoredDeck } from './access.ts';
import { DECK_TOPIC, type DeckStore } from './deck-store.ts';
import { type PromptColor, sideOf } from './prompt-deck.ts';

export type FlagReason = 'UNCLEAR' | 'UNSUITABLE' | 'DULL' | 'MISTAKE';

export const MAX_FLAGS = 1000;

export interface FlaggedPrompt {
  readonly cardId: string;
  readonly color: PromptColor;
  readonly text: string;
}

/** All the flags on one prompt. Its editors are not told who raised them. */
export interface PromptFlag extends FlaggedPrompt {
  readonly count: number;
  readonly reasons: readonly string[];
  readonly lastFlaggedAt: Date;
}

/** Word from the table to a deck's editors. A flag stands until its prompt is reworded or it is dismissed. */
export class PromptFlags {
  constructor(private readonly store: DeckStore) {}

  /** The caller has checked that the player met the prompt. A player's second flag replaces their first. */
  async raise(
    playerId: string,
    deckId: string,
    prompt: FlaggedPrompt,
    reason: FlagReason | null,
  ): Promise<void> {
    const { cardId, color } = prompt;
    await this.store.prisma.$transaction(async (transaction) => {
      const deck = await this.store.lock(transaction, deckId);
      if (!deck) throw notFound('deck');
      if (deck.ownerId === null)
        throw new Refusal('FORBIDDEN', 'A built-in deck has no editors to tell.');
      await transaction.$executeRaw`
        DELETE FROM prompt_flags flag WHERE deck_id = ${deckId} AND (
          (card_id = ${cardId} AND color = ${color} AND player_id = ${playerId}) OR NOT EXISTS (
            SELECT FROM deck_cards card
            WHERE card.deck_id = flag.deck_id AND card.card_id = flag.card_id AND to_version IS NULL
              AND flag.text = CASE flag.color WHEN 'BLUE' THEN blue ELSE purple END))`;
      const count = await transaction.promptFlag.count({ where: { deckId } });
      checkRoomFor('flags on a deck', count + 1, MAX_FLAGS, {
        advice: 'Its editors have to see to those first.',
      });
      const data = { ...prompt, deckId, playerId, reason, createdAt: this.store.now() };
      await transaction.promptFlag.create({ data });
    });
    this.store.bus.publish(DECK_TOPIC, deckId);
  }

  /** The most often flagged first. Null unless the caller has a role. */
  async on(caller: Caller | null, deck: StoredDeck): Promise<PromptFlag[] | null> {
    if (!roleIn(deck, caller)) return null;
    const rows = await this.loadRows(deck.id);
    if (rows.length === 0) return [];
    const cards = new Map((await this.store.cards.at(deck)).map((card) => [card.id, card]));
    const standing = rows.filter(
      ({ cardId, color, text }) => cards.get(cardId)?.[sideOf(color as PromptColor)] === text,
    );
    return [...groupBy(standing, ({ cardId, color }) => `${cardId} ${color}`).values()]
      .map((flags) => {
        const { cardId, color, text, createdAt } = itemAt(flags, 0);
        const reasons = [...new Set(flags.flatMap(({ reason }) => reason ?? []))];
        return {
          cardId,
          color: color as PromptColor,
          text,
          reasons,
          count: flags.length,
          lastFlaggedAt: createdAt,
        };
      })
      .sort((a, b) => b.count - a.count);
  }

  dismiss(
    someone: Caller | null,
    deckId: string,
    cardId: string,
    color: PromptColor,
  ): Promise<StoredDeck> {
    const caller = withAccount(someone);
    return this.store.update(deckId, (deck) => {
      editable(deck, caller);
      return { flags: { deleteMany: { cardId, color } } };
    });
  }

  private readonly loadRows = batchedLists(
    ({ deckId }) => deckId,
    (deckIds: string[]) =>
      this.store.prisma.promptFlag.findMany({
        where: { deckId: { in: deckIds } },
        orderBy: { createdAt: 'desc' },
      }),
  );
}
