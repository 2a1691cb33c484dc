import { type Caller, signedIn } from '../accounts/caller.ts';
import { refuseIfRemoved } from '../engine/rules/lobby.ts';
import { presentSeatOf } from '../engine/rules/seats.ts';
import type { Person } from '../engine/rules/types.ts';
import type { GameView } from '../engine/rules/view.ts';
import { batched } from '../support/batched.ts';
import { groupBy } from '../support/collections.ts';
import { notFound, Refusal } from '../support/refusal.ts';
import type { LobbyParts } from './lobbies.ts';

/** Those who wait for a seat in a game's rematch. Like watching, waiting is no event. */
export class NextGameQueue {
  constructor(private readonly parts: LobbyParts) {}

  /** The longest waiting first. */
  readonly of = batched(async (gameIds: readonly string[]): Promise<Person[][]> => {
    const rows = await this.parts.prisma.participant.findMany({
      where: {
        gameId: { in: [...gameIds] },
        waitingSince: { not: null },
        player: { deletedAt: null, disabledAt: null },
      },
      orderBy: [{ waitingSince: 'asc' }, { playerId: 'asc' }],
      select: { gameId: true, playerId: true, player: { select: { name: true } } },
    });
    const byGame = groupBy(rows, ({ gameId }) => gameId);
    return gameIds.map((id) =>
      (byGame.get(id) ?? []).map(({ playerId, player }) => ({ playerId, name: player.name })),
    );
  });

  /** Counts from 1. */
  async placeOf(caller: Caller | null, gameId: string): Promise<number | null> {
    const index = (await this.of(gameId)).findIndex(
      ({ playerId }) => playerId === caller?.playerId,
    );
    return index < 0 ? null : index + 1;
  }

  /** For someone who watches the game. Asking again keeps their place. */
  async enter(caller: Caller, gameId: string): Promise<GameView> {
    const { prisma, clock, games } = this.parts;
    const { playerId } = caller;
    const seen = await games.look(caller, gameId);
    if (!seen) throw notFound('game');
    refuseIfRemoved(seen.state, playerId);
    if (presentSeatOf(seen.state, playerId) !== null)
      throw new Refusal('CONFLICT', 'You have a seat, and will keep it in the next game.');
    await prisma.participant.updateMany({
      where: { gameId, playerId, waitingSince: null },
      data: { waitingSince: new Date(clock.now()) },
    });
    return games.get(caller, gameId);
  }

  async leave(someone: Caller | null, gameId: string): Promise<GameView> {
    const caller = signedIn(someone);
    await this.parts.prisma.participant.updateMany({
      where: { gameId, playerId: caller.playerId },
      data: { waitingSince: null },
    });
    return this.parts.games.get(caller, gameId);
  }

  /** Whoever got no seat in the rematch keeps their place for the game after it. */
  async carryOver(endedId: string, rematchId: string): Promise<void> {
    await this.parts.prisma.$executeRaw`
      UPDATE participants SET waiting_since = earlier.waiting_since FROM participants AS earlier
      WHERE participants.game_id = ${rematchId} AND NOT participants.has_seat
        AND earlier.game_id = ${endedId} AND earlier.player_id = participants.player_id
        AND earlier.waiting_since IS NOT NULL`;
  }
}
