import type { Clock } from '../../support/clock.ts';
import { hasEnded } from '../rules/seats.ts';
import { LiveGame, type ModuleOf } from './live-game.ts';
import type { PresenceStore } from './presence-store.ts';

/** A game that nobody follows leaves memory after this long. The poll brings it back when due. */
const KEEP_MS = 60_000;

export interface GameCacheParts {
  readonly clock: Clock;
  readonly presenceStore: PresenceStore;
  readonly moduleOf: ModuleOf;
  /** Called for a loaded game after each task that succeeded. */
  readonly afterTask: (game: LiveGame) => void;
}

/** The games in this instance's memory. Each runs one task at a time. */
export class GameCache {
  private readonly games = new Map<string, LiveGame>();

  constructor(private readonly parts: GameCacheParts) {}

  get all(): LiveGame[] {
    return [...this.games.values()];
  }

  get(id: string): LiveGame | undefined {
    return this.games.get(id);
  }

  /** Runs the task in the game's turn. The game may not be loaded yet, or may not exist. */
  async run<T>(id: string, task: (game: LiveGame) => Promise<T>): Promise<T> {
    const { clock, presenceStore, moduleOf, afterTask } = this.parts;
    const game = this.games.get(id) ?? new LiveGame(id, moduleOf);
    this.games.set(id, game);
    game.lastUsedAt = clock.now();
    try {
      const result = await game.queue.run(() =>
        game.isLoaded ? task(game) : game.refreshPresence(presenceStore).then(() => task(game)),
      );
      if (game.isLoaded) afterTask(game);
      return result;
    } finally {
      if (game.queue.pending === 0 && (!game.isLoaded || hasEnded(game.state))) this.evict(game);
    }
  }

  evictUnused(): void {
    const now = this.parts.clock.now();
    for (const game of this.games.values()) {
      const isInUse = game.subscribers.size > 0 || game.queue.pending > 0;
      if (!isInUse && now - game.lastUsedAt > KEEP_MS) this.evict(game);
    }
  }

  private evict(game: LiveGame): void {
    game.timer?.cancel();
    if (this.games.get(game.id) === game) this.games.delete(game.id);
  }
}
