import pg from 'pg';
import { type Database, readWriteCount } from '../database.ts';

export const UPKEEP_MS = 60_000;
/** A database that is never idle needs its statistics all the more. */
const MOST_BUSY_ROUNDS = 30;

// Autovacuum's own thresholds. The counts are lost in a crash, so a table that has none is due too,
// unless it is so small that its plans do not matter.
const DUE_TABLES = `
  SELECT pg_class.relname AS name
  FROM pg_stat_user_tables AS counts JOIN pg_class ON pg_class.oid = relid
  WHERE greatest(n_dead_tup, n_mod_since_analyze) > 50 + 0.1 * greatest(reltuples, 0)
    OR (last_vacuum IS NULL AND pg_relation_size(relid) > 10 * 8192)`;

/** Vacuums and analyses the embedded database, which has no autovacuum. */
export class Upkeep {
  private writeCount: number | null = null;
  private busyRounds = 0;

  constructor(private readonly database: Database) {}

  /** Call it every `UPKEEP_MS`. It does its work when nothing was written since the last call. */
  async run(): Promise<void> {
    const { pool } = this.database;
    const isOverdue = ++this.busyRounds >= MOST_BUSY_ROUNDS;
    if (!(await this.isIdle()) && !isOverdue) return;
    this.busyRounds = 0;
    // Postgres would otherwise add the last second's changes to the counts later.
    await pool.query('SELECT pg_stat_force_next_flush()');
    const { rows } = await pool.query<{ name: string }>(DUE_TABLES);
    for (const { name } of rows) {
      // A table at a time, so that a request that comes meanwhile waits for one at most.
      await pool.query(`VACUUM (ANALYZE) ${pg.escapeIdentifier(name)}`);
    }
  }

  private async isIdle(): Promise<boolean> {
    const before = this.writeCount;
    this.writeCount = await readWriteCount(this.database);
    return this.writeCount === before;
  }
}
