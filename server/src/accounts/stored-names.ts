import type { PrismaClient } from '../db/database.ts';
import type { Prisma } from '../db/generated/client.ts';
import { isTableEvent, withName } from '../engine/rules/evolve.ts';
import type { GameState, LoggedEvent } from '../engine/rules/types.ts';
import { checkFormat } from '../engine/runtime/format.ts';

interface Found {
  readonly id: string;
}

function renamed(event: LoggedEvent, playerIds: readonly string[], name: string): LoggedEvent {
  if (!isTableEvent(event)) return event;
  if (event.type === 'SeatRequestAnswered' && event.by && playerIds.includes(event.by.playerId))
    return { ...event, by: { ...event.by, name } };
  return 'name' in event && playerIds.includes(event.playerId) ? { ...event, name } : event;
}

/** Finds and replaces a player's name in stored games. `participants` lacks those who left a lobby. */
export class StoredNames {
  constructor(private readonly prisma: PrismaClient) {}

  liveGamesOf(playerId: string): Promise<Found[]> {
    return this.prisma.$queryRaw`
      SELECT id FROM games WHERE due_at IS NOT NULL AND EXISTS (
        SELECT FROM moves WHERE game_id = games.id AND strpos(events::text, ${playerId}) > 0
      )`;
  }

  endedGamesOf(playerId: string): Promise<Found[]> {
    return this.prisma.$queryRaw`
      SELECT id FROM games WHERE final_state IS NOT NULL AND final_state -> 'names' ? ${playerId}`;
  }

  /** `liveState` is for a game that has no final state yet. */
  async replace(
    gameId: string,
    playerId: string,
    name: string,
    liveState: GameState | null,
  ): Promise<void> {
    await this.prisma.$transaction(async (transaction) => {
      // The lock keeps two players who are deleted at once from undoing each other's change.
      const [game] = await transaction.$queryRaw<{ format: number; ended: GameState | null }[]>`
        SELECT format, final_state AS ended FROM games WHERE id = ${gameId} FOR UPDATE`;
      const state = game?.ended ?? liveState;
      if (!game || !state) return;
      checkFormat(game.format);
      const change = withName(state, playerId, name);
      const playerIds = Object.keys(change.names).filter((id) => change.names[id] === name);

      const moves = await transaction.$queryRaw<{ seq: number; events: LoggedEvent[] }[]>`
        SELECT seq, events FROM moves
        WHERE game_id = ${gameId} AND strpos(events::text, '"name"') > 0`;
      for (const { seq, events } of moves) {
        const json = JSON.stringify(events.map((event) => renamed(event, playerIds, name)));
        if (json === JSON.stringify(events)) continue;
        await transaction.$executeRaw`
          UPDATE moves SET events = ${json}::json WHERE game_id = ${gameId} AND seq = ${seq}`;
      }
      if (!game.ended) return;
      const finalState = { ...state, ...change } as unknown as Prisma.InputJsonObject;
      await transaction.game.updateMany({ where: { id: gameId }, data: { finalState } });
    });
  }
}
