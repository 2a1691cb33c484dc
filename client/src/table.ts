import type { Connection } from './connection.ts';
import type { Feed } from './feed.ts';
import { Mover } from './mover.ts';
import type { Game, GameUpdate, MoveName } from './schema.ts';

/**
 * A game that is being followed. Read it with `for await`: first the game as it stands, then every
 * event once and in order, until the game ends or may no longer be seen. Leaving the loop closes it.
 */
export class Table extends Mover implements AsyncIterable<GameUpdate> {
  /** Set while a loop reads the table: the game as that loop last got it. */
  private seen: Game | undefined;
  private readonly feed: Feed;

  constructor(connection: Connection, feed: Feed) {
    super(connection);
    this.feed = feed;
  }

  /** The newest state. Inside a loop, the newest that the loop or a move's reply has given you. */
  get game(): Game {
    return this.seen ?? this.feed.newest;
  }

  can(move: MoveName): boolean {
    return this.game.legalMoves.includes(move);
  }

  /** The time to the deadline by the server's clock, or null when no timer runs. */
  msLeft(): number | null {
    const { deadline } = this.game;
    if (deadline === null) return null;
    return Math.max(0, Date.parse(deadline) - this.connection.clock.now());
  }

  /** Stops following. It does not leave the game. */
  close(): void {
    this.feed.close();
  }

  async *[Symbol.asyncIterator](): AsyncIterator<GameUpdate> {
    if (this.seen) throw new TypeError('One loop at a time can read a table. Call follow again.');
    this.seen = this.feed.newest;
    try {
      for (let update; (update = await this.feed.next());) {
        this.seen = update.game;
        yield update;
      }
    } finally {
      this.seen = undefined;
      this.close();
    }
  }

  protected get lastSeen(): Game {
    return this.game;
  }

  protected takeReply(update: GameUpdate): void {
    this.feed.add(update, 'REPLY');
    if (this.seen && update.game.seq > this.seen.seq) this.seen = update.game;
  }
}
