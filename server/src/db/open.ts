import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../support/log.ts';
import { rescueAdvice } from './backup/rescue.ts';
import { saveBackup } from './backup/save.ts';
import { defaultBackupDir } from './backup/series.ts';
import type { Database } from './database.ts';
import { DamagedFolder } from './errors.ts';
import { appliedNames, migrate, type Migration, readMigrations } from './migrate.ts';
import { openPostgres } from './postgres.ts';

export interface DatabaseSettings {
  /** Null for the embedded database. */
  readonly databaseUrl: string | null;
  readonly dataDir: string;
  /** A restore goes to the very schema that is asked for, even if `public` has older data. */
  readonly isForRestore?: boolean;
  /** Where the automatic backups go, if not in the data folder. */
  readonly backupDir?: string | null;
}

async function openEmbedded(
  { dataDir, backupDir }: DatabaseSettings,
  log?: Log,
): Promise<Database> {
  try {
    return await (await import('./embedded/open.ts')).openEmbedded(dataDir, log);
  } catch (error) {
    if (!(error instanceof DamagedFolder)) throw error;
    throw new DamagedFolder(error.folder, error.reason, await rescueAdvice(dataDir, backupDir));
  }
}

/** Opens the database with its tables as they are. */
export function openAsItIs(settings: DatabaseSettings, log?: Log): Promise<Database> {
  const { databaseUrl, isForRestore } = settings;
  return databaseUrl === null
    ? openEmbedded(settings, log)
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
  const file = join(defaultBackupDir(dataDir), `before-${next.name}.backup`);
  // If the folder cannot be made, saving says so in its own words.
  await mkdir(defaultBackupDir(dataDir), { mode: 0o700 }).catch(() => undefined);
  await saveBackup(database, file, { migrations });
  return file;
}

/** Opens the database and brings its tables up to this release. */
export async function openDatabase(
  settings: DatabaseSettings,
  log?: Log,
  migrations = readMigrations(),
): Promise<Database> {
  const database = await openAsItIs(settings, log);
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
