import { LRUCache } from 'lru-cache';
import type { Bus } from '../../db/bus.ts';
import type { PrismaClient, Transaction } from '../../db/database.ts';
import { batchedBy } from '../../support/batched.ts';
import { tallyGames } from '../results/tally-games.ts';
import { Book } from './book.ts';
import { type Freshness, lockLeague, readFreshness, readRows } from './rows.ts';

/** Something in a league changed. The key is the league's id. */
export const LEAGUE_TOPIC = 'league';

const BOOKS_KEPT = 500;
const RESULTS_KEPT = 300_000;

/** The league is locked, and `book` is how it stands. */
export interface Locked {
  readonly tx: Transaction;
  readonly book: Book;
  /** Call it for any change to what a book holds. Gives the revision for changed results. */
  readonly revise: () => number;
}

/** Keeps each league's latest book, and checks it against the database on every read. */
export class Library {
  private readonly books = new LRUCache<string, Book>({
    max: BOOKS_KEPT,
    maxSize: RESULTS_KEPT,
    sizeCalculation: (book) => book.results.length + 1,
  });
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
  ) {}

  /** It has every change committed, and every game finished, before the call. */
  async read(leagueId: string): Promise<Book | null> {
    const freshness = await this.loadFreshness(leagueId);
    if (!freshness) return null;
    if (freshness.hasUntalliedGames) {
      let isDone = false;
      while (!isDone) isDone = (await this.change(leagueId, tallyGames))?.value ?? true;
      return this.inTurn(leagueId, () => this.bookAt(this.prisma, leagueId, Infinity));
    }
    const { revision } = freshness;
    return (
      this.kept(leagueId, revision) ??
      this.inTurn(leagueId, () => this.bookAt(this.prisma, leagueId, revision))
    );
  }

  /** Runs `work` under the league's lock. Null if there is no such league. */
  async change<T>(
    leagueId: string,
    work: (locked: Locked) => Promise<T>,
  ): Promise<{ value: T } | null> {
    const outcome = await this.inTurn(leagueId, () =>
      this.prisma.$transaction((tx) => this.changeIn(tx, leagueId, work)),
    );
    this.bus.publish(LEAGUE_TOPIC, leagueId);
    return outcome;
  }

  /** As `change`, once for a league in someone else's transaction. It publishes nothing. */
  async changeIn<T>(
    tx: Transaction,
    leagueId: string,
    work: (locked: Locked) => Promise<T>,
  ): Promise<{ value: T } | null> {
    const revision = await lockLeague(tx, leagueId);
    const book = revision === null ? null : await this.bookAt(tx, leagueId, revision);
    if (!book) return null;
    const next = book.league.revision + 1;
    let isRevised = false;
    const revise = (): number => {
      isRevised = true;
      return next;
    };
    const value = await work({ tx, book, revise });
    if (isRevised)
      await tx.league.updateMany({ where: { id: leagueId }, data: { revision: next } });
    return { value };
  }

  private kept(leagueId: string, revision: number): Book | undefined {
    const book = this.books.get(leagueId);
    return book && book.league.revision >= revision ? book : undefined;
  }

  private async bookAt(db: Transaction, leagueId: string, revision: number): Promise<Book | null> {
    const earlier = this.books.get(leagueId);
    if (earlier && earlier.league.revision >= revision) return earlier;
    const rows = await readRows(db, leagueId, earlier?.league.revision ?? -1);
    if (!rows) return null;
    const book = this.kept(leagueId, rows.revision) ?? (await Book.open(rows, earlier));
    if (!this.kept(leagueId, book.league.revision)) this.books.set(leagueId, book);
    return book;
  }

  /** Waiting here and not on the lock keeps a busy league to one of the pool's connections. */
  private inTurn<T>(leagueId: string, task: () => Promise<T>): Promise<T> {
    const turn = (this.queues.get(leagueId) ?? Promise.resolve()).then(task);
    const leave = (): void => {
      if (this.queues.get(leagueId) === done) this.queues.delete(leagueId);
    };
    const done = turn.then(leave, leave);
    this.queues.set(leagueId, done);
    return turn;
  }

  private readonly loadFreshness = batchedBy(
    (row: Freshness) => row.id,
    (ids) => readFreshness(this.prisma, ids),
  );
}
