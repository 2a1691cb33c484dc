import { UserError } from '../support/user-error.ts';
import { connect, type Database } from './database.ts';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 3000;
const OLDEST_MAJOR = 15;

function describe(url: string): string {
  // Parsed by hand, as an address with a socket folder in place of a host is no valid URL.
  const [, place] = /^postgres(?:ql)?:\/\/(?:.*@)?([^?]*)/.exec(url) ?? [];
  if (place === undefined) {
    throw new UserError('The database address must look like postgres://USER:PASSWORD@HOST/NAME.');
  }
  return `PostgreSQL at ${place}`;
}

function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

export async function openPostgres(url: string): Promise<Database> {
  const description = describe(url);
  const connection = connect({
    connectionString: url,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    application_name: 'recall-night',
  });
  try {
    const { rows } = await connection.pool.query<{ major: number }>(
      "SELECT current_setting('server_version_num')::int / 10000 AS major",
    );
    const major = rows[0]?.major ?? 0;
    if (major < OLDEST_MAJOR)
      throw new Error(`it is version ${major}, and ${OLDEST_MAJOR} is needed`);
  } catch (error) {
    await connection.close();
    throw new UserError(`Cannot use the database, ${description}: ${reasonOf(error)}.`);
  }
  return { ...connection, description, isEmbedded: false };
}
