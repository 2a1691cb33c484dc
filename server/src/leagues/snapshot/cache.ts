import { LRUCache } from 'lru-cache';
import type { Transaction } from '../../db/database.ts';
import type { Infrastructure } from '../../db/infrastructure.ts';
import { ACCESS_TOPIC } from '../../lobby/league-access.ts';
import { batchedBy } from '../../support/batched.ts';
import { entryOf } from '../../support/collections.ts';
import { SerialQueue } from '../../support/serial-queue.ts';
import type { LeagueGame } from '../league-game.ts';
import { GameTally } from '../results/tally-games.ts';
import { queueDatedEvents } from '../webhooks/dated-queue.ts';
import { queueResultEvents } from '../webhooks/result-events.ts';
import { type Freshness, lockLeague, readFreshness, readRows } from './rows.ts';
import { LeagueSnapshot } from './snapshot.ts';

/** Something in a league changed. The key is the league's id. */
export const LEAGUE_TOPIC = 'league';

const SNAPSHOTS_KEPT = 500;
const RESULTS_KEPT = 300_000;
const TRUSTED_MS = 10_000;

interface Kept {
  readonly snapshot: LeagueSnapshot;
  /** When the database last confirmed its roles, by `performance.now()`. */
  checkedAt: number;
}

/** The league is locked, and `snapshot` is how it stands. */
export interface Locked {
  readonly tx: Transaction;
  readonly snapshot: LeagueSnapshot;
  /** Call it for any change to what a snapshot holds. Gives the revision for changed results. */
  readonly revise: () => number;
}

/** Keeps each league's latest snapshot, and checks it against the database on every read. */
export class SnapshotCache {
  private readonly kept = new LRUCache<string, Kept>({
    max: SNAPSHOTS_KEPT,
    maxSize: RESULTS_KEPT,
    sizeCalculation: ({ snapshot }) => snapshot.results.length + 1,
  });
  private readonly queues = new Map<string, SerialQueue>();
  private readonly tally: GameTally;
  private accessChangedAt = 0;

  constructor(
    private readonly parts: Infrastructure,
    private readonly games: readonly LeagueGame[],
  ) {
    this.tally = new GameTally(parts.log);
    parts.bus.on(ACCESS_TOPIC, () => (this.accessChangedAt = performance.now()));
  }

  /** It has every change committed, and every game finished, before the call. */
  async read(leagueId: string): Promise<LeagueSnapshot | null> {
    const freshness = await this.loadFreshness(leagueId);
    if (!freshness) return null;
    if (!freshness.hasUntalliedGames) return this.atLeast(leagueId, freshness.revision);
    let isDone = false;
    while (!isDone)
      isDone = (await this.change(leagueId, (locked) => this.tally.run(locked)))?.value ?? true;
    return this.atLeast(leagueId, Infinity);
  }

  /** As `read`, less the games that have just finished. It locks no row, so a move may call it. */
  async readUntallied(leagueId: string): Promise<LeagueSnapshot | null> {
    const askedAt = performance.now();
    const freshness = await this.loadFreshness(leagueId);
    const snapshot = freshness && (await this.atLeast(leagueId, freshness.revision));
    const kept = this.kept.peek(leagueId);
    if (snapshot && kept) kept.checkedAt = Math.max(kept.checkedAt, askedAt);
    return snapshot;
  }

  /** With no query: a snapshot whose roles are right, unless a notice was lost moments ago. */
  recent(leagueId: string): LeagueSnapshot | undefined {
    const kept = this.kept.get(leagueId);
    const since = Math.max(this.accessChangedAt, performance.now() - TRUSTED_MS);
    return kept && kept.checkedAt > since ? kept.snapshot : undefined;
  }

  /** Runs `work` under the league's lock. Null if there is no such league. */
  async change<T>(
    leagueId: string,
    work: (locked: Locked) => Promise<T>,
  ): Promise<{ value: T } | null> {
    const outcome = await this.inTurn(leagueId, () =>
      this.parts.prisma.$transaction((tx) => this.changeIn(tx, leagueId, work)),
    );
    this.parts.bus.publish(LEAGUE_TOPIC, leagueId);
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
    const data = { changeCount: { increment: 1 }, revision: isRevised ? next : undefined };
    await tx.league.updateMany({ where: { id: leagueId }, data });
    if (isRevised) {
      const now = this.parts.clock.now();
      await queueResultEvents(tx, snapshot, next, now);
      await queueDatedEvents(tx, leagueId, () => this.uncommitted(tx, snapshot), now);
    }
    return { value };
  }

  /** The league as this transaction has left it. It is not kept, as the commit may yet fail. */
  private async uncommitted(
    tx: Transaction,
    before: LeagueSnapshot,
  ): Promise<LeagueSnapshot | null> {
    const rows = await readRows(tx, before.league.id, before.league.revision);
    return rows && LeagueSnapshot.open(rows, rows.isWhole ? undefined : before, this.games);
  }

  private keptAt(leagueId: string, revision: number): LeagueSnapshot | undefined {
    const snapshot = this.kept.get(leagueId)?.snapshot;
    return snapshot && snapshot.league.revision >= revision ? snapshot : undefined;
  }

  private async atLeast(leagueId: string, revision: number): Promise<LeagueSnapshot | null> {
    return (
      this.keptAt(leagueId, revision) ??
      this.inTurn(`read ${leagueId}`, () => this.snapshotAt(this.parts.prisma, leagueId, revision))
    );
  }

  private async snapshotAt(
    db: Transaction,
    leagueId: string,
    revision: number,
  ): Promise<LeagueSnapshot | null> {
    const { snapshot: earlier, checkedAt = 0 } = this.kept.get(leagueId) ?? {};
    if (earlier && earlier.league.revision >= revision) return earlier;
    const rows = await readRows(db, leagueId, earlier?.league.revision ?? -1);
    if (!rows) return null;
    const snapshot =
      this.keptAt(leagueId, rows.revision) ??
      (await LeagueSnapshot.open(rows, rows.isWhole ? undefined : earlier, this.games));
    if (!this.keptAt(leagueId, rows.revision)) this.kept.set(leagueId, { snapshot, checkedAt });
    return snapshot;
  }

  /** Keeps a busy league to two of the pool's connections: reads never wait behind its changes. */
  private inTurn<T>(name: string, task: () => Promise<T>): Promise<T> {
    const queue = entryOf(this.queues, name, () => new SerialQueue());
    return queue.run(task).finally(() => {
      if (queue.pending === 0) this.queues.delete(name);
    });
  }

  private readonly loadFreshness = batchedBy(
    (row: Freshness) => row.id,
    (ids) => readFreshness(this.parts.database, ids, this.tally.setAsideIds),
  );
}
