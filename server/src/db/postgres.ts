import type pg from 'pg';
import { UserError } from '../support/user-error.ts';
import { type ConnectionSettings, readAddress } from './address.ts';
import { connect, type Database } from './database.ts';
import { BindingClient, connectionProblem } from './first-connection.ts';
import { pgConfig, withFirstConnection } from './first-connection.ts';
import { chooseSchema } from './schema.ts';
import { SessionClient } from './session.ts';
import { Watchdog } from './watchdog.ts';

const POOL_SIZE = 10;
const KEEP_ALIVE_MS = 10_000;
const OLDEST_MAJOR = 15;

async function checkVersion(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ major: number }>(
    "SELECT current_setting('server_version_num')::int / 10000 AS major",
  );
  const major = rows[0]?.major ?? 0;
  if (major < OLDEST_MAJOR)
    throw new Error(`it is version ${major}, and ${OLDEST_MAJOR} is needed`);
}

function connectWatched(settings: ConnectionSettings, schema: string): ReturnType<typeof connect> {
  const config = pgConfig(settings);
  const watchdog = new Watchdog({ ...config, Client: BindingClient, connectionTimeoutMillis: 0 });
  const connection = connect(
    {
      ...config,
      Client: SessionClient,
      stream: watchdog.newSocket,
      max: POOL_SIZE,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool does wait for it
      onConnect: (client) => (client as SessionClient).setUp(schema),
    },
    schema,
  );
  return { ...connection, close: () => connection.close().finally(() => watchdog.close()) };
}

export async function openPostgres(url: string, isForRestore = false): Promise<Database> {
  const address = readAddress(url);
  const place = `PostgreSQL at ${address.place}`;
  const server = await withFirstConnection(address, async (client, settings) => {
    await checkVersion(client);
    return { settings, schema: await chooseSchema(client, address.schema, isForRestore) };
  }).catch((error: unknown) => {
    throw new UserError(`Cannot use the database, ${place}: ${connectionProblem(error)}.`);
  });
  const { settings, schema } = server;
  const isUsual = schema === 'public' && (address.schema ?? schema) === schema;
  return {
    ...connectWatched(settings, schema),
    server,
    description: isUsual ? place : `${place}, schema ${schema}`,
    isEmbedded: false,
  };
}
