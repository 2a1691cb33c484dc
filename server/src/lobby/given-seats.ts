import type { PrismaClient } from '../db/database.ts';
import type { Stamp, TableEvent } from '../engine/rules/types.ts';

interface MoveByOthers {
  readonly gameId: string;
  readonly isRematch: boolean;
  /** A game's own events are among them too, and match no type that is looked for. */
  readonly events: readonly (TableEvent & Stamp)[];
}

/** Whoever opens a lobby is seated by its first move too, but that seat is taken and not given. */
function givesSeat(event: TableEvent, playerId: string, isRematch: boolean): boolean {
  if (event.type === 'SeatRequestAnswered') return event.playerId === playerId && event.wasApproved;
  if (event.type !== 'PlayerJoined') return false;
  return event.playerId === playerId && (isRematch || event.memberId !== null);
}

/** By their logs, the unfinished games in which a player was given a seat since then, oldest first. */
export async function findGivenSeats(
  prisma: PrismaClient,
  playerId: string,
  since: number,
): Promise<string[]> {
  const moves = await prisma.$queryRaw<MoveByOthers[]>`
    SELECT game_id AS "gameId", rematch_of_id IS NOT NULL AS "isRematch", events
    FROM participants JOIN games ON games.id = game_id JOIN moves USING (game_id)
    WHERE player_id = ${playerId} AND shelf = '' AND has_seat
      AND actor_id IS DISTINCT FROM player_id AND strpos(events::text, player_id) > 0`;
  const given = moves.flatMap(({ gameId, isRematch, events }) =>
    events
      .filter((event) => event.at >= since && givesSeat(event, playerId, isRematch))
      .map(({ at }) => ({ gameId, at })),
  );
  return [...new Set(given.sort((a, b) => a.at - b.at).map(({ gameId }) => gameId))];
}
