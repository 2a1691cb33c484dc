import type { Caller } from '../accounts/caller.ts';
import { loadPage, type Page, type PageRequest } from '../support/pages.ts';
import { roleIn, type StoredDeck } from './access.ts';
import type { VersionSpan } from './card-store.ts';
import type { DeckStore } from './deck-store.ts';

export const SITTING_GAP_MINUTES = 30;

/** The versions of one sitting. */
export interface Sitting extends VersionSpan {
  readonly startedAt: Date;
  readonly authorIds: readonly string[];
}

/**
 * A deck's versions, grouped as they are read. Edits with no long gap between them are one sitting,
 * whoever made them. A named version ends one, and a version that is no edit stands alone.
 */
export class DeckSittings {
  constructor(private readonly store: DeckStore) {}

  async list(
    caller: Caller | null,
    deck: StoredDeck,
    request: PageRequest,
  ): Promise<Page<Sitting> | null> {
    if (!roleIn(deck, caller)) return null;
    return loadPage(request, {
      find: (take, after) =>
        this.find(deck.id, Math.min(Number(after?.id) || Infinity, deck.version + 1), take),
      positionOf: ({ startedAt, from }) => ({ at: startedAt, id: String(from + 1) }),
      toNode: (sitting) => sitting,
    });
  }

  private find(id: string, before: number, take: number): Promise<Sitting[]> {
    return this.store.prisma.$queryRaw<Sitting[]>`
      WITH ends AS (
        SELECT version FROM (
          SELECT version, name, cause, lag(cause) OVER newest_first AS next_cause,
            lag(created_at) OVER newest_first - created_at AS gap
          FROM deck_versions WHERE deck_id = ${id} AND version < ${before}::int
          WINDOW newest_first AS (ORDER BY version DESC)
        ) AS versions
        WHERE name IS NOT NULL OR cause <> 'EDITED' OR next_cause IS DISTINCT FROM 'EDITED'
          OR gap > make_interval(mins => ${SITTING_GAP_MINUTES}::int)
        ORDER BY version DESC LIMIT ${take + 1}::int
      ), spans AS (
        SELECT version, lead(version, 1, 0) OVER (ORDER BY version DESC) AS since
        FROM ends ORDER BY version DESC LIMIT ${take}::int
      )
      SELECT deck_id AS id, spans.version, since AS "from", min(created_at) AS "startedAt",
        array_remove(array_agg(DISTINCT author_id), NULL) AS "authorIds",
        least(
          sum(added_count + removed_count + 2 * (changed_count + moved_count)),
          2 * max(card_count + removed_count)
        )::int AS "rows"
      FROM spans JOIN deck_versions AS saved
        ON deck_id = ${id} AND saved.version > since AND saved.version <= spans.version
      GROUP BY deck_id, spans.version, since ORDER BY spans.version DESC`;
  }
}
