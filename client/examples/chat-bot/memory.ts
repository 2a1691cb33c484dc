import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { Place, User } from './chat.ts';

export interface SavedPlayer extends User {
  readonly playerId: string;
  /** The private message that shows the card that they hold. */
  card?: { readonly text: string; readonly messageId: string };
}

export interface SavedTable {
  readonly channel: string;
  gameId: string;
  readonly players: SavedPlayer[];
  /** The last event that the channel has been told. */
  seq: number;
  /** Set once the game has ended: until when its rematch is waited for. */
  rematchUntil?: number;
}

export interface Removal {
  readonly place: Place;
  readonly messageId: string;
  readonly at: number;
}

/** What the bot must still know after a restart. The server keeps the games, and no token is stored. */
export class Memory {
  readonly tables: Set<SavedTable>;
  readonly removals: Set<Removal>;

  constructor(private readonly path: string) {
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '{}';
    const saved = JSON.parse(text) as { tables?: SavedTable[]; removals?: Removal[] };
    this.tables = new Set(saved.tables);
    this.removals = new Set(saved.removals);
  }

  /** By a rename, so that a crash leaves the old file or the new one, and never half of one. */
  save(): void {
    const text = JSON.stringify({ tables: [...this.tables], removals: [...this.removals] });
    writeFileSync(`${this.path}.new`, text, { mode: 0o600 });
    renameSync(`${this.path}.new`, this.path);
  }
}
