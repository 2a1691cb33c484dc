import { access, constants, mkdir, stat } from 'node:fs/promises';
import type { Cancel, Clock } from '../../support/clock.ts';
import type { Log } from '../../support/log.ts';
import { isDiskFull, isOutage } from '../../support/outage.ts';
import { fileProblem, UserError } from '../../support/user-error.ts';
import { type Database, readWriteCount } from '../database.ts';
import { removeAbandonedDrafts } from './drafts.ts';
import { checkBackup } from './fingerprint.ts';
import { noteLastPlace } from './last-place.ts';
import { saveBackup } from './save.ts';
import { BackupSeries, type SavedBackup } from './series.ts';

const CHECK_MS = 60_000;
const DAY_MS = 24 * 60 * 60 * 1000;
/** The day's backup is brought up to date no sooner than this, nor than 100 times what it took. */
const SHORTEST_GAP_MS = 10 * 60_000;
const GAP_PER_MS_OF_WORK = 100;
/** A backup at a stop is given up after this, well before the stop itself would be. */
const STOP_LIMIT_MS = 6000;

const USE = `
  SELECT EXISTS (SELECT FROM players) AS "isUsed",
    EXISTS (SELECT FROM games WHERE ended_at IS NULL AND status = 'PLAYING') AS "isInPlay"`;

export interface LastBackup extends SavedBackup {
  readonly takenAt: Date;
}

export interface BackupStatus {
  readonly folder: string;
  readonly last: LastBackup | null;
  /** Why the last try failed, until one succeeds. */
  readonly problem: string | null;
}

export interface AutomaticBackupParts {
  readonly database: Database;
  readonly clock: Clock;
  readonly log: Log;
  readonly folder: string;
  readonly dataDir: string;
  /** Whether to go ahead once games have been in play for a day on end. */
  readonly isAllowedDuringPlay: boolean;
}

function describeFailure(error: unknown, folder: string): string {
  if (error instanceof UserError) return error.message;
  if (isDiskFull(error)) return 'The disk is full.';
  if (isOutage(error)) return 'The database did not answer.';
  if (!(error instanceof Error)) return 'The log has the reason.';
  return 'syscall' in error
    ? `Cannot use the folder ${folder}: ${fileProblem(error)}.`
    : `The database could not be read: ${error.message}.`;
}

/**
 * Keeps one backup of each day on which something changed. It is written again after later changes
 * and at a stop, as a laptop is closed when the evening ends, and not when the day does.
 */
export class AutomaticBackups {
  private last: (LastBackup & { readonly fingerprint: string }) | null = null;
  private problem: string | null = null;
  private savedWriteCount: number | null = null;
  private nextAt = 0;
  private heldUpSince: number | null = null;
  private working: Promise<void> = Promise.resolve();
  private firstLook = this.working;
  private cancelChecks: Cancel | null = null;
  private readonly givingUp = new AbortController();

  constructor(private readonly parts: AutomaticBackupParts) {}

  get folder(): string {
    return this.parts.folder;
  }

  /** A folder that cannot be used is a warning, and no reason to call off a game night. */
  start(): void {
    this.firstLook = this.inTurn(() => this.openSeries());
    this.cancelChecks = this.parts.clock.every(CHECK_MS, () =>
      this.parts.clock.now() < this.nextAt ? undefined : this.inTurn(() => this.backUpIfDue()),
    );
  }

  async stop(): Promise<void> {
    this.cancelChecks?.();
    const limit = setTimeout(() => this.givingUp.abort(), STOP_LIMIT_MS);
    await this.inTurn(() => this.backUpIfDue());
    clearTimeout(limit);
  }

  async status(): Promise<BackupStatus> {
    await this.firstLook;
    return { folder: this.folder, last: this.last, problem: this.problem };
  }

  private inTurn(work: () => Promise<unknown>): Promise<void> {
    return (this.working = this.working.then(work).then(
      () => undefined,
      (error: unknown) => this.warn(error),
    ));
  }

  private warn(error: unknown): void {
    const { clock, log, folder } = this.parts;
    if (this.givingUp.signal.aborted) return log.warn('There was no time for a backup at the stop');
    this.problem = describeFailure(error, folder);
    this.savedWriteCount = null;
    this.nextAt = clock.now() + SHORTEST_GAP_MS;
    log.warn({ problem: this.problem }, 'The automatic backup failed');
  }

  /** Looks at the folder afresh each time, as people and sync programs change it too. */
  private async openSeries(): Promise<BackupSeries> {
    const { database, folder } = this.parts;
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await access(folder, constants.W_OK);
    await removeAbandonedDrafts(folder);
    const series = await BackupSeries.of(database, folder);
    const newest = await series.newest();
    if (newest?.file !== this.last?.file || newest?.bytes !== this.last?.bytes) {
      const checked =
        newest && (await checkBackup(newest.file, this.givingUp.signal).catch(() => null));
      this.last = checked && {
        ...newest,
        takenAt: new Date(checked.header.createdAt),
        fingerprint: checked.fingerprint,
      };
      this.savedWriteCount = null;
      await this.noteLast();
    }
    return series;
  }

  private async noteLast(): Promise<void> {
    const { database, dataDir } = this.parts;
    if (this.last && database.isEmbedded) await noteLastPlace(dataDir, this.last.file);
  }

  private async backUpIfDue(): Promise<void> {
    const { database, clock } = this.parts;
    const series = await this.openSeries();
    const writeCount = await readWriteCount(database);
    if (writeCount === this.savedWriteCount || !(await this.isGoodTime())) return;
    const startedAt = clock.now();
    await this.backUp(series, startedAt);
    const gapMs = Math.max(SHORTEST_GAP_MS, (clock.now() - startedAt) * GAP_PER_MS_OF_WORK);
    this.nextAt = startedAt + Math.min(DAY_MS, gapMs);
    this.savedWriteCount = writeCount;
    this.problem = this.heldUpSince = null;
  }

  /** A paused game is no hindrance: it has no timer to hold up, and may stay paused for a day. */
  private async isGoodTime(): Promise<boolean> {
    const { database, clock, isAllowedDuringPlay } = this.parts;
    const [use] = (await database.pool.query<{ isUsed: boolean; isInPlay: boolean }>(USE)).rows;
    if (!use?.isUsed) {
      this.problem = null;
      return false;
    }
    if (!use.isInPlay) return true;
    this.heldUpSince ??= clock.now();
    if (clock.now() - this.heldUpSince <= DAY_MS) return false;
    if (isAllowedDuringPlay) return true;
    // Not as a failure, which would put off the next look for a break between games.
    this.problem =
      'Games have been in play for a day on end. Start the server with --backups-during-play to back up regardless.';
    return false;
  }

  private async backUp(series: BackupSeries, time: number): Promise<void> {
    const { database, log } = this.parts;
    const { signal } = this.givingUp;
    const file = series.fileAt(time);
    const takenAt = new Date(time);
    let fingerprint = '';
    await saveBackup(database, file, {
      createdAt: takenAt,
      signal,
      isWanted: async (draft) => {
        ({ fingerprint } = await checkBackup(draft, signal));
        return fingerprint !== this.last?.fingerprint;
      },
    });
    if (fingerprint === this.last?.fingerprint) return;
    this.last = { file, bytes: (await stat(file)).size, takenAt, fingerprint };
    log.info({ file }, 'Saved a backup');
    await this.noteLast();
    await series.removeOld(file);
  }
}
