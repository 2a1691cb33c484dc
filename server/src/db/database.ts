import { PrismaPg } from '@prisma/adapter-pg';
import pg from 'pg';
import type { ConnectionSettings } from './address.ts';
import { type Prisma, PrismaClient } from './generated/client.ts';

export type { PrismaClient };
export type Transaction = Prisma.TransactionClient;

/** One pool serves Prisma, the move commit and migrations. */
export interface Database {
  readonly pool: pg.Pool;
  readonly prisma: PrismaClient;
  /** Where the data lies, for people, with no password. */
  readonly description: string;
  /** The embedded database has one connection, and no other instance. */
  readonly isEmbedded: boolean;
  /** How a PostgreSQL was reached, and which of its schemas holds the tables. */
  readonly server?: { readonly settings: ConnectionSettings; readonly schema: string };
  close(): Promise<void>;
}

const TRANSACTION_LIMITS = { maxWait: 30_000, timeout: 120_000 };

export function connect(
  config: pg.PoolConfig,
  schema?: string,
): Pick<Database, 'pool' | 'prisma' | 'close'> {
  const pool = new pg.Pool(config);
  // A lost connection fails the query that uses it. With no listener it would end the process too.
  const ignore = (): void => undefined;
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const prisma = new PrismaClient({
    adapter: new PrismaPg(pool, { schema }),
    transactionOptions: TRANSACTION_LIMITS,
  });
  return {
    pool,
    prisma,
    async close() {
      await prisma.$disconnect();
      await pool.end();
    },
  };
}

/**
 * Whatever took one connection may have taken the idle ones too, and some losses show only when the
 * connection is next used. After this, the next statement gets one that is new or has just answered.
 */
export async function dropIdleConnections({ pool, isEmbedded }: Database): Promise<void> {
  if (isEmbedded) return;
  const length = pool.idleCount - pool.waitingCount;
  await Promise.allSettled(
    Array.from({ length }, async () => (await pool.connect()).release(true)),
  );
}

export async function readDatabaseClock({ pool }: Database): Promise<number> {
  const { rows } = await pool.query<{ now: Date }>('SELECT clock_timestamp() AS now');
  return Number(rows[0]?.now);
}

/** The record of the first migration has a random id, and no backup carries that over. */
export async function readDatabaseId({ pool }: Database): Promise<string> {
  const { rows } = await pool.query<{ id: string }>(
    'SELECT left(md5(id), 8) AS id FROM _prisma_migrations ORDER BY migration_name, id LIMIT 1',
  );
  return String(rows[0]?.id);
}

/** A number that grows whenever anything is written, in any database of the same PostgreSQL. */
export async function readWriteCount({ pool }: Database): Promise<number> {
  const { rows } = await pool.query<{ count: string }>(
    'SELECT pg_snapshot_xmax(pg_current_snapshot())::text AS count',
  );
  return Number(rows[0]?.count);
}
