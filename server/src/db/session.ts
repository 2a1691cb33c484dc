// A server, a database and a role can each change how SQL is read and how values are written. Every
// statement here runs under the same settings, whatever theirs are. Their time limits stay in force.
import pg from 'pg';
import { BindingClient } from './first-connection.ts';

const SETTINGS = {
  // Prisma sends times with no offset, takes those that it reads for UTC, and reads only ISO dates.
  TimeZone: 'UTC',
  DateStyle: 'ISO, YMD',
  IntervalStyle: 'postgres',
  extra_float_digits: '3',
  bytea_output: 'hex',
  standard_conforming_strings: 'on',
  array_nulls: 'on',
  transform_null_equals: 'off',
  quote_all_identifiers: 'off',
  // So that an instance whose machine vanishes in a transaction does not hold its locks for hours.
  idle_in_transaction_session_timeout: '30s',
  // On large tables a page's estimated cost sets off the compiler, which takes longer than the page.
  jit: 'off',
};

/** For the rest of a transaction that may rightly take long. Older servers lack the last one. */
export const LIFT_TIME_LIMITS = `
  SELECT set_config(name, '0', true) FROM pg_settings
  WHERE name IN ('statement_timeout', 'lock_timeout', 'transaction_timeout')`;

const BEGINNING = /^\s*(BEGIN|START TRANSACTION)\b/i;
const ENDING = /^\s*(COMMIT|ROLLBACK)\s*$/i;

type Query = string | pg.QueryConfig;
type Send = (query: Query, values?: unknown[]) => Promise<pg.QueryResult>;
type Callback = (error: unknown, result?: pg.QueryResult) => void;

/**
 * A pooler gives each transaction whichever connection is free, so a setting holds only if that very
 * transaction makes it. A statement that is outside any transaction gets one of its own.
 */
function sendInTransactions(send: Send, begin: string): Send {
  let isInTransaction = false;
  return async (query, values) => {
    const text = typeof query === 'string' ? query : query.text;
    if (isInTransaction) {
      isInTransaction = !ENDING.test(text);
      return send(query, values);
    }
    // A statement's own time limit covers the steps around it too.
    const { query_timeout } = query as { query_timeout?: number };
    const step = (text: string): Promise<pg.QueryResult> => send({ text, ...{ query_timeout } });
    try {
      const [begun] = [await step(begin)].flat();
      isInTransaction = BEGINNING.test(text);
      if (begun && text === 'BEGIN') return begun;
      const result = await send(query, values);
      if (!isInTransaction) await step('COMMIT');
      return result;
    } catch (error) {
      isInTransaction = false;
      // After any other error the pool drops the connection, which may not answer any more.
      if (error instanceof pg.DatabaseError) await step('ROLLBACK').catch(() => undefined);
      throw error;
    }
  };
}

/** A connection of the pool. It is of use once `setUp` has run. */
export class SessionClient extends BindingClient {
  /** The driver's own field: the process that the server named as this connection's. */
  declare private readonly processID: number;

  async setUp(schema: string): Promise<void> {
    const { rows } = await this.query<{ pid: number; commit: string }>(
      "SELECT pg_backend_pid() AS pid, current_setting('synchronous_commit') AS commit",
    );
    const assignments = [
      ...Object.entries(SETTINGS).map(([name, value]) => `${name} = '${value}'`),
      `search_path = ${pg.escapeIdentifier(schema)}`,
      // Every other value has a commit on disk before it is acknowledged.
      ...(rows[0]?.commit === 'off' ? ['synchronous_commit = on'] : []),
    ];
    // A pooler makes up the number, as it has no one process to name.
    if (rows[0]?.pid !== this.processID) return this.setInEachTransaction(assignments);
    assignments.push(
      "default_transaction_isolation = 'read committed'",
      'idle_session_timeout = 0',
    );
    await this.query(assignments.map((each) => `SET ${each}`).join('; '));
  }

  private setInEachTransaction(assignments: readonly string[]): void {
    const settings = assignments.map((each) => `SET LOCAL ${each}`).join('; ');
    const begin = `BEGIN ISOLATION LEVEL READ COMMITTED; ${settings}`;
    const send = sendInTransactions(this.query.bind(this), begin);
    let previous: Promise<unknown> = Promise.resolve();
    const query = (config: Query, values?: unknown[], callback?: Callback): unknown => {
      const result = previous.then(() => send(config, values));
      previous = result.then(
        (value) => callback?.(null, value),
        (error: unknown) => callback?.(error),
      );
      return result;
    };
    Object.assign(this, { query });
  }
}
