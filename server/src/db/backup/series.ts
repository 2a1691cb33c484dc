import { readdir, rm, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DateTime } from 'luxon';
import { type Database, readDatabaseId } from '../database.ts';

const DAYS_KEPT = 7;
const WEEKS_KEPT = 5;
const DAILY_NAME = /^recall-night-(\d{4}-\d\d-\d\d)-([0-9a-f]{8})\.backup$/;

export interface SavedBackup {
  readonly file: string;
  readonly bytes: number;
}

/** The data folder's own place for backups. Those from before a migration always lie here. */
export function defaultBackupDir(dataDir: string): string {
  return join(dataDir, 'backups');
}

/** The id of the database that a daily backup is of. Undefined for a file of any other name. */
export function databaseIdIn(file: string): string | undefined {
  return DAILY_NAME.exec(basename(file))?.[2];
}

/**
 * The last seven days, and the last day of each of the last five weeks. Only days with a backup
 * count, so a club that takes the summer off loses none.
 */
export function daysToKeep(days: readonly string[]): Set<string> {
  const oldestFirst = days.toSorted();
  const weekOf = (day: string): string => DateTime.fromISO(day).toFormat('kkkk-WW');
  const lastOfWeeks = new Map(oldestFirst.map((day) => [weekOf(day), day]));
  return new Set([
    ...oldestFirst.slice(-DAYS_KEPT),
    ...[...lastOfWeeks.values()].slice(-WEEKS_KEPT),
  ]);
}

/**
 * One database's daily backups in a folder. Their names hold that database's id, so that a new or
 * restored database never replaces or removes another's.
 */
export class BackupSeries {
  private constructor(
    private readonly folder: string,
    private readonly databaseId: string,
  ) {}

  static async of(database: Database, folder: string): Promise<BackupSeries> {
    return new BackupSeries(folder, await readDatabaseId(database));
  }

  /** By the calendar of this machine. */
  fileAt(time: number): string {
    return this.fileOn(DateTime.fromMillis(time).toFormat('yyyy-MM-dd', { locale: 'en' }));
  }

  async newest(): Promise<SavedBackup | null> {
    const day = (await this.days()).at(-1);
    if (day === undefined) return null;
    const file = this.fileOn(day);
    return { file, bytes: (await stat(file)).size };
  }

  /** `spared` stays whatever its day, in case the clock was once set far ahead. */
  async removeOld(spared: string): Promise<void> {
    const days = await this.days();
    const kept = daysToKeep(days);
    for (const file of days.filter((day) => !kept.has(day)).map((day) => this.fileOn(day))) {
      if (file !== spared) await rm(file, { force: true });
    }
  }

  private fileOn(day: string): string {
    return join(this.folder, `recall-night-${day}-${this.databaseId}.backup`);
  }

  private async days(): Promise<string[]> {
    const matches = (await readdir(this.folder)).map((name) => DAILY_NAME.exec(name) ?? []);
    return matches.flatMap(([, day, id]) => (day && id === this.databaseId ? [day] : [])).sort();
  }
}
