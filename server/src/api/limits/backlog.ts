import type { Clock } from '../../support/clock.ts';
import { Refusal } from '../../support/refusal.ts';
import { MAX_CALLER_BACKLOG, MAX_SERVER_BACKLOG } from './limits.ts';
import type { Requester } from './rates.ts';

/** Large requests and replies may fill this much. The rest stays free for small ones, such as moves. */
const SHARE_FOR_LARGE = 7 / 8;
/** A client that has kept the server waiting for longer gives way to a new large reply. */
const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;

/** The memory that one request, reply or connection takes up. */
export interface Hold {
  readonly owner: string;
  bytes: number;
}

interface Waiting {
  readonly since: number;
  readonly disconnect: () => void;
}

export function ownerOf({ caller, address }: Requester): string {
  return caller?.playerId ?? address;
}

/** Bounds what uploads, replies being built and replies left unread take up, on every transport. */
export class Backlog {
  bytes = 0;
  private readonly bytesByOwner = new Map<string, number>();
  /** The holds that wait for their client, the longest waiting first. */
  private readonly waiting = new Map<Hold, Waiting>();

  constructor(private readonly clock: Clock) {}

  /** For what can still be refused. A refusal leaves the hold as it was. */
  grow(hold: Hold, bytes: number): Refusal | null {
    const before = hold.bytes;
    this.resize(hold, bytes);
    if (this.makeRoom(hold, SHARE_FOR_LARGE, this.clock.now() - PATIENCE_MS)) return null;
    const message = this.isOwnerPast(hold, SHARE_FOR_LARGE)
      ? `Your requests and replies under way may take up ${MAX_CALLER_BACKLOG.name}. Read those, and try again.`
      : 'The server is busy with other large requests. Try again in a moment.';
    this.resize(hold, Math.min(before, hold.bytes));
    return new Refusal('RATE_LIMITED', message, { retryAfterMs: RETRY_MS });
  }

  /** For what has been sent. Past a limit, the clients that have been slowest are disconnected. */
  leaveUnread(hold: Hold, bytes: number, disconnect: () => void): void {
    this.resize(hold, bytes);
    this.waitForClient(hold, disconnect);
    this.makeRoom(hold, 1, Infinity);
  }

  waitForClient(hold: Hold, disconnect: () => void): void {
    if (!this.waiting.has(hold)) this.waiting.set(hold, { since: this.clock.now(), disconnect });
  }

  stopWaiting(hold: Hold): void {
    this.waiting.delete(hold);
  }

  release(hold: Hold): void {
    this.stopWaiting(hold);
    this.resize(hold, 0);
  }

  private resize(hold: Hold, bytes: number): void {
    const owned = (this.bytesByOwner.get(hold.owner) ?? 0) + bytes - hold.bytes;
    if (owned > 0) this.bytesByOwner.set(hold.owner, owned);
    else this.bytesByOwner.delete(hold.owner);
    this.bytes += bytes - hold.bytes;
    hold.bytes = bytes;
  }

  private isOwnerPast({ owner }: Hold, share: number): boolean {
    return (this.bytesByOwner.get(owner) ?? 0) > MAX_CALLER_BACKLOG.bytes * share;
  }

  /** Disconnects those who have been waited for since before `since`, until there is room. */
  private makeRoom(hold: Hold, share: number, since: number): boolean {
    const isFull = (): boolean =>
      this.isOwnerPast(hold, share) || this.bytes > MAX_SERVER_BACKLOG.bytes * share;
    for (const [other, waiting] of this.waiting) {
      if (!isFull() || waiting.since >= since) break;
      // A caller who is past their own limit takes room from nobody else.
      if (other.owner !== hold.owner && this.isOwnerPast(hold, share)) continue;
      this.release(other);
      waiting.disconnect();
    }
    return !isFull();
  }
}
