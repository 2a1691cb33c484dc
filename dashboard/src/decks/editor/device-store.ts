import { readStored, storedKeys, writeStored } from '@/api/storage.ts';
import { blankRow } from './rows.ts';
import { isEmpty, type Unsaved } from './unsaved.ts';

function parse(text: string | null): Unsaved | null {
  try {
    const value = JSON.parse(text ?? '') as Unsaved;
    return [value.rows, value.conflicts, value.pastes].every(Array.isArray) ? value : null;
  } catch {
    return null;
  }
}

/** One player's unsaved edits to one deck. Each tab has a key of its own, so none wipes another's. */
export class DeviceStore {
  private readonly prefix: string;
  private readonly key: string;
  private taken: readonly string[] = [];

  constructor(playerId: string, deckId: string) {
    this.prefix = `recall-night.unsaved.${playerId}.${deckId}.`;
    this.key = this.prefix + blankRow().id;
  }

  /** What earlier pages left. It stays stored until the next `keep` has taken its place. */
  takeOver(): Unsaved[] {
    this.taken = storedKeys(this.prefix);
    return this.taken.flatMap((key) => parse(readStored(key)) ?? []);
  }

  /** Returns false if the browser has no room, or stores nothing. */
  keep(unsaved: Unsaved): boolean {
    if (!writeStored(this.key, isEmpty(unsaved) ? null : JSON.stringify(unsaved))) return false;
    for (const key of this.taken) writeStored(key, null);
    this.taken = [];
    return true;
  }
}
