import type { Connection } from './connection.ts';
import { closed } from './errors.ts';
import { Inbox } from './inbox.ts';
import { type Game, type GameEvent, type GameUpdate, SELECTIONS } from './schema.ts';

const GAME_UPDATED = `subscription gameUpdated($gameId: ID!, $after: Int) {
  gameUpdated(gameId: $gameId, after: $after, withPresence: true) ${SELECTIONS.GameUpdate} }`;

/** All of a game that can change with no event. */
function presenceIn({ seats, isHostConnected, legalMoves }: Game): string {
  return [seats.map((seat) => seat.isConnected), isHostConnected, legalMoves].join();
}

/** Joins a game's subscription and the replies to moves into one stream: each event once, in order. */
export class Feed {
  private readonly inbox = new Inbox<GameUpdate>();
  private readonly controller = new AbortController();
  private newestUpdate: GameUpdate | undefined;
  /** Events that wait because a reply has shown that more are on their way. */
  private held: GameEvent[] = [];
  private seq: number | undefined;

  private withPresence = false;
  private hasNewPresence = false;

  /** Resolves once the game has been heard from. */
  static async open(
    connection: Connection,
    gameId: string,
    after?: number,
    withPresence = false,
  ): Promise<Feed> {
    const feed = new Feed();
    feed.seq = after;
    feed.withPresence = withPresence;
    feed.inbox.endWith(
      connection.follow({
        operation: () => ({ query: GAME_UPDATED, variables: { gameId, after: feed.seq } }),
        take(data) {
          const { gameUpdated } = data as { gameUpdated: GameUpdate };
          connection.clock.observe(gameUpdated.serverTime);
          feed.add(gameUpdated, 'STREAM');
        },
        answersAtOnce: true,
        signal: feed.controller.signal,
      }),
    );
    if (!(await feed.inbox.hasMore())) throw closed();
    return feed;
  }

  get newest(): Game {
    if (!this.newestUpdate) throw new Error('The feed has not opened.');
    return this.newestUpdate.game;
  }

  add(update: GameUpdate, source: 'STREAM' | 'REPLY'): void {
    const isFirst = !this.newestUpdate;
    const before = this.newestUpdate?.game;
    // At one `seq` only presence can differ, and only the stream has its changes in order.
    const lead = update.game.seq - (before?.seq ?? -1);
    if (!this.newestUpdate || lead > 0 || (lead === 0 && source === 'STREAM'))
      this.newestUpdate = update;
    this.hasNewPresence ||=
      this.withPresence && !!before && presenceIn(before) !== presenceIn(this.newest);
    let seq = this.seq ?? update.game.seq;
    for (const event of update.events) {
      if (event.seq !== seq + 1) continue;
      this.held.push(event);
      seq = event.seq;
    }
    this.seq = seq;
    if (seq >= this.newest.seq && (isFirst || this.held.length > 0 || this.hasNewPresence)) {
      this.hasNewPresence = false;
      this.inbox.put({ ...this.newestUpdate, events: this.held.splice(0) });
    }
  }

  /** All that is unread, as one update. Null at the end. */
  async next(): Promise<GameUpdate | null> {
    if (!(await this.inbox.hasMore()) || this.controller.signal.aborted) return null;
    const updates = this.inbox.takeAll();
    const last = updates.at(-1);
    return last ? { ...last, events: updates.flatMap((update) => update.events) } : null;
  }

  close(): void {
    this.controller.abort();
  }
}
