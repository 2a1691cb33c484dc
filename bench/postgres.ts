import { readFileSync } from 'node:fs';
import { startPostgres } from '../scripts/lib/postgres.js';
import { runSql } from '../scripts/lib/run-sql.ts';

const MS_PER_TICK = 10;

function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch {
    return '';
  }
}

/** Its own CPU time, and that of the children that it has waited for. */
function ticksOf(pid: string): number {
  const [, afterName = ''] = readProc(pid, 'stat').split(') ');
  return afterName
    .split(' ')
    .slice(11, 15)
    .reduce((sum, ticks) => sum + Number(ticks), 0);
}

/** A PostgreSQL of the benchmark's own, with every commit flushed to disk. */
export class DurablePostgres {
  private databaseCount = 0;

  private constructor(
    private readonly url: string,
    private readonly pid: string,
    readonly version: string,
    readonly remove: () => Promise<void>,
  ) {}

  static async start(): Promise<DurablePostgres> {
    const { url, remove } = await startPostgres({ fsync: 'on', synchronous_commit: 'on' });
    const [facts] = await runSql<{ pid: string; version: string }>(
      url,
      `SELECT split_part(pg_read_file('postmaster.pid'), E'\\n', 1) AS pid,
        split_part(current_setting('server_version'), ' ', 1) AS version`,
    );
    return new DurablePostgres(url, facts?.pid ?? '', facts?.version ?? '', remove);
  }

  async newDatabase(): Promise<string> {
    const name = `bench_${++this.databaseCount}`;
    await runSql(this.url, `CREATE DATABASE ${name}`);
    return this.url.replace(/postgres$/, name);
  }

  /** Of all its processes. Zero where there is no /proc. */
  cpuMs(): number {
    const children = readProc(this.pid, `task/${this.pid}/children`).split(' ').filter(Boolean);
    return [this.pid, ...children].reduce((sum, pid) => sum + ticksOf(pid), 0) * MS_PER_TICK;
  }
}
