import type { Caller } from '../../accounts/caller.ts';
import { batchedBy } from '../../support/batched.ts';
import { badInput } from '../../support/refusal.ts';
import { DAY_MS, dayAt } from '../calendar.ts';
import type { Standing } from '../figures/standings.ts';
import type { Night } from '../snapshot/rows.ts';
import {
  type Change,
  found,
  leagueOf,
  type LeagueTransactions,
  type Target,
} from '../snapshot/transactions.ts';
import { LeagueView, type Seen } from '../snapshot/view.ts';
import { knownTo, type NightState, readNightStates } from './night-state.ts';
import { takesPart } from './own-place.ts';

/** One or the other. */
export interface NightAddress {
  readonly id?: string | null;
  readonly code?: string | null;
}

export interface NightChange extends Change {
  readonly night: Night;
  readonly nightState: NightState;
}

export interface SeenNight extends Seen<Night> {
  readonly isByCode?: boolean;
  /** Set once it has been read for an answer, which then reads it no second time. */
  readonly nightState?: NightState;
}

/** For the next step of a change, after one that wrote to the night. */
export async function readAgain(change: NightChange): Promise<NightChange> {
  const [nightState] = await readNightStates(change.tx, [change.night.id]);
  return { ...change, nightState: found(nightState, 'night') };
}

export async function markPresent(
  { tx, snapshot, nightState }: NightChange,
  memberIds: readonly string[],
  isPresent: boolean,
): Promise<void> {
  const named = new Set(snapshot.roster.getAll(memberIds));
  const others = snapshot.roster
    .getAll(nightState.attendeeIds)
    .filter((member) => !named.has(member));
  const attendeeIds = [...others, ...(isPresent ? named : [])].map(({ id }) => id);
  await tx.night.update({ where: { id: nightState.id }, data: { attendeeIds } });
}

export class Nights {
  constructor(private readonly transactions: LeagueTransactions) {}

  /** A night shows to the league's members, and for a time to whoever has its code or takes part. */
  async find(
    caller: Caller | null,
    { id = null, code = null }: NightAddress,
  ): Promise<SeenNight | null> {
    if ((id === null) === (code === null))
      throw badInput('id', 'Give either the night’s id or its code.');
    const where = id === null ? { code: code ?? '' } : { id };
    const row = await this.transactions.prisma.night.findUnique({
      where,
      select: { id: true, leagueId: true },
    });
    const snapshot = row && (await this.transactions.cache.read(row.leagueId));
    const it = snapshot?.night(row?.id ?? null);
    if (!snapshot || !it) return null;
    const night = { view: new LeagueView(snapshot, caller), it, isByCode: code === it.code };
    if (night.view.isMember) return night;
    if (!this.isOpenToGuests(night)) return null;
    if (night.isByCode) return night;
    if (!caller) return null;
    const nightState = await this.stateOf(night);
    return takesPart(snapshot, nightState, caller.playerId) ? { ...night, nightState } : null;
  }

  /** Its code and its check-ins work until the end of the day after the night. */
  isOpenToGuests({ view, it }: Seen<Night>): boolean {
    return it.date >= dayAt(this.transactions.clock.now() - DAY_MS, view.snapshot.league.timeZone);
  }

  /** A check-in does not give away the code, which may have been renewed to keep people out. */
  codeOf(night: SeenNight): string | null {
    const mayKnow = night.view.isMember || night.isByCode;
    return mayKnow && this.isOpenToGuests(night) ? night.it.code : null;
  }

  async stateOf({ view, it: { id }, nightState: known }: SeenNight): Promise<NightState> {
    if (known) return known;
    const nightState = await this.loadState(id);
    return knownTo(
      view.snapshot.roster,
      nightState ?? { id, attendeeIds: [], checkIns: [], tables: [] },
    );
  }

  /** Scored as in the latest season that holds the night. */
  scoreboardOf({ view: { snapshot }, it: { date } }: Seen<Night>): Promise<readonly Standing[]> {
    const season = snapshot.seasons.find(
      ({ startsOn, endsOn }) => startsOn <= date && date <= endsOn,
    );
    const pointsByPlace = season?.pointsByPlace ?? null;
    return snapshot.figures.standings({
      period: { startsOn: date, endsOn: date, pointsByPlace, bestNights: null },
    });
  }

  async hasCheckIn(where: { nightId: string; playerId: string }): Promise<boolean> {
    return (await this.transactions.prisma.checkIn.count({ where })) > 0;
  }

  target(id: string, field: string): Promise<Target> {
    return leagueOf(this.transactions.prisma.night.findUnique({ where: { id } }), 'night', field);
  }

  /** A change that only organisers may make, unless `role` is null. */
  async change(
    caller: Caller | null,
    id: string,
    field: string,
    work: (change: NightChange) => Promise<unknown>,
    role: 'ORGANISER' | null = 'ORGANISER',
  ): Promise<Seen<Night>> {
    const { view } = await this.transactions.change(
      caller,
      await this.target(id, field),
      role,
      async (change) => {
        const night = found(change.snapshot.night(id), 'night', field);
        const [nightState] = await readNightStates(change.tx, [id]);
        return work({ ...change, night, nightState: found(nightState, 'night', field) });
      },
    );
    return { view, it: found(view.snapshot.night(id), 'night', field) };
  }

  private readonly loadState = batchedBy(
    (nightState: NightState) => nightState.id,
    (ids) => readNightStates(this.transactions.prisma, ids),
  );
}
