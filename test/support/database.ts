import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSql } from '../../scripts/lib/run-sql.ts';

export { connectTo, runSql } from '../../scripts/lib/run-sql.ts';

/** True in a run with TEST_DATABASE=postgres, which starts a PostgreSQL of its own. */
export const onPostgres = Boolean(process.env.TEST_POSTGRES_URL);

/** An empty database, of this run's kind unless told: `{ databaseUrl, dataDir, remove }`. */
export async function newDatabase({ embedded = !onPostgres } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'recall-night-test-'));
  const remove = () => rmSync(dataDir, { recursive: true, force: true });
  if (embedded) {
    cpSync(process.env.TEST_EMBEDDED_TEMPLATE, join(dataDir, 'database'), { recursive: true });
    // Spares each test the syncing of a thousand files at the first opening.
    writeFileSync(join(dataDir, 'database/synced'), '');
    return { databaseUrl: null, dataDir, remove };
  }
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(process.env.TEST_POSTGRES_URL, `CREATE DATABASE ${name}`);
  return { databaseUrl: process.env.TEST_POSTGRES_URL.replace(/postgres$/, name), dataDir, remove };
}
