import type { Bus } from '../../db/bus.ts';
import type { Cancel, Clock } from '../../support/clock.ts';
import { newId } from '../../support/ids.ts';
import type { Log } from '../../support/log.ts';
import type { PresenceRow, PresenceStore } from './presence-store.ts';

/** The key lists game ids, joined by commas. */
export const PRESENCE_TOPIC = 'presence';

/** Whoever is back within this time, as after a reload, was never gone. */
const RECONNECT_MS = 10_000;
/** Shorter for a host without whom the game pauses, as timers run until it does. */
export const HOST_RECONNECT_MS = 2000;
export const HEARTBEAT_MS = 5000;
/** An instance that is silent for this long is dead. Its players have as long to find another. */
const SILENT_MS = 25_000;
/** A longer gap between two heartbeats means that this instance, or the database, stood still. */
const MAX_GAP_MS = 12_000;
/** So that a notice stays under the 8,000 bytes of a NOTIFY. */
const GAMES_IN_A_NOTICE = 250;

/** Ends a stream. Its follower is gone unless they are back within `reconnectMs`. */
export type Release = (reconnectMs?: number) => void;

interface Follower {
  readonly row: PresenceRow;
  streamCount: number;
  cancelLeaving: Cancel | null;
}

/**
 * Tells the database who follows games on this instance, by whatever transport. A follower counts as
 * connected until some running instance says otherwise, so downtime alone disconnects nobody.
 */
export class Followers {
  private readonly instanceId = newId();
  private readonly followers = new Map<string, Follower>();
  private readonly unsaved = new Map<string, PresenceRow>();
  private nextSave: Promise<void> | null = null;
  private lastSave: Promise<void> = Promise.resolve();
  private isHeartbeatDue = false;
  private lastHeartbeatAt: number;
  private runningSince: number;
  private isStopped = false;

  constructor(
    private readonly store: PresenceStore,
    private readonly bus: Bus,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.lastHeartbeatAt = this.runningSince = clock.now();
  }

  /** Resolves once every instance can know. Gives what to call when the stream ends. */
  async add(gameId: string, playerId: string): Promise<Release> {
    const key = `${gameId} ${playerId}`;
    const row = { gameId, playerId, leftAt: null };
    if (!this.followers.has(key)) this.unsaved.set(key, row);
    const follower = this.followers.get(key) ?? { row, streamCount: 0, cancelLeaving: null };
    this.followers.set(key, follower);
    follower.streamCount++;
    follower.cancelLeaving?.();
    const release: Release = (reconnectMs = RECONNECT_MS) =>
      this.release(key, follower, reconnectMs);
    await this.save().catch((error: unknown) => {
      release();
      throw error;
    });
    return release;
  }

  /** Shows that this instance lives, and disconnects the followers of those that do not. */
  async heartbeat(): Promise<void> {
    const { store, instanceId } = this;
    this.isHeartbeatDue = this.followers.size > 0;
    await this.save();
    const hasSilent = await store.hasSilent(instanceId, SILENT_MS);
    const now = this.clock.now();
    if (now - this.lastHeartbeatAt > MAX_GAP_MS) this.runningSince = now;
    this.lastHeartbeatAt = now;
    // After a restart or an outage, players and other instances first get their time to come back.
    if (hasSilent && now - this.runningSince >= SILENT_MS)
      this.announce(await store.dropSilent(instanceId, SILENT_MS));
  }

  /** Its followers stay connected, as they will be looking for the next instance. */
  async stop(): Promise<void> {
    this.isStopped = true;
    for (const follower of this.followers.values()) follower.cancelLeaving?.();
    await this.lastSave;
  }

  private release(key: string, follower: Follower, reconnectMs: number): void {
    if (--follower.streamCount > 0 || this.isStopped) return;
    const leftAt = this.clock.now();
    follower.cancelLeaving = this.clock.after(reconnectMs, () => {
      this.followers.delete(key);
      this.unsaved.set(key, { ...follower.row, leftAt });
      // The next heartbeat tries again.
      return this.save().catch((err: unknown) => this.log.warn({ err }, 'Presence was not saved'));
    });
  }

  /** One write at a time, which takes all that has gathered meanwhile. */
  private save(): Promise<void> {
    if (!this.nextSave) {
      this.nextSave = this.lastSave.then(() => {
        this.nextSave = null;
        return this.write();
      });
      this.lastSave = this.nextSave.catch(() => undefined);
    }
    return this.nextSave;
  }

  private async write(): Promise<void> {
    const { store, instanceId, unsaved } = this;
    if (unsaved.size === 0 && !this.isHeartbeatDue) return;
    this.isHeartbeatDue = false;
    let saving = new Map(unsaved);
    while (!(await store.renew(instanceId, [...saving.values()]))) {
      // This instance is new, or was taken for dead and its followers for gone.
      for (const [key, { row }] of this.followers) unsaved.set(key, row);
      await store.enlist(instanceId);
      saving = new Map(unsaved);
    }
    for (const [key, row] of saving) if (unsaved.get(key) === row) unsaved.delete(key);
    this.announce([...saving.values()].map(({ gameId }) => gameId));
  }

  private announce(gameIds: readonly string[]): void {
    const ids = [...new Set(gameIds)];
    while (ids.length > 0)
      this.bus.publish(PRESENCE_TOPIC, ids.splice(0, GAMES_IN_A_NOTICE).join());
  }
}
