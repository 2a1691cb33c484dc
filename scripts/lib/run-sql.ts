import pg from 'pg';

/** Undoes enough of `AWKWARD_SETTINGS` for the SQL of a test or a benchmark. */
const PLAIN_SETTINGS = `SET TimeZone = 'UTC'; SET DateStyle = 'ISO'; SET extra_float_digits = 3;
  SET standard_conforming_strings = on; SET array_nulls = on;
  SET default_transaction_isolation = 'read committed'`;

/** A connection for the caller to end. */
export async function connectTo(url: string): Promise<pg.Client> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(PLAIN_SETTINGS);
  return client;
}

/** Runs one statement on a connection of its own. */
export async function runSql<Row extends object>(
  url: string,
  text: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = await connectTo(url);
  try {
    return (await client.query<Row>(text, values)).rows;
  } finally {
    await client.end();
  }
}
