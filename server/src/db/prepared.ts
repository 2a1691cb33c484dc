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

/** Runs statements that are planned once for each connection, wherever names survive. */
export class Prepared {
  private hasNames = true;

  constructor(private readonly database: Database) {}

  async run<Row extends pg.QueryResultRow>(
    { name, text }: Statement,
    values: unknown[],
    timeoutMs?: number,
  ): Promise<Row[]> {
    const { pool, isEmbedded } = this.database;
    const query = { text, values, query_timeout: isEmbedded ? undefined : timeoutMs };
    if (this.hasNames) {
      try {
        return (await pool.query<Row>({ name, ...query })).rows;
      } catch (error) {
        if (!(error instanceof pg.DatabaseError && NAME_FAULTS.includes(error.code ?? '')))
          throw error;
        // A pooler lies between, which gives each transaction whichever connection is free.
        this.hasNames = false;
      }
    }
    return (await pool.query<Row>(query)).rows;
  }
}
