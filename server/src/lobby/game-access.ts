import type { Caller } from '../accounts/caller.ts';
import type { Bus } from '../db/bus.ts';
import type { PrismaClient } from '../db/database.ts';
import { ACCESS_TOPIC, type LeagueAccess } from '../leagues/access.ts';
import { isAtTable } from '../engine/rules/seats.ts';
import type { Actor, GameState } from '../engine/rules/types.ts';
import { batched } from '../support/batched.ts';

interface Asking {
  readonly gameId: string;
  readonly playerId: string | null;
}

/** A game is visible to its host, players, watchers and league, to admins, and to all if public. */
export class GameAccess {
  /** Rises whenever an earlier answer may no longer hold. */
  epoch = 0;

  constructor(
    private readonly prisma: PrismaClient,
    private readonly leagues: LeagueAccess,
    bus: Bus,
  ) {
    bus.on(ACCESS_TOPIC, () => this.epoch++);
  }

  /** Who the caller is to this game, or null if they may not see it. */
  async identify(state: GameState, caller: Caller | null): Promise<Actor | null> {
    const playerId = caller?.playerId ?? null;
    const role =
      state.leagueId && playerId ? await this.leagues.roleIn(state.leagueId, playerId) : null;
    const maySee =
      isAtTable(state, playerId) ||
      role !== null ||
      caller?.isAdmin ||
      (await this.isLetIn({ gameId: state.id, playerId }));
    if (maySee) return { playerId, isOrganiser: role === 'ORGANISER' };
    const newRole =
      state.leagueId && playerId && (await this.leagues.freshRoleIn(state.leagueId, playerId));
    return newRole ? { playerId, isOrganiser: newRole === 'ORGANISER' } : null;
  }

  private readonly isLetIn = batched(async (askings: readonly Asking[]) => {
    const playerIds = askings.flatMap(({ playerId }) => playerId ?? []);
    const games = await this.prisma.game.findMany({
      where: { id: { in: askings.map(({ gameId }) => gameId) } },
      select: {
        id: true,
        isPublic: true,
        participants: { where: { playerId: { in: playerIds } }, select: { playerId: true } },
      },
    });
    return askings.map(({ gameId, playerId }) => {
      const game = games.find(({ id }) => id === gameId);
      return (
        game && (game.isPublic || game.participants.some((each) => each.playerId === playerId))
      );
    });
  });
}
