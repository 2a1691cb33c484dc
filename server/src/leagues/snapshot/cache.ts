import { LRUCache } from 'lru-cache';
import type { Bus } from '../../db/bus.ts';
import type { PrismaClient, Transaction } from '../../db/database.ts';
import { batchedBy } from '../../support/batched.ts';
import { tallyGames } from '../results/tally-games.ts';
import { LeagueSnapshot } from './snapshot.ts';
import { type Freshness, lockLeague, readFreshness, readRows } from './rows.ts';

/** Something in a league changed. The key is the league's id. */
export const LEAGUE_TOPIC = 'league';

const SNAPSHOTS_KEPT = 500;
const RESULTS_KEPT = 300_000;

/** The league is locked, and `snapshot` is how it stands. */
export interface Locked {
  readonly tx: Transaction;
  readonly snapshot: LeagueSnapshot;
  /** Call it for any change to what a snapshot holds. Gives the revision for changed results. */
  readonly revise: () => number;
}

/** Keeps each league's latest snapshot, and checks it against the database on every read. */
export class SnapshotCache {
  private readonly snapshots = new LRUCache<string, LeagueSnapshot>({
    max: SNAPSHOTS_KEPT,
    maxSize: RESULTS_KEPT,
    sizeCalculation: (snapshot) => snapshot.results.length + 1,
  });
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
    private readonly prisma: PrismaClient,
    private readonly bus: Bus,
  ) {}

  /** It has every change committed, and every game finished, before the call. */
  async read(leagueId: string): Promise<LeagueSnapshot | null> {
    const freshness = await this.loadFreshness(leagueId);
    if (!freshness) return null;
    if (freshness.hasUntalliedGames) {
      let isDone = false;
      while (!isDone) isDone = (await this.change(leagueId, tallyGames))?.value ?? true;
      return this.inTurn(leagueId, () => this.snapshotAt(this.prisma, leagueId, Infinity));
    }
    const { revision } = freshness;
    return (
      this.kept(leagueId, revision) ??
      this.inTurn(leagueId, () => this.snapshotAt(this.prisma, leagueId, revision))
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
    const snapshot = revision === null ? null : await this.snapshotAt(tx, leagueId, revision);
    if (!snapshot) return null;
    const next = snapshot.league.revision + 1;
    let isRevised = false;
    const revise = (): number => {
      isRevised = true;
      return next;
    };
    const value = await work({ tx, snapshot, revise });
    if (isRevised)
      await tx.league.updateMany({ where: { id: leagueId }, data: { revision: next } });
    return { value };
  }

  private kept(leagueId: string, revision: number): LeagueSnapshot | undefined {
    const snapshot = this.snapshots.get(leagueId);
    return snapshot && snapshot.league.revision >= revision ? snapshot : undefined;
  }

  private async snapshotAt(
    db: Transaction,
    leagueId: string,
    revision: number,
  ): Promise<LeagueSnapshot | null> {
    const earlier = this.snapshots.get(leagueId);
    if (earlier && earlier.league.revision >= revision) return earlier;
    const rows = await readRows(db, leagueId, earlier?.league.revision ?? -1);
    if (!rows) return null;
    const snapshot =
      this.kept(leagueId, rows.revision) ?? (await LeagueSnapshot.open(rows, earlier));
    if (!this.kept(leagueId, snapshot.league.revision)) this.snapshots.set(leagueId, snapshot);
    return snapshot;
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
