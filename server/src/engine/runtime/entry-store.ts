import type { Database } from '../../db/database.ts';
import { standingEntries, takesEntries } from '../rules/entries.ts';
import type { SavedEntry } from '../rules/types.ts';
import type { LiveGame } from './live-game.ts';

const SAVE = `
  INSERT INTO entries (game_id, seat, seq, value) VALUES ($1, $2, $3, $4)
  ON CONFLICT (game_id, seat) DO UPDATE SET seq = excluded.seq, value = excluded.value`;

/** What seats have typed and not yet sent. It is never cached, as any instance may have saved it. */
export class EntryStore {
  constructor(private readonly database: Database) {}

  async save(gameId: string, { seat, seq, value }: SavedEntry): Promise<void> {
    await this.database.pool.query(SAVE, [gameId, seat, seq, JSON.stringify(value)]);
  }

  async readStanding({ id, module, state, log }: LiveGame): Promise<SavedEntry[]> {
    if (!takesEntries(module.rules, state)) return [];
    const { rows } = await this.database.pool.query<SavedEntry>(
      'SELECT seat, seq, value FROM entries WHERE game_id = $1',
      [id],
    );
    return standingEntries(module.rules, rows, log);
  }

  /** Only tidies up: the log has already outdated them, so a failure does no harm. */
  async removeBefore(gameId: string, seq: number): Promise<void> {
    await this.database.pool
      .query('DELETE FROM entries WHERE game_id = $1 AND seq < $2', [gameId, seq])
      .catch(() => undefined);
  }
}
