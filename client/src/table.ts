import type { Connection } from './connection.ts';
import type { Feed } from './feed.ts';
import { newKey } from './keys.ts';
import type { MoveOptions } from './options.ts';
import {
  type Game,
  type GameUpdate,
  type MoveMethod,
  type MoveName,
  Moves,
  MUTATIONS,
} from './schema.ts';

/**
 * A game that is being followed. Read it with `for await`: first the game as it stands, then every
 * event once and in order, until the game ends or may no longer be seen. Leaving the loop closes it.
 */
export class Table extends Moves implements AsyncIterable<GameUpdate> {
  /** Set while a loop reads the table: the game as that loop last got it. */
  private seen: Game | undefined;
  private readonly inFlight = new Map<string, Promise<GameUpdate>>();
  private readonly connection: Connection;
  private readonly feed: Feed;

  constructor(connection: Connection, feed: Feed) {
    super();
    this.connection = connection;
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

  protected async send(
    name: MoveMethod,
    args: object,
    { key = newKey(), step = null, deadline }: MoveOptions = {},
  ): Promise<GameUpdate> {
    const variables = { ...args, move: { gameId: this.game.id, key, step, deadline } };
    const data = await this.connection.send(
      { query: MUTATIONS[name], variables },
      { isRepeatable: true, prefersSocket: true },
    );
    const update = (data as Record<MoveMethod, GameUpdate>)[name];
    this.connection.clock.observe(update.serverTime);
    this.feed.add(update, 'REPLY');
    if (this.seen && update.game.seq > this.seen.seq) this.seen = update.game;
    return update;
  }

  /** The same move again, while the first is on its way, is a double tap and shares its reply. */
  protected play(
    name: MoveMethod,
    args: object,
    { key, step = this.game.step, deadline }: MoveOptions = {},
  ): Promise<GameUpdate> {
    const signature = JSON.stringify([name, args, key, step, deadline]);
    const reply =
      this.inFlight.get(signature) ??
      this.send(name, args, { key, step, deadline }).finally(() => this.inFlight.delete(signature));
    this.inFlight.set(signature, reply);
    return reply;
  }
}
