import { type Caller, signedIn } from '../../accounts/caller.ts';
import type { Bus } from '../../db/bus.ts';
import type { PrismaClient } from '../../db/database.ts';
import { ACCESS_TOPIC } from '../../lobby/league-access.ts';
import type { Clock } from '../../support/clock.ts';
import { notFound, type Refusal } from '../../support/refusal.ts';
import type { Locked, SnapshotCache } from './cache.ts';
import type { MemberRole } from './rows.ts';
import { LeagueView } from './view.ts';

/** The league that a request is about, and what to say if the caller may not know of it. */
export interface Target {
  readonly leagueId: string | undefined;
  readonly hidden: Refusal;
}

export interface Change extends Locked {
  readonly view: LeagueView;
  readonly caller: Caller;
  readonly now: number;
  /** Call it when someone gains or loses a role. */
  readonly changeAccess: () => void;
}

type Work<T> = (change: Change) => Promise<T>;

export interface Changed<T> {
  /** The league after the change. */
  readonly view: LeagueView;
  readonly value: T;
}

export function theLeague(leagueId: string, field = 'leagueId'): Target {
  return { leagueId, hidden: notFound('league', field) };
}

export async function leagueOf(
  row: Promise<{ leagueId: string } | null>,
  what: string,
  field: string,
): Promise<Target> {
  return { leagueId: (await row)?.leagueId, hidden: notFound(what, field) };
}

/** For what another request may have taken away in the meantime. */
export function found<T>(item: T | null | undefined, what: string, field = 'id'): T {
  if (item === null || item === undefined) throw notFound(what, field);
  return item;
}

/** The one way to read or change a league on someone's behalf. */
export class LeagueTransactions {
  constructor(
    readonly prisma: PrismaClient,
    readonly bus: Bus,
    readonly clock: Clock,
    readonly cache: SnapshotCache,
  ) {}

  /** Checks no rights. */
  async look(caller: Caller | null, { leagueId, hidden }: Target): Promise<LeagueView> {
    const snapshot = leagueId === undefined ? null : await this.cache.read(leagueId);
    if (!snapshot) throw hidden;
    return new LeagueView(snapshot, caller);
  }

  /** `role` is null where a code, which `work` checks, stands in for one. */
  async commit<T>(
    someone: Caller | null,
    target: Target,
    role: MemberRole | null,
    work: Work<T>,
  ): Promise<T> {
    const caller = signedIn(someone);
    const check = (view: LeagueView): LeagueView => {
      if (role) view.require(role, target.hidden);
      return view;
    };
    // Also before the lock, so that a stranger never holds it.
    const { id } = check(await this.look(caller, target)).snapshot.league;
    let isAccessChanged = false;
    const changeAccess = (): void => void (isAccessChanged = true);
    const outcome = await this.cache.change(id, (locked) =>
      work({
        ...locked,
        caller,
        now: this.clock.now(),
        changeAccess,
        view: check(new LeagueView(locked.snapshot, caller)),
      }),
    );
    if (!outcome) throw target.hidden;
    if (isAccessChanged) this.bus.publish(ACCESS_TOPIC, id);
    return outcome.value;
  }

  /** `commit`, and then the league as it has become. */
  async change<T>(
    caller: Caller | null,
    target: Target,
    role: MemberRole | null,
    work: Work<T>,
  ): Promise<Changed<T>> {
    const value = await this.commit(caller, target, role, work);
    return { value, view: await this.look(caller, target) };
  }

  /** A change that only organisers may make. */
  organise<T>(caller: Caller | null, target: Target, work: Work<T>): Promise<Changed<T>> {
    return this.change(caller, target, 'ORGANISER', work);
  }
}
