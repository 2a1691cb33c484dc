import { type FileHandle, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { PoolClient } from 'pg';
import { asAdmin, type Caller } from '../accounts/caller.ts';
import { dump } from '../db/backup/dump.ts';
import type { Database } from '../db/database.ts';
import { newId } from '../support/ids.ts';
import type { Log } from '../support/log.ts';
import { Refusal } from '../support/refusal.ts';

// Nothing is dealt or written in a lobby, so it has no secrets.
const GAMES_IN_PLAY = `
  SELECT count(*)::int AS "gameCount", count(participants.player_id)::int AS "ownCount"
  FROM games LEFT JOIN participants ON game_id = games.id AND player_id = $1 AND has_seat
  WHERE ended_at IS NULL AND status <> 'LOBBY'`;

/**
 * Backups for admins, who may know no more of a live game than a spectator. A backup shows every
 * hand, so they get none while a game is in play, unless whoever runs the server allows it.
 */
export class BackupDownloads {
  private isBusy = false;

  constructor(
    private readonly database: Database,
    private readonly log: Log,
    private readonly isAllowedDuringPlay: boolean,
  ) {}

  /**
   * An open file that goes when it is closed. It is made whole before any of it is sent, because a
   * slow download must not hold the embedded database's only connection.
   */
  async make(caller: Caller | null): Promise<FileHandle> {
    const adminId = asAdmin(caller).playerId;
    if (this.isBusy) throw new Refusal('CONFLICT', 'A backup is being made. Try again after it.');
    this.isBusy = true;
    try {
      const file = await this.spool((client) => this.guardSecrets(client, adminId));
      this.log.info({ adminId }, 'An admin downloaded a backup');
      return file;
    } finally {
      this.isBusy = false;
    }
  }

  /** The file loses its name before anything is written, so not even a kill leaves it behind. */
  private async spool(check: (client: PoolClient) => Promise<void>): Promise<FileHandle> {
    const path = join(tmpdir(), `recall-night-backup-${newId()}`);
    const writing = await open(path, 'wx', 0o600);
    let reading: FileHandle | undefined;
    try {
      reading = await open(path).finally(() => rm(path));
      await dump(this.database, writing.createWriteStream(), { check });
      return reading;
    } catch (error) {
      await Promise.all([writing.close(), reading?.close()]);
      throw error;
    }
  }

  private async guardSecrets(client: PoolClient, adminId: string): Promise<void> {
    type Counts = { gameCount: number; ownCount: number };
    const { rows } = await client.query<Counts>(GAMES_IN_PLAY, [adminId]);
    const { gameCount = 0, ownCount = 0 } = rows[0] ?? {};
    if (ownCount > 0) {
      throw new Refusal(
        'CONFLICT',
        'You have a seat in a game that is in play, and a backup would show you its secrets. Download one when it has ended.',
      );
    }
    if (gameCount > 0 && !this.isAllowedDuringPlay) {
      throw new Refusal(
        'CONFLICT',
        `${gameCount === 1 ? 'A game is' : `${gameCount} games are`} in play or paused, and a backup would show every hand. Wait until play ends, or have the server started with --backups-during-play.`,
      );
    }
  }
}
