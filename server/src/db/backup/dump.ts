import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import type { PoolClient } from 'pg';
import { VERSION } from '../../support/package.ts';
import { UserError } from '../../support/user-error.ts';
import type { Database } from '../database.ts';
import { appliedNames, type Migration, migrationsNamed, readMigrations } from '../migrate.ts';
import { inTransaction } from '../transaction.ts';
import { isMadeBy, quote, readTables } from './catalog.ts';
import {
  BATCH_BYTES,
  FORMAT_NAME,
  FORMAT_VERSION,
  type Header,
  rowCountOf,
  SESSION_SETTINGS,
  type ShowProgress,
  trailerLine,
} from './format.ts';

const FIRST_FETCH_ROWS = 20;
const MAX_FETCH_ROWS = 1000;

export interface DumpOptions {
  readonly showProgress?: ShowProgress;
  /** Sees the very data that would be written, and throws to stop that. */
  readonly check?: (client: PoolClient) => Promise<void>;
  /** Those of this release, unless a test brings its own. */
  readonly migrations?: readonly Migration[];
  readonly createdAt?: Date;
  readonly signal?: AbortSignal;
}

async function describe(
  client: PoolClient,
  applied: readonly Migration[],
  createdAt: Date,
): Promise<Header> {
  const tables: Header['tables'] = [];
  for (const { name, columns } of (await readTables(client)).filter(isMadeBy(applied))) {
    const { rows } = await client.query<{ count: string }>(`SELECT count(*) FROM ${quote(name)}`);
    const rowCount = Number(rows[0]?.count);
    tables.push({ name, columns: columns.map((column) => column.name), rowCount });
  }
  const sequences = await client.query<Header['sequences'][number]>(`
    SELECT sequencename AS name, last_value::text AS "lastValue" FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value IS NOT NULL`);
  return {
    format: FORMAT_NAME,
    version: FORMAT_VERSION,
    release: VERSION,
    createdAt: createdAt.toISOString(),
    migrations: applied.map(({ name }) => name),
    tables,
    sequences: sequences.rows,
  };
}

async function* batchesOf(
  client: PoolClient,
  { name, columns }: Header['tables'][number],
): AsyncGenerator<string[]> {
  const values = columns.map((column) => `${quote(column)}::text`).join(', ');
  await client.query(`DECLARE backup_rows NO SCROLL CURSOR FOR
    SELECT array_to_json(ARRAY[${values}])::text AS line FROM ${quote(name)}`);
  for (let count = FIRST_FETCH_ROWS; ;) {
    const { rows } = await client.query<{ line: string }>(`FETCH ${count} FROM backup_rows`);
    if (rows.length === 0) break;
    const lines = rows.map(({ line }) => line);
    yield lines;
    const rowBytes = lines.reduce((sum, line) => sum + line.length, 0) / lines.length;
    count = Math.min(MAX_FETCH_ROWS, Math.ceil(BATCH_BYTES / rowBytes));
  }
  await client.query('CLOSE backup_rows');
}

async function* textOf(
  client: PoolClient,
  header: Header,
  showProgress?: ShowProgress,
): AsyncGenerator<string> {
  const hash = createHash('sha256');
  const hashed = (lines: string[]): string => {
    const text = `${lines.join('\n')}\n`;
    hash.update(text);
    return text;
  };
  yield hashed([JSON.stringify(header)]);
  let doneRows = 0;
  for (const table of header.tables) {
    for await (const lines of batchesOf(client, table)) {
      yield hashed(lines);
      showProgress?.((doneRows += lines.length), rowCountOf(header));
    }
  }
  yield `${trailerLine(hash.digest('hex'))}\n`;
}

/** Writes the data as of one moment, and ends `target`. It changes nothing and blocks no writer. */
export function dump(
  { pool, description }: Database,
  target: Writable,
  { showProgress, check, migrations = readMigrations(), createdAt, signal }: DumpOptions = {},
): Promise<Header> {
  return inTransaction(pool, async (client) => {
    await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY');
    await client.query(SESSION_SETTINGS);
    const applied = migrationsNamed(await appliedNames(client), migrations, description);
    if (applied.length === 0) throw new UserError(`There is no data to back up in ${description}.`);
    await check?.(client);
    const header = await describe(client, applied, createdAt ?? new Date());
    await pipeline(textOf(client, header, showProgress), createGzip(), target, { signal });
    return header;
  });
}
