import { type Caller, signedIn } from '../accounts/caller.ts';
import type { PrismaClient } from '../db/database.ts';
import type { Games } from '../games/games.ts';
import type { GameView } from '../rules/table/view.ts';
import { loadPage, type Page, type PageRequest } from '../support/pages.ts';

export interface HistoryFilter {
  readonly kind?: string | null;
  readonly status?: string | null;
  readonly playerId?: string | null;
  readonly leagueId?: string | null;
}

export class History {
  constructor(
    private readonly prisma: PrismaClient,
    private readonly games: Games,
  ) {}

  /** The games that the caller played, hosted or watched. */
  list(
    someone: Caller | null,
    filter: HistoryFilter,
    request: PageRequest,
  ): Promise<Page<GameView>> {
    const caller = signedIn(someone);
    const { kind, status, playerId, leagueId } = filter;
    return loadPage(request, {
      find: (take, after) =>
        this.prisma.participant.findMany({
          where: {
            playerId: caller.playerId,
            game: {
              kind: kind ?? undefined,
              status: status ?? undefined,
              leagueId: leagueId ?? undefined,
              participants: playerId ? { some: { playerId, hasSeat: true } } : undefined,
            },
            ...(after && {
              gameCreatedAt: { lte: after.at },
              OR: [{ gameCreatedAt: { lt: after.at } }, { gameId: { lt: after.id } }],
            }),
          },
          orderBy: [{ gameCreatedAt: 'desc' }, { gameId: 'desc' }],
          take,
        }),
      positionOf: (row) => ({ at: row.gameCreatedAt, id: row.gameId }),
      toNode: (row) => this.games.get(caller, row.gameId),
    });
  }
}
