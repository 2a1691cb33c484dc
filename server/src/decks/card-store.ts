import { LRUCache } from 'lru-cache';
import type { PrismaClient, Transaction } from '../db/database.ts';
import { batchedByRows } from '../support/batched.ts';
import { byPosition, type Card, type CardChange, changesBetween } from './card-list.ts';

export interface DeckAtVersion {
  readonly id: string;
  readonly version: number;
}

/** The versions after `from`, up to `version`. `rows` is about how many rows they began or ended. */
export interface VersionSpan extends DeckAtVersion {
  readonly from: number;
  readonly rows: number;
}

const CACHED_BYTES = 32 * 1024 * 1024;
const BYTES_PER_CARD = 200;
const ROWS_PER_READ = 5000;
const ROWS_PER_INSERT = 100;

function bytesOf(cards: readonly Card[]): number {
  const lengths = cards.map(({ blue, purple }) => (blue?.length ?? 0) + (purple?.length ?? 0));
  return lengths.reduce((sum, length) => sum + BYTES_PER_CARD + 2 * length, BYTES_PER_CARD);
}

const keyOf = ({ id, version }: DeckAtVersion): string => `${id} ${version}`;

/**
 * Each row holds one card for a span of versions, so an edit writes only the cards that it
 * changes. A version never changes, so no instance's cache of it can go stale.
 */
export class CardStore {
  private readonly cache = new LRUCache<string, readonly Card[]>({
    maxSize: CACHED_BYTES,
    sizeCalculation: bytesOf,
  });

  constructor(private readonly prisma: PrismaClient) {}

  /** Given their `cardCount`, small decks are read together. */
  async at(deck: DeckAtVersion & { readonly cardCount?: number }): Promise<readonly Card[]> {
    const { id, version, cardCount: rows = ROWS_PER_READ } = deck;
    return this.cache.get(keyOf(deck)) ?? this.loadBatched({ id, version, rows });
  }

  /** It reads only the cards that differ. */
  readonly changesIn = batchedByRows(
    ROWS_PER_READ,
    (span: VersionSpan) => `${keyOf(span)} ${span.from}`,
    (spans) => this.loadChanges(spans),
  );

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
    for (let start = 0; start < begun.length; start += ROWS_PER_INSERT) {
      const json = JSON.stringify(begun.slice(start, start + ROWS_PER_INSERT));
      await transaction.$executeRaw`
        INSERT INTO deck_cards (deck_id, card_id, from_version, position, blue, purple)
        SELECT ${id}, card.id, ${version}::int, card.position, card.blue, card.purple
        FROM json_to_recordset(${json}::json)
          AS card (id text, position text, blue text, purple text)`;
    }
  }

  private readonly loadBatched = batchedByRows<DeckAtVersion & { rows: number }, readonly Card[]>(
    ROWS_PER_READ,
    keyOf,
    (decks) => this.load(this.prisma, decks),
  );

  private async loadChanges(spans: readonly VersionSpan[]): Promise<CardChange[][]> {
    const rows = await this.prisma.$queryRaw<(Card & { span: number; isNew: boolean })[]>`
      SELECT span.number::int - 1 AS span, card.from_version > span.since AS "isNew",
        card.card_id AS id, card.position, card.blue, card.purple
      FROM unnest(
        ${spans.map((span) => span.id)}::text[],
        ${spans.map((span) => span.from)}::int[],
        ${spans.map((span) => span.version)}::int[]
      ) WITH ORDINALITY AS span (id, since, version, number)
      CROSS JOIN LATERAL (
        SELECT * FROM deck_cards
        WHERE deck_id = span.id AND from_version > span.since AND from_version <= span.version
          AND (to_version IS NULL OR to_version > span.version)
        UNION ALL
        SELECT * FROM deck_cards
        WHERE deck_id = span.id AND to_version > span.since AND to_version <= span.version
          AND from_version <= span.since
        OFFSET 0
      ) AS card`;
    const sides = spans.map(() => ({ before: [] as Card[], after: [] as Card[] }));
    for (const { span, isNew, id, position, blue, purple } of rows)
      sides[span]?.[isNew ? 'after' : 'before'].push({ id, position, blue, purple });
    return sides.map(({ before, after }) =>
      changesBetween(before.sort(byPosition), after.sort(byPosition)),
    );
  }

  private async load(client: Transaction, decks: readonly DeckAtVersion[]): Promise<Card[][]> {
    const rows = await client.$queryRaw<(Card & { key: string })[]>`
      SELECT wanted.id || ' ' || wanted.version AS key, card_id AS id, position, blue, purple
      FROM unnest(${decks.map((deck) => deck.id)}::text[], ${decks.map((deck) => deck.version)}::int[])
        AS wanted (id, version)
      JOIN deck_cards ON deck_id = wanted.id AND from_version <= wanted.version
        AND (to_version IS NULL OR to_version > wanted.version)`;
    const lists = new Map(decks.map((deck) => [keyOf(deck), [] as Card[]]));
    for (const { key, id, position, blue, purple } of rows)
      lists.get(key)?.push({ id, position, blue, purple });
    for (const [key, cards] of lists) this.cache.set(key, cards.sort(byPosition));
    return decks.map((deck) => lists.get(keyOf(deck)) ?? []);
  }
}
