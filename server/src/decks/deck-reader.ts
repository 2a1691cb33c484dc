import type { Database } from '../db/database.ts';
import { runStatement, statement } from '../db/prepared.ts';
import { batchedBy } from '../support/batched.ts';
import type { StoredDeck } from './access.ts';

export type DeckReader = (id: string) => Promise<StoredDeck | null>;

const READ_DECKS = statement(`
  SELECT id, owner_id AS "ownerId", name, description, search_text AS "searchText", language,
    audience, visibility, version, card_count AS "cardCount", forked_from_id AS "forkedFromId",
    created_at AS "createdAt", updated_at AS "updatedAt", deleted_at AS "deletedAt",
    is_purged AS "isPurged", stored_bytes AS "storedBytes", (
      SELECT coalesce(json_agg(json_build_object('playerId', player_id) ORDER BY added_at, player_id), '[]')
      FROM deck_editors WHERE deck_id = decks.id
    ) AS editors
  FROM decks WHERE id = ANY ($1::text[])`);

/** Each game reads its decks afresh several times, so this is one prepared statement and not Prisma's two. */
export function deckReader(database: Database): DeckReader {
  return batchedBy(
    (deck: StoredDeck) => deck.id,
    (ids) => runStatement<StoredDeck>(database, READ_DECKS, [ids]),
  );
}
