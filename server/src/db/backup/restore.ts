// Every name and type in the SQL here comes from the database's own catalog. What a file holds is
// only ever compared with those, or passed as a parameter.
import { isDeepStrictEqual } from 'node:util';
import pg, { type PoolClient } from 'pg';
import { UserError } from '../../support/user-error.ts';
import type { Database } from '../database.ts';
import {
  applyMissing,
  lockMigrations,
  type Migration,
  migrationsNamed,
  readMigrations,
} from '../migrate.ts';
import { inTransaction } from '../transaction.ts';
import { quote, readForeignKeys, readTables, type SqlTable } from './catalog.ts';
import { clearUnused } from './clear.ts';
import { type Header, rowCountOf, SESSION_SETTINGS, type ShowProgress } from './format.ts';
import type { BackupReader } from './reader.ts';
import { stateTimeZone } from './time-zone.ts';

export interface RestoreOptions {
  readonly showProgress?: ShowProgress;
  /** That of the PostgreSQL on which 0.1.0 made the backup, where the data does not show it. */
  readonly timeZone?: string;
  /** Those of this release, unless a test brings its own. */
  readonly migrations?: readonly Migration[];
}

function insertInto({ name, columns }: SqlTable): string {
  const values = columns.map(({ type }, index) => `(cells ->> ${index})::${type}`);
  return `INSERT INTO ${quote(name)} (${columns.map((column) => quote(column.name)).join(', ')})
    OVERRIDING SYSTEM VALUE SELECT ${values.join(', ')} FROM jsonb_array_elements($1::jsonb) AS cells`;
}

/**
 * With the foreign keys lifted, tables load in any order, cycles included, and each key is checked
 * once at the end. Triggers are held, as what they did is in the rows already.
 */
async function withoutRules(
  client: PoolClient,
  tables: readonly SqlTable[],
  work: () => Promise<void>,
): Promise<void> {
  const keys = await readForeignKeys(client);
  const alter = (table: string, change: string): Promise<unknown> =>
    client.query(`ALTER TABLE ${quote(table)} ${change}`);
  for (const { table, name } of keys) await alter(table, `DROP CONSTRAINT ${quote(name)}`);
  for (const { name } of tables) await alter(name, 'DISABLE TRIGGER USER');
  await work();
  for (const { name } of tables) await alter(name, 'ENABLE TRIGGER USER');
  for (const { table, name, definition } of keys) {
    await alter(table, `ADD CONSTRAINT ${quote(name)} ${definition}`);
  }
}

async function load(
  client: PoolClient,
  reader: BackupReader,
  header: Header,
  showProgress?: ShowProgress,
): Promise<void> {
  const tables = await readTables(client);
  const mismatch = reader.damaged('its tables are not those that its migrations make');
  const names = (list: readonly { name: string }[]): string[] => list.map(({ name }) => name);
  if (!isDeepStrictEqual(names(header.tables).sort(), names(tables).sort())) throw mismatch;

  await withoutRules(client, tables, async () => {
    let doneRows = 0;
    for (const saved of header.tables) {
      const table = tables.find(({ name }) => name === saved.name);
      if (!table || !isDeepStrictEqual(names(table.columns), saved.columns)) throw mismatch;
      // Rows that a migration put in are in the backup too, as they were by then.
      await client.query(`TRUNCATE ${quote(table.name)}`);
      for await (const rows of reader.batches(saved)) {
        await client.query(insertInto(table), [JSON.stringify(rows)]);
        showProgress?.((doneRows += rows.length), rowCountOf(header));
      }
      // So that the first queries do not wait for statistics to be gathered.
      await client.query(`ANALYZE ${quote(table.name)}`);
    }
    await reader.finish();
  });
  for (const { name, lastValue } of header.sequences) {
    await client.query(
      `SELECT setval(quote_ident(sequencename), $2) FROM pg_sequences
       WHERE schemaname = current_schema() AND sequencename = $1`,
      [name, lastValue],
    );
  }
}

/** In one transaction: makes the tables as they were then, fills them, and migrates them on. */
export async function restore(
  { pool, description }: Database,
  reader: BackupReader,
  header: Header,
  { showProgress, timeZone, migrations = readMigrations() }: RestoreOptions = {},
): Promise<void> {
  const madeWith = migrationsNamed(header.migrations, migrations, reader.name);
  await inTransaction(pool, async (client) => {
    await client.query(SESSION_SETTINGS);
    if (timeZone !== undefined) await stateTimeZone(client, timeZone, header, reader.name);
    await lockMigrations(client);
    await clearUnused(client, migrations, description);
    await applyMissing(client, madeWith, description);
    await load(client, reader, header, showProgress);
    await applyMissing(client, migrations, description);
  }).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new UserError(`Cannot restore ${reader.name} into ${description}: ${error.message}.`);
  });
}
