import { createReadStream, existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import type { ShowProgress } from '../db/backup/format.ts';
import type { Database } from '../db/database.ts';
import { DamagedFolder, FolderInUse } from '../db/errors.ts';
import type { DatabaseSettings } from '../db/open.ts';
import { isOutage } from '../support/outage.ts';
import { UserError } from '../support/user-error.ts';
import { addDatabaseOptions, type DatabaseOptions, databaseSettings, notEmpty } from './options.ts';
import { formatCount, progressMeter } from './progress.ts';

const STANDARD_STREAM = '-';

/** An exit, unlike death by a signal, lets a half-written file be removed. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}

type Work = (database: Database, showProgress: ShowProgress) => Promise<string>;

async function withProgress(database: Database, activity: string, work: Work): Promise<string> {
  const meter = progressMeter(activity);
  exitOnSignals();
  try {
    return await work(database, meter.show).finally(meter.end);
  } catch (error) {
    // Postgres gives each of its errors a severity, and the operating system names its call.
    const isExternal = error instanceof Error && ('severity' in error || 'syscall' in error);
    if (!isExternal && !isOutage(error)) throw error;
    throw new UserError(`${activity} failed: ${(error as Error).message}.`);
  }
}

async function withDatabase(
  settings: DatabaseSettings,
  activity: string,
  work: Work,
): Promise<void> {
  const { openAsItIs } = await import('../db/open.ts');
  const database = await openAsItIs(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new UserError(
      `The embedded database in ${settings.dataDir} is in use by a running Recall Night. Stop it first. While it runs, an admin can download a backup from the dashboard.`,
    );
  });
  try {
    // Standard output may be carrying the backup.
    console.error(await withProgress(database, activity, work));
  } finally {
    await database.close();
  }
}

async function backUp(file: string, options: DatabaseOptions): Promise<void> {
  const settings = databaseSettings(options);
  if (settings.databaseUrl === null && !existsSync(join(settings.dataDir, 'database'))) {
    throw new UserError(`There is no database in ${settings.dataDir}. Check --data-dir.`);
  }
  const isPiped = file === STANDARD_STREAM;
  if (isPiped && process.stdout.isTTY) {
    throw new UserError('A backup is not text. Name a file, or redirect the output.');
  }
  const { dump } = await import('../db/backup/dump.ts');
  const { rowCountOf } = await import('../db/backup/format.ts');
  const { saveBackup } = await import('../db/backup/save.ts');
  await withDatabase(settings, 'Backing up', async (database, showProgress) => {
    const header = isPiped
      ? await dump(database, process.stdout, { showProgress })
      : await saveBackup(database, file, { showProgress });
    const place = isPiped ? 'standard output' : file;
    return `Saved ${formatCount(rowCountOf(header))} rows from ${database.description} to ${place}.`;
  });
}

async function restoreFrom(
  file: string,
  options: DatabaseOptions & { timeZone?: string },
): Promise<void> {
  const { rowCountOf } = await import('../db/backup/format.ts');
  const { BackupReader } = await import('../db/backup/reader.ts');
  const { restore } = await import('../db/backup/restore.ts');
  const reader =
    file === STANDARD_STREAM
      ? new BackupReader(process.stdin, 'Standard input')
      : new BackupReader(createReadStream(file), file);
  // Read first, so that a wrong file leaves no new data folder behind.
  const header = await reader.header();
  const settings = { ...databaseSettings(options), isForRestore: true };
  const load: Work = async (database, showProgress) => {
    await restore(database, reader, header, { showProgress, timeZone: options.timeZone });
    return `Restored ${formatCount(rowCountOf(header))} rows, as of ${header.createdAt}, into ${database.description}.`;
  };
  try {
    await withDatabase(settings, 'Restoring', load);
  } catch (error) {
    if (!(error instanceof DamagedFolder)) throw error;
    const { replaceDamaged } = await import('../db/embedded/open.ts');
    const { result, keptAt } = await replaceDamaged(settings.dataDir, (database) =>
      withProgress(database, 'Restoring', load),
    );
    console.error(`${result} The damaged database is kept in ${keptAt}.`);
  }
}

export function backupCommand(): Command {
  return addDatabaseOptions(new Command('backup'))
    .description('save all the data to a file')
    .argument('<file>', 'replaced only once the backup is whole; - for standard output', notEmpty)
    .addHelpText(
      'after',
      '\nPostgreSQL may be in use meanwhile. For the embedded database, stop the server\nfirst, or download a backup from the Admin page of the dashboard.',
    )
    .action(backUp);
}

export function restoreCommand(): Command {
  return addDatabaseOptions(new Command('restore'))
    .description(
      'load a backup into an empty database of either kind, or in place of a damaged embedded one',
    )
    .argument('<file>', 'made by this release or an earlier one; - for standard input', notEmpty)
    .option(
      '--time-zone <zone>',
      'for a backup by 0.1.0: the time zone of its PostgreSQL',
      notEmpty,
    )
    .action(restoreFrom);
}
