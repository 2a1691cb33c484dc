import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg, { type PoolClient } from 'pg';
import { packagePath } from '../support/package.ts';
import { UserError } from '../support/user-error.ts';
import type { Database } from './database.ts';
import { createSchemaIfMissing } from './schema.ts';
import { LIFT_TIME_LIMITS } from './session.ts';
import { inTransaction } from './transaction.ts';

export interface Migration {
  readonly name: string;
  readonly sql: string;
}

/** Any number will do, so long as every instance uses the same one. */
const MIGRATION_LOCK = 7_270_425_101;

// Prisma's own table, so that its tools agree. Its migration engine is a download, so it is not used.
const CREATE_HISTORY = `
  CREATE TABLE IF NOT EXISTS _prisma_migrations (
    id VARCHAR(36) PRIMARY KEY,
    checksum VARCHAR(64) NOT NULL,
    finished_at TIMESTAMPTZ,
    migration_name VARCHAR(255) NOT NULL,
    logs TEXT,
    rolled_back_at TIMESTAMPTZ,
    started_at TIMESTAMPTZ NOT NULL DEFAULT now(),
    applied_steps_count INTEGER NOT NULL DEFAULT 0
  )`;

/** Oldest first. */
export function readMigrations(): Migration[] {
  const folder = packagePath('prisma/migrations');
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ name, sql: readFileSync(join(folder, name, 'migration.sql'), 'utf8') }));
}

/** Instances that start together, and a restore, take turns until their transactions end. */
export async function lockMigrations(client: PoolClient): Promise<void> {
  await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
}

/** The migrations with these names. `holder` is where the names were found, for the refusal. */
export function migrationsNamed(
  names: readonly string[],
  known: readonly Migration[],
  holder: string,
): Migration[] {
  const unknown = names.find((name) => !known.some((migration) => migration.name === name));
  if (unknown !== undefined) {
    throw new UserError(
      `The data in ${holder} is from a newer release (it has the migration ${JSON.stringify(unknown)}). Upgrade Recall Night.`,
    );
  }
  return known.filter(({ name }) => names.includes(name));
}

/** It writes nothing, so it also suits a database that is not ours. */
export async function appliedNames(client: Pick<PoolClient, 'query'>): Promise<string[]> {
  const history = await client.query("SELECT WHERE to_regclass('_prisma_migrations') IS NOT NULL");
  if (history.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE rolled_back_at IS NULL',
  );
  return rows.map((row) => row.name);
}

export function checksumOf({ sql }: Migration): string {
  return createHash('sha256').update(sql).digest('hex');
}

/** Any other encoding would fail at the first name with an emoji. SQL_ASCII stores what it is sent. */
async function checkEncoding(client: PoolClient, description: string): Promise<void> {
  const { rows } = await client.query<{ name: string }>(
    "SELECT name FROM current_setting('server_encoding') AS name WHERE name NOT IN ('UTF8', 'SQL_ASCII')",
  );
  if (!rows[0]) return;
  throw new UserError(
    `Cannot set up the tables in ${description}: its encoding is ${rows[0].name}. Make a database with createdb --encoding UTF8 --template template0.`,
  );
}

/** Applies those of `wanted` that are missing, inside the client's transaction. */
export async function applyMissing(
  client: PoolClient,
  wanted: readonly Migration[],
  description: string,
): Promise<void> {
  await createSchemaIfMissing(client);
  await client.query(CREATE_HISTORY);
  const applied = migrationsNamed(await appliedNames(client), wanted, description);
  // A database that is already in use must go on opening.
  if (applied.length === 0) await checkEncoding(client, description);
  for (const migration of wanted.filter((each) => !applied.includes(each))) {
    await client.query(migration.sql);
    await client.query(
      `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
       VALUES ($1, $2, $3, now(), 1)`,
      [randomUUID(), checksumOf(migration), migration.name],
    );
  }
}

/** Applies all that is missing or nothing. */
export async function migrate(
  { pool, description }: Database,
  migrations = readMigrations(),
): Promise<void> {
  await inTransaction(pool, async (client) => {
    await client.query(LIFT_TIME_LIMITS);
    await lockMigrations(client);
    await applyMissing(client, migrations, description);
  }).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new UserError(`Cannot set up the tables in ${description}: ${error.message}.`);
  });
}
