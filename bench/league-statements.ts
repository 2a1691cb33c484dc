import { graphql } from 'graphql';
import { connect } from '../server/src/db/database.ts';
import { GAMES } from '../server/src/games/index.ts';
import { schema } from '../server/src/schema.ts';
import { createServices } from '../server/src/services.ts';
import { SystemClock } from '../server/src/support/clock.ts';
import { systemRandom } from '../server/src/support/ids.ts';
import { createLog } from '../server/src/support/log.ts';

/**
 * The SQL statements that one query sends on an instance with empty caches, and then again. It runs
 * in this process, where no timer or poll adds statements of its own.
 */
export async function countStatements(
  databaseUrl: string,
  token: string,
  source: string,
  variableValues: Record<string, unknown>,
): Promise<{ statementsCold: number; statementsWarm: number }> {
  const database = {
    ...connect({ connectionString: databaseUrl }),
    description: '',
    isEmbedded: false,
  };
  try {
    const services = createServices({
      database,
      clock: new SystemClock(),
      random: systemRandom,
      log: createLog('warn'),
      plugins: GAMES,
    });
    const contextValue = {
      services,
      caller: await services.tokens.authenticate(`Bearer ${token}`),
    };
    let statements = 0;
    // Outside a transaction, which no read opens, each statement takes a connection of its own.
    database.pool.on('acquire', () => statements++);
    const count = async (): Promise<number> => {
      statements = 0;
      const { errors } = await graphql({ schema, source, variableValues, contextValue });
      if (errors) throw new Error(JSON.stringify(errors));
      return statements;
    };
    return { statementsCold: await count(), statementsWarm: await count() };
  } finally {
    await database.close();
  }
}
