import { Prisma } from '../db/generated/client.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import type { DeckStorage } from '../decks/deck-storage.ts';

/** Far longer than it takes a new guest to get their token, or a request to finish. */
const GRACE_MS = 24 * 60 * 60 * 1000;
/** The embedded database answers nobody else while a statement runs. */
const ROWS_AT_ONCE = 500;

/** Whether someone can still be the row named `player`. A disabled one can be enabled again. */
const CAN_COME_BACK = Prisma.sql`(
  player.username IS NOT NULL
  OR EXISTS (SELECT FROM tokens WHERE player_id = player.id)
  OR EXISTS (SELECT FROM key_players WHERE player_id = player.id)
)`;

export interface ClearingParts extends Infrastructure {
  readonly deckStorage: DeckStorage;
}

/** Removes what no player can reach any more. Any number of instances may do so at once. */
export class Clearing {
  constructor(private readonly parts: ClearingParts) {}

  async run(): Promise<void> {
    const { clock, log, deckStorage } = this.parts;
    const before = new Date(clock.now() - GRACE_MS);
    const decks = await deckStorage.removeUnwanted();
    // Lobbies go before guests, whom they would keep.
    const lobbies = await this.removeAll('games', unreachableLobbies(before));
    const guests = await this.removeAll('players', unreachableGuests(before));
    if (decks + lobbies + guests > 0)
      log.info({ decks, lobbies, guests }, 'Cleared away what nobody can open');
  }

  private async removeAll(table: 'games' | 'players', ids: Prisma.Sql): Promise<number> {
    for (let total = 0; ;) {
      const count = await this.parts.prisma.$executeRaw`
        DELETE FROM ${Prisma.raw(table)} WHERE id IN (${ids} LIMIT ${ROWS_AT_ONCE})`;
      total += count;
      if (count < ROWS_AT_ONCE) return total;
    }
  }
}

/** A lobby that was given up stays in the history of its people and its league, while it has any. */
function unreachableLobbies(endedBefore: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT id FROM games
    WHERE status = 'ABANDONED' AND ended_at < ${endedBefore} AND NOT is_public
      AND final_state -> 'startedAt' = 'null'::jsonb
      AND NOT EXISTS (SELECT FROM leagues WHERE id = league_id)
      AND NOT EXISTS (
        SELECT FROM participants JOIN players AS player ON player.id = participants.player_id
        WHERE game_id = games.id AND ${CAN_COME_BACK}
      )`;
}

function unreachableGuests(createdBefore: Date): Prisma.Sql {
  return Prisma.sql`
    SELECT id FROM players AS player
    WHERE created_at < ${createdBefore} AND deleted_at IS NULL AND NOT ${CAN_COME_BACK}
      AND NOT EXISTS (SELECT FROM participants WHERE player_id = player.id)
      AND NOT EXISTS (SELECT FROM league_members WHERE player_id = player.id)
      AND NOT EXISTS (SELECT FROM check_ins WHERE player_id = player.id)
      AND NOT EXISTS (SELECT FROM deck_reports WHERE player_id = player.id)
      AND NOT EXISTS (SELECT FROM league_log WHERE player_id = player.id)`;
}
