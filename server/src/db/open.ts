import type { Database } from './database.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';

export interface DatabaseSettings {
  /** Null for the embedded database. */
  readonly databaseUrl: string | null;
  readonly dataDir: string;
}

/** Opens the database and brings its tables up to this release. */
export async function openDatabase({ databaseUrl, dataDir }: DatabaseSettings): Promise<Database> {
  const database =
    databaseUrl === null
      ? await (await import('./embedded.ts')).openEmbedded(dataDir)
      : await openPostgres(databaseUrl);
  try {
    await migrate(database);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
