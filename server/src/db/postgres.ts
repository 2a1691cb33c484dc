import { UserError } from '../support/user-error.ts';
import { connect, type Database } from './database.ts';
import { Watchdog } from './watchdog.ts';

const POOL_SIZE = 10;
const CONNECT_TIMEOUT_MS = 3000;
const KEEP_ALIVE_MS = 10_000;
const SESSION_SETTINGS = [
  // So that an instance whose machine vanishes in a transaction does not hold its locks for hours.
  "SET idle_in_transaction_session_timeout = '30s'",
  // On large tables a page's estimated cost sets off the compiler, which takes longer than the page.
  'SET jit = off',
].join('; ');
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

function connectWatched(url: string): ReturnType<typeof connect> {
  const config = { connectionString: url, application_name: 'recall-night' };
  const watchdog = new Watchdog(config);
  const connection = connect({
    ...config,
    stream: watchdog.newSocket,
    max: POOL_SIZE,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    // Not as a parameter of the connection, which a pooler would refuse.
    // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does wait for it
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  return { ...connection, close: () => connection.close().finally(() => watchdog.close()) };
}

export async function openPostgres(url: string): Promise<Database> {
  const description = describe(url);
  const connection = connectWatched(url);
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
