import pg from 'pg';
import { sha256 } from '../support/ids.ts';
import type { Database } from './database.ts';

export interface Statement {
  readonly name: string;
  readonly text: string;
}

/** Named after its text, as a pooler may hand over a connection that another release has used. */
export function statement(text: string): Statement {
  return { name: sha256(text).slice(0, 16), text };
}

/** The name is taken, or unknown. Both are raised before the statement runs. */
const NAME_FAULTS = ['42P05', '26000'];

/** Those with a pooler between, which gives each transaction whichever connection is free. */
const poolsWithoutNames = new WeakSet<pg.Pool>();

/** Runs a statement that is planned once for each connection, wherever names survive. */
export async function runStatement<Row extends pg.QueryResultRow>(
  { pool, isEmbedded }: Database,
  { name, text }: Statement,
  values: unknown[],
  timeoutMs?: number,
): Promise<Row[]> {
  const query = { text, values, query_timeout: isEmbedded ? undefined : timeoutMs };
  if (!poolsWithoutNames.has(pool)) {
    try {
      return (await pool.query<Row>({ name, ...query })).rows;
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && NAME_FAULTS.includes(error.code ?? '')))
        throw error;
      poolsWithoutNames.add(pool);
    }
  }
  return (await pool.query<Row>(query)).rows;
}
