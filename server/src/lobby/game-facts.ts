import type { PrismaClient } from '../db/database.ts';
import type { GameTypes } from '../engine/rules/types.ts';
import type { GameView } from '../engine/rules/view.ts';
import { batchedBy } from '../support/batched.ts';

/** What the last move of a finished game stored about it. */
export class GameFacts {
  constructor(private readonly prisma: PrismaClient) {}

  /** It takes a view, which only someone who may see the game has. Null until the game finishes. */
  async of<G extends GameTypes>(game: GameView<G>): Promise<G['facts'] | null> {
    const row = game.status === 'FINISHED' ? await this.load(game.id) : null;
    return (row?.facts ?? null) as G['facts'] | null;
  }

  private readonly load = batchedBy(
    (row: { id: string; facts: unknown }) => row.id,
    (ids) =>
      this.prisma.game.findMany({ where: { id: { in: ids } }, select: { id: true, facts: true } }),
  );
}
