import type { Caller } from '../accounts/caller.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import { isAtTable } from '../engine/rules/seats.ts';
import type { Actor, GameState } from '../engine/rules/types.ts';
import type { PersonActor } from '../engine/runtime/referee.ts';
import { batched } from '../support/batched.ts';
import { ACCESS_TOPIC, type LeagueAccess, NO_RIGHTS } from './league-access.ts';

interface Asking {
  readonly gameId: string;
  readonly playerId: string | null;
}

/** A game is visible to its host, players, watchers and league, to admins, and to all if public. */
export class GameAccess {
  /** Rises whenever an earlier answer may no longer hold. */
  epoch = 0;

  constructor(
    private readonly parts: Infrastructure,
    private readonly leagues: LeagueAccess,
  ) {
    parts.bus.on(ACCESS_TOPIC, () => this.epoch++);
  }

  /** Who the caller is to this game, or null if they may not see it. */
  async viewerOf(state: GameState, caller: Caller | null): Promise<Actor | null> {
    const viewer = await this.rightsIn(state, caller);
    return viewer.isLetIn || isAtTable(state, viewer.playerId) ? viewer : null;
  }

  /** `state` may be behind. The referee checks a place at the table against the whole log. */
  async moverIn(state: GameState, caller: Caller): Promise<PersonActor> {
    const { isOrganiser, isLetIn } = await this.rightsIn(state, caller);
    return { playerId: caller.playerId, name: caller.name, isOrganiser, isLetIn };
  }

  private async rightsIn(
    state: GameState,
    caller: Caller | null,
  ): Promise<Actor & { isLetIn: boolean }> {
    const { id: gameId, leagueId } = state;
    const playerId = caller?.playerId ?? null;
    const known = leagueId && caller ? await this.leagues.rightsIn(leagueId, caller) : NO_RIGHTS;
    if (known.isMember || caller?.isAdmin)
      return { playerId, isOrganiser: known.isOrganiser, isLetIn: true };
    if (isAtTable(state, playerId)) return { playerId, isOrganiser: false, isLetIn: false };
    if (await this.isWatcher({ gameId, playerId }))
      return { playerId, isOrganiser: false, isLetIn: true };
    const fresh = leagueId && caller ? await this.leagues.freshRightsIn(leagueId, caller) : known;
    return { playerId, isOrganiser: fresh.isOrganiser, isLetIn: fresh.isMember };
  }

  /** True for those who came to watch, and for everyone once the replay is public. */
  private readonly isWatcher = batched(async (askings: readonly Asking[]) => {
    const playerIds = askings.flatMap(({ playerId }) => playerId ?? []);
    const games = await this.parts.prisma.game.findMany({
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
