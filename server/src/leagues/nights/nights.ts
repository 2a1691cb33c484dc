import type { Caller } from '../../accounts/caller.ts';
import { GAME_STATUS_TOPIC } from '../../engine/runtime/live.ts';
import { batchedBy } from '../../support/batched.ts';
import { Channel, mapStream } from '../../support/channel.ts';
import { badInput, notFound } from '../../support/refusal.ts';
import { dayAt } from '../calendar.ts';
import type { Standing } from '../figures/standings.ts';
import { memberGiven } from '../people/members.ts';
import { LEAGUE_TOPIC } from '../snapshot/cache.ts';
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

/** One or the other. */
export interface NightAddress {
  readonly id?: string | null;
  readonly code?: string | null;
}

export interface NightChange extends Change {
  readonly night: Night;
  readonly nightState: NightState;
}

const DAY_MS = 24 * 60 * 60 * 1000;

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

  /** A night shows to the league's members, and to whoever has its code while that works. */
  async find(
    caller: Caller | null,
    { id = null, code = null }: NightAddress,
  ): Promise<Seen<Night> | null> {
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
    const night = { view: new LeagueView(snapshot, caller), it };
    return night.view.isMember || (code !== null && this.codeOf(night) === code) ? night : null;
  }

  /** The code stops working at the end of the day after the night. */
  codeOf({ view, it }: Seen<Night>): string | null {
    const yesterday = dayAt(this.transactions.clock.now() - DAY_MS, view.snapshot.league.timeZone);
    return it.date >= yesterday ? it.code : null;
  }

  async stateOf({ view, it: { id } }: Seen<Night>): Promise<NightState> {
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

  /** The night now and after every change. It ends when the caller can no longer see the night. */
  async follow(caller: Caller | null, address: NightAddress): Promise<AsyncIterable<Seen<Night>>> {
    const first = await this.find(caller, address);
    if (!first) throw notFound('night');
    let gameIds = new Set<string | null | undefined>();
    let isWoken = false;
    // However many notices come while a message is being made, one more message answers them.
    const wake = (): void => {
      if (!isWoken) notices.push(null);
      isWoken = true;
    };
    const stops = [
      this.transactions.bus.onKey(LEAGUE_TOPIC, first.view.snapshot.league.id, wake),
      this.transactions.bus.on(GAME_STATUS_TOPIC, (gameId) => void (gameIds.has(gameId) && wake())),
    ];
    const notices = new Channel<null>(() => stops.forEach((stop) => stop()));
    wake();
    return mapStream(notices, async () => {
      isWoken = false;
      const night = await this.find(caller, address);
      if (night) gameIds = new Set((await this.stateOf(night)).tables.map(({ game }) => game?.id));
      else await notices.return();
      return night;
    });
  }

  setAttendance(
    caller: Caller | null,
    nightId: string,
    memberIds: readonly string[],
    isPresent: boolean,
  ): Promise<Seen<Night>> {
    return this.change(caller, nightId, 'nightId', (change) => {
      for (const id of memberIds) memberGiven(change.snapshot.roster, id, 'memberIds');
      return markPresent(change, memberIds, isPresent);
    });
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
