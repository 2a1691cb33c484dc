import { FolderInUse } from '../db/errors.ts';
import { GAMES } from '../games/index.ts';
import type { Environment } from '../services.ts';
import { SystemClock } from '../support/clock.ts';
import { systemRandom } from '../support/ids.ts';
import { createLog } from '../support/log.ts';
import { UserError } from '../support/user-error.ts';
import { type DatabaseOptions, databaseSettings } from './options.ts';

/** For a command that works on the data with no server. */
export async function withDatabase<T>(
  options: DatabaseOptions,
  work: (environment: Environment) => Promise<T>,
): Promise<T> {
  // Loaded late, so that the other commands and --help stay quick.
  const { openDatabase } = await import('../db/open.ts');
  const settings = databaseSettings(options);
  const database = await openDatabase(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new UserError(
      `A running Recall Night holds the embedded database in ${settings.dataDir}. Stop it, run this command again, and start it again.`,
    );
  });
  try {
    return await work({
      database,
      clock: new SystemClock(),
      random: systemRandom,
      log: createLog('warn'),
      plugins: GAMES,
    });
  } finally {
    await database.close();
  }
}
