import { LRUCache } from 'lru-cache';
import type { PrismaClient, Transaction } from '../db/database.ts';
import { batched } from '../support/batched.ts';
import { byPosition, type Card, type CardChange } from './card-list.ts';

export interface DeckAtVersion {
  readonly id: string;
  readonly version: number;
}

const CACHED_CARDS = 100_000;

const keyOf = ({ id, version }: DeckAtVersion): string => `${id} ${version}`;

/**
 * Each row holds one card for a span of versions, so an edit writes only the cards that it
 * changes. A version never changes, so no instance's cache of it can go stale.
 */
export class CardStore {
  private readonly cache = new LRUCache<string, readonly Card[]>({
    maxSize: CACHED_CARDS,
    sizeCalculation: (cards) => cards.length + 1,
  });

  constructor(private readonly prisma: PrismaClient) {}

  async at(deck: DeckAtVersion): Promise<readonly Card[]> {
    return this.cache.get(keyOf(deck)) ?? this.loadBatched(deck);
  }

  /** For a version that was committed before this transaction. */
  async within(transaction: Transaction, deck: DeckAtVersion): Promise<readonly Card[]> {
    return this.cache.get(keyOf(deck)) ?? (await this.load(transaction, [deck])).flat();
  }

  /** Only after the commit, as the number of a rolled-back version is used again. */
  remember(deck: DeckAtVersion, cards: readonly Card[]): void {
    this.cache.set(keyOf(deck), cards);
  }

  async write(
    transaction: Transaction,
    { id, version }: DeckAtVersion,
    changes: readonly CardChange[],
  ): Promise<void> {
    const ended = changes.flatMap((change) => (change.before ? [change.id] : []));
    const begun = changes.flatMap((change) => change.after ?? []);
    await transaction.$executeRaw`
      UPDATE deck_cards SET to_version = ${version}
      WHERE deck_id = ${id} AND card_id = ANY(${ended}::text[]) AND to_version IS NULL`;
    await transaction.$executeRaw`
      INSERT INTO deck_cards (deck_id, card_id, from_version, position, blue, purple)
      SELECT ${id}, card.id, ${version}::int, card.position, card.blue, card.purple
      FROM json_to_recordset(${JSON.stringify(begun)}::json)
        AS card (id text, position text, blue text, purple text)`;
  }

  private readonly loadBatched = batched((decks: readonly DeckAtVersion[]) =>
    this.load(this.prisma, decks),
  );

  private async load(client: Transaction, decks: readonly DeckAtVersion[]): Promise<Card[][]> {
    const distinct = [...new Map(decks.map((deck) => [keyOf(deck), deck])).values()];
    const rows = await client.$queryRaw<(Card & { key: string })[]>`
      SELECT wanted.id || ' ' || wanted.version AS key, card_id AS id, position, blue, purple
      FROM unnest(${distinct.map((deck) => deck.id)}::text[], ${distinct.map((deck) => deck.version)}::int[])
        AS wanted (id, version)
      JOIN deck_cards ON deck_id = wanted.id AND from_version <= wanted.version
        AND (to_version IS NULL OR to_version > wanted.version)`;
    const lists = new Map(distinct.map((deck) => [keyOf(deck), [] as Card[]]));
    for (const { key, ...card } of rows) lists.get(key)?.push(card);
    for (const [key, cards] of lists) this.cache.set(key, cards.sort(byPosition));
    return decks.map((deck) => lists.get(keyOf(deck)) ?? []);
  }
}
