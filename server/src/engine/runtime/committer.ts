import type { Bus } from '../../db/bus.ts';
import { type Database, dropIdleConnections } from '../../db/database.ts';
import { runStatement } from '../../db/prepared.ts';
import type { Metrics } from '../../support/metrics.ts';
import { isOutage } from '../../support/outage.ts';
import type { GameState, GameStatus, LoggedEvent } from '../rules/types.ts';
import { COMMIT_MOVES, COMMIT_MOVES_AND_ROSTERS, FIND_COMMITTED } from './commit-statement.ts';
import type { RosterEntry } from './roster.ts';

/** The key of this topic lists "gameId:seq", joined by commas. */
export const MOVES_TOPIC = 'moves';

/** So that the batch's notice stays under the 8,000 bytes of a NOTIFY. */
const MAX_BATCH = 250;
const COMMIT_TIMEOUT_MS = 4000;

export interface MoveRow {
  readonly id: string;
  readonly gameId: string;
  /** The game's `seq` that this move was decided on. */
  readonly fromSeq: number;
  readonly seq: number;
  readonly actorId?: string;
  readonly key?: string;
  readonly hash?: string;
  readonly events: readonly LoggedEvent[];
  readonly status: GameStatus;
  readonly dueAt?: number;
  readonly endedAt?: number;
  readonly finalState?: GameState;
  readonly facts?: object;
  readonly roster?: readonly RosterEntry[];
}

interface Waiting {
  readonly row: MoveRow;
  readonly resolve: (isCommitted: boolean) => void;
  readonly reject: (error: unknown) => void;
}

/** Commits the moves that wait, from any number of games, in one statement. */
export class Committer {
  private readonly waiting: Waiting[] = [];
  private isFlushing = false;

  constructor(
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly metrics: Metrics,
  ) {}

  /** False when another move of that game came first. After an outage error, either may be so. */
  commit(row: MoveRow): Promise<boolean> {
    if (!this.isFlushing) {
      this.isFlushing = true;
      setImmediate(() => void this.flush());
    }
    return new Promise((resolve, reject) => this.waiting.push({ row, resolve, reject }));
  }

  private async flush(): Promise<void> {
    while (this.waiting.length > 0) await this.settle(this.waiting.splice(0, MAX_BATCH));
    this.isFlushing = false;
  }

  private async settle(batch: readonly Waiting[], mayHaveLanded = false): Promise<void> {
    const rows = batch.map(({ row }) => row);
    try {
      const written = await this.write(rows);
      const committed = mayHaveLanded ? await this.findCommitted(rows) : written;
      this.metrics.moves.inc(committed.size);
      if (committed.size < rows.length) this.metrics.lostRaces.inc(rows.length - committed.size);
      // Deferred, so that the database works on the next batch while this one's updates are sent.
      setImmediate(() => {
        for (const { row, resolve } of batch) resolve(committed.has(row.id));
      });
    } catch (error) {
      this.metrics.commitErrors.inc();
      if (isOutage(error) && !mayHaveLanded) {
        // The lost statement may still land, so a read alone settles nothing. Sending it again
        // does: the guard lets only one of the two through.
        await dropIdleConnections(this.database);
        await this.settle(batch, true);
      } else if (!isOutage(error) && batch.length > 1) {
        for (const one of batch) await this.settle([one], mayHaveLanded);
      } else {
        // Fail the waiting moves too: each would only wait as long for the same outage.
        const behind = isOutage(error) ? this.waiting.splice(0) : [];
        for (const { reject } of [...batch, ...behind]) reject(error);
      }
    }
  }

  private async write(rows: readonly MoveRow[]): Promise<Set<string>> {
    const statement = rows.some((row) => row.roster) ? COMMIT_MOVES_AND_ROSTERS : COMMIT_MOVES;
    const notice = this.database.isEmbedded
      ? null
      : this.bus.payload(MOVES_TOPIC, rows.map((row) => `${row.gameId}:${row.seq}`).join());
    const values = [JSON.stringify(rows), rows.map((row) => row.gameId), notice];
    const sentAt = performance.now();
    const [result] = await runStatement<{ ids: string[] }>(
      this.database,
      statement,
      values,
      COMMIT_TIMEOUT_MS,
    );
    this.metrics.commitSeconds.observe((performance.now() - sentAt) / 1000);
    this.metrics.batchSize.observe(rows.length);
    return new Set(result?.ids);
  }

  private async findCommitted(rows: readonly MoveRow[]): Promise<Set<string>> {
    const result = await this.database.pool.query<{ id: string }>(FIND_COMMITTED, [
      rows.map((row) => row.gameId),
      rows.map((row) => row.seq),
    ]);
    const sent = new Set(rows.map((row) => row.id));
    return new Set(result.rows.map((row) => row.id).filter((id) => sent.has(id)));
  }
}
