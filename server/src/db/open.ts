import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../support/log.ts';
import { saveBackup } from './backup/save.ts';
import type { Database } from './database.ts';
import { appliedNames, migrate, type Migration, readMigrations } from './migrate.ts';
import { openPostgres } from './postgres.ts';

export interface DatabaseSettings {
  /** Null for the embedded database. */
  readonly databaseUrl: string | null;
  readonly dataDir: string;
  /** A restore goes to the very schema that is asked for, even if `public` has older data. */
  readonly isForRestore?: boolean;
}

/** Opens the database with its tables as they are. */
export async function openAsItIs({
  databaseUrl,
  dataDir,
  isForRestore,
}: DatabaseSettings): Promise<Database> {
  return databaseUrl === null
    ? (await import('./embedded.ts')).openEmbedded(dataDir)
    : openPostgres(databaseUrl, isForRestore);
}

/** The file is named after the migration, so that starts that keep failing do not fill the disk. */
async function backUpIfBehind(
  database: Database,
  dataDir: string,
  migrations: readonly Migration[],
): Promise<string | null> {
  const applied = await appliedNames(database.pool);
  const next = migrations.find(({ name }) => !applied.includes(name));
  if (applied.length === 0 || !next) return null;
  const file = join(dataDir, 'backups', `before-${next.name}.backup`);
  // If the folder cannot be made, saving says so in its own words.
  await mkdir(join(dataDir, 'backups'), { mode: 0o700 }).catch(() => undefined);
  await saveBackup(database, file, { migrations });
  return file;
}

/** Opens the database and brings its tables up to this release. */
export async function openDatabase(
  settings: DatabaseSettings,
  log?: Log,
  migrations = readMigrations(),
): Promise<Database> {
  const database = await openAsItIs(settings);
  try {
    if (database.isEmbedded) {
      const file = await backUpIfBehind(database, settings.dataDir, migrations);
      if (file !== null) log?.info({ file }, 'Saved a backup before migrating');
    }
    await migrate(database, migrations);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}
