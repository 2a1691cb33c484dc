import { randomBytes } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** True in a run with TEST_DATABASE=postgres, which starts a PostgreSQL of its own. */
export const onPostgres = Boolean(process.env.TEST_POSTGRES_URL);

/** Undoes enough of the server's awkward settings for a test's own SQL. */
const PLAIN_SETTINGS = `SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET extra_float_digits = 3;
  SET standard_conforming_strings = on; SET array_nulls = on;
  SET default_transaction_isolation = 'read committed'`;

/** A connection of the test's own, for it to end. */
export async function connectTo(url) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(PLAIN_SETTINGS);
  return client;
}

export async function runSql(url, text, values) {
  const client = await connectTo(url);
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** An empty database, of this run's kind unless told: `{ databaseUrl, dataDir, remove }`. */
export async function newDatabase({ embedded = !onPostgres } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'recall-night-test-'));
  const remove = () => rmSync(dataDir, { recursive: true, force: true });
  if (embedded) {
    cpSync(process.env.TEST_EMBEDDED_TEMPLATE, join(dataDir, 'database'), { recursive: true });
    return { databaseUrl: null, dataDir, remove };
  }
  const name = `test_${randomBytes(6).toString('hex')}`;
  await runSql(process.env.TEST_POSTGRES_URL, `CREATE DATABASE ${name}`);
  return { databaseUrl: process.env.TEST_POSTGRES_URL.replace(/postgres$/, name), dataDir, remove };
}
