import { setTimeout } from 'node:timers/promises';
import type { DistractionMove } from '../../server/src/games/distraction/rules/types.ts';

export const SEATS = [0, 1, 2, 3];
/** Timers are on, and long enough that none fires while another server has its turn. */
export const GAME_SETTINGS = { turnSeconds: 600, challengeSeconds: 60 };

const BLUFF_RATE = 0.1;
const CHALLENGE_RATE = 0.05;
const LEAST_THOUGHT_MS = 500;
const MOST_THOUGHT_MS = 1500;

/** The parts of a player's update that the load reads. Every server sends the same fields. */
export interface Update {
  readonly game: {
    readonly status: string;
    readonly seq: number;
    readonly step: number;
    readonly mySeat: number | null;
    readonly waitingFor: readonly number[];
    readonly distractionPhase: string | null;
    readonly pileSize: number;
    readonly topCard: { readonly number: number } | null;
  };
  readonly events: readonly { readonly seq: number }[];
}

export interface Inbox {
  receive(seat: number, update: Update): void;
  fail(error: unknown): void;
}

/** One table's four sockets to one kind of server. */
export interface Connection {
  /** Deals a new game. Each seat then gets one update with the running game as it stands. */
  newGame(): Promise<void>;
  /** Resolves when the server has answered, where it answers at all. */
  move(seat: number, move: DistractionMove, step: number): Promise<void> | void;
  close(): void;
}

export type Connect = (inbox: Inbox) => Promise<Connection>;

/** Four players who move as soon as all of them have seen the last move. */
export class Table implements Inbox {
  private connection!: Connection;
  private game!: Update['game'];
  private seqs: (number | null)[] = [];
  private pile: number[] = [];
  private unseenBy = 0;
  private seen = { resolve: (): void => undefined, reject: (_error: unknown): void => undefined };
  private error: unknown = null;

  static async open(connect: Connect): Promise<Table> {
    const table = new Table();
    table.connection = await connect(table);
    await table.deal();
    return table;
  }

  /** Plays until `endsAt`, and notes how long each move that was done by then took to reach all. */
  async play(endsAt: number, latencies: number[]): Promise<void> {
    // A challenge window is never left open, as it would run out.
    while (performance.now() < endsAt || this.game.distractionPhase === 'CHALLENGE_WINDOW') {
      const { startedAt, seenAt } = await this.move();
      if (seenAt <= endsAt) latencies.push(seenAt - startedAt);
    }
  }

  /** As `play`, with time to think before each move. A move counts however late it ends. */
  async playAtHumanPace(endsAt: number, latencies: number[]): Promise<void> {
    for (;;) {
      await setTimeout(LEAST_THOUGHT_MS + Math.random() * (MOST_THOUGHT_MS - LEAST_THOUGHT_MS));
      if (performance.now() >= endsAt) return this.play(endsAt, []);
      const { startedAt, seenAt } = await this.move();
      latencies.push(seenAt - startedAt);
    }
  }

  receive(seat: number, { game, events }: Update): void {
    const before = this.seqs[seat] ?? game.seq - events.length;
    const isInOrder = events.every(({ seq }, index) => seq === before + index + 1);
    if (
      !isInOrder ||
      game.seq !== before + events.length ||
      game.mySeat !== seat ||
      this.unseenBy === 0
    ) {
      return this.fail(new Error(`Seat ${seat} got a wrong update after event ${before}.`));
    }
    this.seqs[seat] = game.seq;
    this.game = game;
    if (--this.unseenBy === 0) this.seen.resolve();
  }

  fail(error: unknown): void {
    this.error ??= error;
    this.seen.reject(error);
  }

  close(): void {
    this.connection.close();
  }

  private async move(): Promise<{ startedAt: number; seenAt: number }> {
    const [seat = 0] = this.game.waitingFor;
    const startedAt = performance.now();
    const seenByAll = this.nextUpdate();
    const answered = this.connection
      .move(seat, this.chooseMove(), this.game.step)
      ?.catch((error: unknown) => this.fail(error));
    await seenByAll;
    const seenAt = performance.now();
    await answered;
    if (this.game.status !== 'PLAYING') await this.deal();
    return { startedAt, seenAt };
  }

  private nextUpdate(): Promise<void> {
    if (this.error) throw this.error;
    this.unseenBy = SEATS.length;
    return new Promise((resolve, reject) => (this.seen = { resolve, reject }));
  }

  private async deal(): Promise<void> {
    this.seqs = [];
    await Promise.all([this.nextUpdate(), this.connection.newGame()]);
  }

  private chooseMove(): DistractionMove {
    const { distractionPhase, pileSize, topCard } = this.game;
    switch (distractionPhase) {
      case 'DRAWING':
        return { name: 'DRAW_CARD' };
      case 'DISTRACTED':
        return { name: 'ANSWER_DISTRACTION', answer: 'A purple giraffe' };
      case 'CHALLENGE_WINDOW':
        return { name: Math.random() < CHALLENGE_RATE ? 'CHALLENGE' : 'WAIVE_CHALLENGE' };
      default: {
        this.pile = [...this.pile.slice(0, pileSize - 1), topCard?.number ?? 1];
        const isBluff = distractionPhase === 'RECITING' && Math.random() < BLUFF_RATE;
        return { name: 'RECITE', numbers: isBluff ? this.pile.toReversed() : this.pile };
      }
    }
  }
}

const OPENED_AT_ONCE = 25;

export async function openTables(count: number, connect: Connect): Promise<Table[]> {
  const tables: Table[] = [];
  while (tables.length < count) {
    const length = Math.min(OPENED_AT_ONCE, count - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => Table.open(connect)))));
  }
  return tables;
}
