import { type Caller, signedIn } from '../accounts/caller.ts';
import type { Players, Profile } from '../accounts/players.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import type { GameView } from '../engine/rules/view.ts';
import { GAME_STATUS_TOPIC } from '../engine/runtime/live.ts';
import type { Games } from '../lobby/games.ts';
import type { LeagueAccess } from '../lobby/league-access.ts';
import { batchedBy } from '../support/batched.ts';
import { Channel, mapStream } from '../support/channel.ts';
import { loadPage, type Page, type PageRequest } from '../support/pages.ts';
import { badInput } from '../support/refusal.ts';
import { loadAppearances } from './appearances.ts';
import { type HistoryFilter, type ListedGame, listQuery, type ListRequest } from './list-query.ts';
import type { Appearance } from './statistics.ts';

export const MAX_COUNTED_GAMES = 1000;

export interface HistoryParts extends Infrastructure {
  readonly games: Games;
  readonly players: Players;
  readonly leagueAccess: LeagueAccess;
  readonly kinds: readonly string[];
}

export interface PlayerFigures {
  readonly player: Profile;
  readonly hasOlderGames: boolean;
  /** Oldest first. `Facts` is what that game's own facts hold for a seat. */
  appearancesIn<Facts>(kind: string): Appearance<Facts>[];
}

/** The games that someone played, hosted or watched, and those of their leagues. An admin has all. */
export class History {
  constructor(private readonly parts: HistoryParts) {}

  async list(
    someone: Caller | null,
    filter: HistoryFilter,
    request: PageRequest,
  ): Promise<Page<GameView>> {
    const { prisma, games } = this.parts;
    const caller = signedIn(someone);
    const scope = await this.scopeOf(caller, filter);
    return loadPage(request, {
      find: (take, after) => prisma.$queryRaw<ListedGame[]>(listQuery({ ...scope, take, after })),
      positionOf: ({ id, createdAt }) => ({ at: createdAt, id }),
      toNode: ({ id }) => games.get(caller, id),
    });
  }

  /** Only finished games count, so that no figure hints at a secret of a live one. */
  async statistics(
    someone: Caller | null,
    filter: HistoryFilter & { readonly playerId: string },
  ): Promise<PlayerFigures | null> {
    const scope = await this.scopeOf(signedIn(someone), { ...filter, status: 'FINISHED' });
    const player = await this.parts.players.find(filter.playerId);
    if (!player) return null;
    const listed = listQuery({ ...scope, take: MAX_COUNTED_GAMES + 1, after: null });
    const appearances = await loadAppearances(this.parts.prisma, player.id, listed);
    const counted = appearances.slice(-MAX_COUNTED_GAMES);
    return {
      player,
      hasOlderGames: appearances.length > MAX_COUNTED_GAMES,
      appearancesIn: <Facts>(kind: string) =>
        counted.filter((game): game is Appearance<Facts> => game.kind === kind),
    };
  }

  /** A change with no game comes first, and whenever notices may have been missed. */
  follow(someone: Caller | null): AsyncIterable<{ game: GameView | null }> {
    const { bus, games } = this.parts;
    const caller = signedIn(someone);
    const gameIds: Channel<string | null> = new Channel(
      bus.on(GAME_STATUS_TOPIC, (gameId) => gameIds.push(gameId)),
    );
    gameIds.push(null);
    return mapStream(gameIds, async (gameId) => {
      if (gameId === null) return { game: null };
      const game = (await this.isListed(caller, gameId)) ? await games.find(caller, gameId) : null;
      return game && { game };
    });
  }

  private async scopeOf(
    { playerId, isAdmin }: Caller,
    filter: HistoryFilter,
  ): Promise<Omit<ListRequest, 'take' | 'after'>> {
    const { createdFrom, createdBefore } = filter;
    if (createdFrom && createdBefore && createdBefore < createdFrom) {
      throw badInput('createdBefore', 'The span of time ends before it starts.');
    }
    const leagueIds = await this.parts.leagueAccess.leagueIdsOf(playerId);
    return { reader: { playerId, isAdmin, leagueIds }, filter, kinds: this.parts.kinds };
  }

  /** Every subscriber asks this of every notice, so they share one query, and load no game but their own. */
  private async isListed(caller: Caller, gameId: string): Promise<boolean> {
    if (caller.isAdmin) return true;
    const game = await this.findAudience(gameId);
    if (!game) return false;
    if (game.participants.some((each) => each.playerId === caller.playerId)) return true;
    return (
      game.leagueId !== null &&
      (await this.parts.leagueAccess.rightsIn(game.leagueId, caller)).isMember
    );
  }

  private readonly findAudience = batchedBy(
    (game: { id: string; leagueId: string | null; participants: { playerId: string }[] }) =>
      game.id,
    (ids) =>
      this.parts.prisma.game.findMany({
        where: { id: { in: ids } },
        select: { id: true, leagueId: true, participants: { select: { playerId: true } } },
      }),
  );
}
