import { type KeyPlayer, type RecallNight, RecallNightError } from 'recall-night-client';
import type { User } from './chat.ts';

const MAX_NAME_LENGTH = 30;

/** The key's player for each chat user. None of them opens a socket. */
export class Players {
  private readonly known = new Map<string, { name: string; client: KeyPlayer }>();

  constructor(private readonly key: RecallNight) {}

  /** Runs `task` as the user, and once more with a new token if theirs has ended. */
  async as<T>(user: User, task: (player: KeyPlayer) => Promise<T>): Promise<T> {
    const known = this.known.get(user.id);
    try {
      if (known?.name === user.name) return await task(known.client);
    } catch (error) {
      if (!(error instanceof RecallNightError && error.code === 'UNAUTHENTICATED')) throw error;
    }
    const name = [...user.name].slice(0, MAX_NAME_LENGTH).join('');
    const client = await this.key.signInKeyPlayer(user.id, name);
    this.known.set(user.id, { name: user.name, client });
    return task(client);
  }
}
