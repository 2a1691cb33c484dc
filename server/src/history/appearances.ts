import type { PrismaClient } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import type { Appearance } from './statistics.ts';

/**
 * A player's part in each of the finished games that `listed` selects, oldest first. A seat that
 * moved to another device counts for whoever first sat in it and for whoever ended in it.
 */
export function loadAppearances(
  prisma: PrismaClient,
  playerId: string,
  listed: Prisma.Sql,
): Promise<Appearance[]> {
  return prisma.$queryRaw<Appearance[]>`
    SELECT listed.id AS "gameId", listed."createdAt" AS "playedAt", part.*
    FROM (${listed}) AS listed,
    LATERAL (
      SELECT kind,
        jsonb_array_length(final_state -> 'seats') AS "seatCount",
        (final_state -> 'result' -> 'places' ->> (number::int - 1))::int AS place,
        (final_state -> 'settings' ->> 'spoken')::boolean AS "wasSpoken",
        facts -> 'seats' -> (number::int - 1) AS facts
      FROM games, jsonb_array_elements(final_state -> 'seats') WITH ORDINALITY AS seats (seat, number)
      WHERE games.id = listed.id AND ${playerId} IN (seat ->> 'playerId', seat ->> 'firstPlayerId')
      LIMIT 1
    ) AS part
    ORDER BY listed."createdAt", listed.id`;
}
