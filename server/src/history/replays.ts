import { type Caller, signedIn } from '../accounts/caller.ts';
import type { Infrastructure } from '../db/infrastructure.ts';
import type { GameView } from '../engine/rules/view.ts';
import type { Games } from '../lobby/games.ts';
import { ACCESS_TOPIC } from '../lobby/league-access.ts';
import { batchedBy } from '../support/batched.ts';
import { Refusal } from '../support/refusal.ts';

/** Whether a finished game is open to anyone who has its id. It is never listed for that reason. */
export class Replays {
  constructor(
    private readonly parts: Infrastructure,
    private readonly games: Games,
  ) {}

  isPublic(game: GameView): Promise<boolean> | boolean {
    return game.status === 'FINISHED' && this.findPublic(game.id).then((row) => row !== null);
  }

  async setPublic(someone: Caller | null, gameId: string, isPublic: boolean): Promise<GameView> {
    const caller = signedIn(someone);
    const game = await this.games.get(caller, gameId);
    const isTakedown = caller.isAdmin && !isPublic;
    if (game.hostId !== caller.playerId && !isTakedown) {
      throw new Refusal('FORBIDDEN', 'Only the host decides whether a replay is public.');
    }
    if (game.status !== 'FINISHED') {
      throw new Refusal('WRONG_PHASE', 'Only a finished game can have a public replay.');
    }
    await this.parts.prisma.game.updateMany({ where: { id: gameId }, data: { isPublic } });
    if (!isPublic) this.parts.bus.publish(ACCESS_TOPIC, gameId);
    return game;
  }

  private readonly findPublic = batchedBy(
    (row: { id: string }) => row.id,
    (ids) =>
      this.parts.prisma.game.findMany({
        where: { id: { in: ids }, isPublic: true },
        select: { id: true },
      }),
  );
}
