import type { Caller } from '../../accounts/caller.ts';
import { PLAYER_TOPIC } from '../../accounts/players.ts';
import type { Services } from '../../services.ts';
import type { Cancel } from '../../support/clock.ts';

/** How often tokens are checked, to catch an expiry or a lost notice. */
const RECHECK_MS = 30_000;
const RETRY_MS = 1000;

/** The identity of one open socket or event stream. */
export interface Session {
  caller: Caller | null;
  /** Set while the token is being checked again. Operations wait for it. */
  checking: Promise<void> | null;
  end(): void;
}

/** Checks the tokens of lasting connections again, and closes those whose token has ended. */
export class Sessions {
  private readonly byPlayer = new Map<string, Set<Session>>();
  /** Those that could not be checked, as the database was away. */
  private readonly unchecked = new Set<Session>();
  private readonly stops: Cancel[];

  constructor(private readonly services: Services) {
    const recheckAll = (): Promise<void> =>
      this.recheck([...new Set([...this.byPlayer.values()].flatMap((set) => [...set]))]);
    this.stops = [
      services.clock.every(RECHECK_MS, recheckAll),
      services.clock.every(RETRY_MS, () => {
        const sessions = [...this.unchecked];
        this.unchecked.clear();
        return this.recheck(sessions);
      }),
      services.bus.on(PLAYER_TOPIC, (playerId) => {
        void (playerId === null
          ? recheckAll()
          : this.recheck([...(this.byPlayer.get(playerId) ?? [])]));
      }),
    ];
  }

  /** Returns the way to take the session off the list again. */
  add(session: Session, { playerId, grant }: Caller): Cancel {
    // A key's players stop when its owner revokes it or is disabled.
    const ids = grant ? [playerId, grant.ownerId] : [playerId];
    for (const id of ids) this.byPlayer.set(id, (this.byPlayer.get(id) ?? new Set()).add(session));
    return () => {
      for (const id of ids) {
        const sessions = this.byPlayer.get(id);
        if (sessions?.delete(session) && sessions.size === 0) this.byPlayer.delete(id);
      }
    };
  }

  stop(): void {
    for (const stop of this.stops) stop();
  }

  /** Checks the token again. The socket's later operations wait, so they keep their order. */
  refresh(session: Session): Promise<void> {
    const checking: Promise<void> = this.check(session).then(() => {
      if (session.checking === checking) session.checking = null;
    });
    return (session.checking = checking);
  }

  private async recheck(sessions: readonly Session[]): Promise<void> {
    await Promise.all(sessions.map((session) => this.refresh(session)));
  }

  private async check(session: Session): Promise<void> {
    const known = session.caller;
    if (!known) return;
    const caller = await this.services.tokens.callerFor(known.tokenHash).catch(() => {
      this.unchecked.add(session);
      return known;
    });
    if (session.caller) session.caller = caller;
    // A subscription keeps the caller that opened it, so a former admin has to connect again.
    if (!caller || (known.isAdmin && !caller.isAdmin)) session.end();
  }
}
