import { createHash, randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import pg, { type PoolClient } from 'pg';
import { packagePath } from '../support/package.ts';
import { UserError } from '../support/user-error.ts';
import type { Database } from './database.ts';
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

async function appliedNames(client: PoolClient): Promise<string[]> {
  await client.query(CREATE_HISTORY);
  const { rows } = await client.query<{ name: string }>(
    'SELECT migration_name AS name FROM _prisma_migrations WHERE rolled_back_at IS NULL',
  );
  return rows.map((row) => row.name);
}

async function apply(client: PoolClient, { name, sql }: Migration): Promise<void> {
  await client.query(sql);
  await client.query(
    `INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
     VALUES ($1, $2, $3, now(), 1)`,
    [randomUUID(), createHash('sha256').update(sql).digest('hex'), name],
  );
}

/** Applies all that is missing or nothing. Instances that start together take turns. */
export async function migrate({ pool, description }: Database): Promise<void> {
  const migrations = readMigrations();
  await inTransaction(pool, async (client) => {
    await client.query('SELECT pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
    const applied = await appliedNames(client);
    const unknown = applied.find((name) => !migrations.some((known) => known.name === name));
    if (unknown !== undefined) {
      throw new UserError(
        `The data in ${description} is from a newer release (it has the migration ${unknown}). Upgrade Recall Night.`,
      );
    }
    for (const migration of migrations) {
      if (!applied.includes(migration.name)) await apply(client, migration);
    }
  }).catch((error: unknown) => {
    if (!(error instanceof pg.DatabaseError)) throw error;
    throw new UserError(`Cannot set up the tables in ${description}: ${error.message}.`);
  });
}
