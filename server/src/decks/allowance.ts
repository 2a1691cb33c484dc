import { checkRoomFor, lockOwner } from '../db/counted-limits.ts';
import type { Transaction } from '../db/database.ts';
import type { CardChange } from './card-list.ts';

export const MAX_DECKS = 500;
export const MAX_STORAGE_MB = 100;
const MB = 1024 * 1024;

// About what the rows take besides their text. A migration counted older decks the same way.
const VERSION_BYTES = 500;
const CARD_BYTES = 100;

export interface Storage {
  readonly allowedBytes: number;
  readonly usedBytes: number;
  readonly deletedBytes: number;
  readonly heldBytes: number;
}

/** A version stores only the cards that it adds, rewords or moves. */
export function bytesOfVersion(changes: readonly CardChange[]): number {
  let bytes = VERSION_BYTES;
  for (const { after: card } of changes) {
    if (!card) continue;
    bytes +=
      CARD_BYTES + Buffer.byteLength(card.position + (card.blue ?? '') + (card.purple ?? ''));
  }
  return bytes;
}

export async function readStorage(client: Transaction, ownerId: string): Promise<Storage> {
  const [sums] = await client.$queryRaw<Record<'used' | 'deleted' | 'held', number | null>[]>`
    SELECT sum(stored_bytes)::float8 AS used,
      (sum(stored_bytes) FILTER (WHERE deleted_at IS NOT NULL AND NOT is_purged))::float8 AS deleted,
      (sum(stored_bytes) FILTER (WHERE is_purged))::float8 AS held
    FROM decks WHERE owner_id = ${ownerId}`;
  return {
    allowedBytes: MAX_STORAGE_MB * MB,
    usedBytes: sums?.used ?? 0,
    deletedBytes: sums?.deleted ?? 0,
    heldBytes: sums?.held ?? 0,
  };
}

export async function checkRoomForDeck(transaction: Transaction, ownerId: string): Promise<void> {
  await lockOwner(transaction, 'players', ownerId);
  const count = await transaction.deck.count({ where: { ownerId, deletedAt: null } });
  checkRoomFor('decks', count + 1, MAX_DECKS, { advice: 'Delete one first.' });
}

export async function checkRoomForBytes(
  transaction: Transaction,
  ownerId: string,
  bytes: number,
): Promise<void> {
  await lockOwner(transaction, 'players', ownerId);
  const { usedBytes } = await readStorage(transaction, ownerId);
  checkRoomFor('MB of decks for one owner', (usedBytes + bytes) / MB, MAX_STORAGE_MB, {
    advice: 'Earlier versions and deleted decks count too. The owner can delete a deck for good.',
  });
}

/**
 * Removes the decks that were deleted for good, and those left by deleted accounts, or just `deckId`.
 * A live game loads its cards again after a restart, so a deck that its log names waits for its end.
 * An ended game needs none: its log holds each prompt that came up.
 */
export async function removeUnwantedDecks(client: Transaction, deckId?: string): Promise<number> {
  return client.$executeRaw`
    WITH unwanted AS MATERIALIZED (
      SELECT decks.id FROM decks JOIN players AS owner ON owner.id = owner_id
      WHERE decks.deleted_at IS NOT NULL AND (is_purged OR owner.erased_at IS NOT NULL)
        AND (${deckId ?? null}::text IS NULL OR decks.id = ${deckId ?? null})
    )
    DELETE FROM decks USING unwanted
    WHERE decks.id = unwanted.id AND NOT EXISTS (
      SELECT FROM games JOIN moves ON game_id = games.id
      WHERE ended_at IS NULL AND strpos(events::text, unwanted.id) > 0
    )`;
}
