import type { Infrastructure } from '../../db/infrastructure.ts';
import type { Cancel } from '../../support/clock.ts';
import { isOutage } from '../../support/outage.ts';
import { isHostPauseDue } from '../rules/host-pause.ts';
import { nextDue, nextExpiry } from '../rules/timers.ts';
import type { Arrivals } from './arrivals.ts';
import { MOVES_TOPIC } from './committer.ts';
import { type Followers, HEARTBEAT_MS, PRESENCE_TOPIC } from './followers.ts';
import type { GameCache } from './game-cache.ts';
import type { LiveGame } from './live-game.ts';
import type { LogStore } from './log-store.ts';
import type { PresenceStore } from './presence-store.ts';
import type { Referee } from './referee.ts';

const POLL_MS = 1000;

export interface SchedulerParts extends Infrastructure {
  readonly games: GameCache;
  readonly store: LogStore;
  readonly presenceStore: PresenceStore;
  readonly followers: Followers;
  readonly referee: Referee;
  readonly arrivals: Arrivals;
}

/** Does for games what no request asks for: fires their timers, and keeps up with other instances. */
export class Scheduler {
  private stops: Cancel[] = [];

  constructor(private readonly parts: SchedulerParts) {}

  private get isRunning(): boolean {
    return this.stops.length > 0;
  }

  start(): void {
    const { clock, bus, followers } = this.parts;
    this.stops = [
      clock.every(POLL_MS, () => this.poll()),
      // Reading it again covers a lost notice, and finds the hosts whose minute is over.
      clock.every(HEARTBEAT_MS, () =>
        followers.heartbeat().then(() => this.refreshPresence(), this.warnOfPresence),
      ),
      bus.on(PRESENCE_TOPIC, (list) => void this.refreshPresence(list?.split(','))),
      bus.on(MOVES_TOPIC, (list) => {
        for (const [id = '', seq] of list?.split(',').map((entry) => entry.split(':')) ?? []) {
          void this.catchUpTo(id, Number(seq));
        }
      }),
    ];
  }

  stop(): void {
    for (const stop of this.stops.splice(0)) stop();
    for (const game of this.parts.games.all) game.timer?.cancel();
  }

  /** What is past a deadline lets the moves that arrived before that deadline go first. */
  punctualMoves(gameId: string, asOf: number): Promise<void> | null {
    const game = this.parts.games.get(gameId);
    const expiry = game?.isLoaded ? nextExpiry(game.state) : asOf;
    return expiry <= asOf ? this.parts.arrivals.allBefore(gameId, expiry) : null;
  }

  /** Not for after a failure: a timer that fails would spin, so the poll tries it again instead. */
  setTimer(game: LiveGame): void {
    const { clock } = this.parts;
    const { rules } = game.module;
    const due = isHostPauseDue(rules, game.state, game.presence)
      ? { what: 'HOST_PAUSE', at: clock.caughtUpTo() }
      : nextDue(rules, game.state);
    // An earlier timer may stay: it finds nothing to do, and sets the next.
    if (!due || !this.isRunning || (game.timer && game.timer.at <= due.at)) return;
    game.timer?.cancel();
    // A move that came in time may still lie unread, so a deadline waits for the sockets to be read.
    const msLeft = (): number => due.at - (due.what === 'BOT' ? clock.now() : clock.caughtUpTo());
    const cancel = clock.after(msLeft(), () => {
      game.timer = null;
      return game.isLoaded && msLeft() > 0 ? this.setTimer(game) : this.runDue(game.id);
    });
    game.timer = { at: due.at, cancel };
  }

  private async runDue(id: string): Promise<void> {
    const { clock, referee } = this.parts;
    const asOf = clock.caughtUpTo();
    await this.punctualMoves(id, asOf);
    await this.inBackground(id, async (game) => {
      if (!game.isLoaded) await referee.catchUp(game);
      await referee.runDue(game, asOf);
    });
  }

  private async catchUpTo(id: string, seq: number): Promise<void> {
    if (!this.parts.games.get(id)) return;
    await this.inBackground(id, async (game) => {
      if (game.seq < seq) await this.parts.referee.catchUp(game);
    });
  }

  private async inBackground(
    gameId: string,
    task: (game: LiveGame) => Promise<void>,
  ): Promise<void> {
    if (!this.isRunning) return;
    await this.parts.games.run(gameId, task).catch((err: unknown) => {
      this.parts.log[isOutage(err) ? 'warn' : 'error'](
        { err, gameId },
        'A game could not be brought up to date',
      );
    });
  }

  /** Covers what timers and notices miss: a restart, a dead instance, a lost NOTIFY. */
  private async poll(): Promise<void> {
    const { clock, games, store, log } = this.parts;
    const now = clock.now();
    games.evictUnused();
    try {
      const ahead = await store.findAhead(games.all.filter((game) => game.subscribers.size > 0));
      const due = await store.findDue(now + POLL_MS);
      await Promise.all([
        ...ahead.map(({ id, seq }) => this.catchUpTo(id, seq)),
        ...due.map((id) => this.runDue(id)),
      ]);
    } catch (err) {
      log.warn({ err }, 'The database did not answer the poll');
    }
  }

  private async refreshPresence(gameIds?: readonly string[]): Promise<void> {
    const { games, presenceStore } = this.parts;
    const stale = gameIds?.flatMap((id) => games.get(id) ?? []) ?? games.all;
    const reads = stale.map(async (game) => {
      await game.refreshPresence(presenceStore);
      if (game.isLoaded && game.state.settings.pauseWithoutHost) this.setTimer(game);
    });
    await Promise.all(reads).catch(this.warnOfPresence);
  }

  private readonly warnOfPresence = (err: unknown): void =>
    this.parts.log.warn({ err }, 'Presence could not be brought up to date');
}
