import type { Connection } from './connection.ts';
import { Mover } from './mover.ts';
import type { Game, GameUpdate } from './schema.ts';
import type { Table } from './table.ts';

/**
 * A player's moves at a table that someone else follows, as a chat bot does for its users. It opens no
 * socket. A reply holds the player's own view, so it never reaches the table.
 */
export class PlayerAtTable extends Mover {
  private readonly table: Table;
  /** The player's own reply may come before the table hears of the move. */
  private repliedStep = 0;

  constructor(connection: Connection, table: Table) {
    super(connection);
    this.table = table;
  }

  protected get lastSeen(): Pick<Game, 'id' | 'step'> {
    const { id, step } = this.table.game;
    return { id, step: Math.max(step, this.repliedStep) };
  }

  protected takeReply({ game }: GameUpdate): void {
    this.repliedStep = Math.max(this.repliedStep, game.step);
  }
}
