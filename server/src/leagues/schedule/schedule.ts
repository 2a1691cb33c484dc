import type { Caller } from '../../accounts/caller.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { newId } from '../../support/ids.ts';
import type { Page, PageRequest } from '../../support/pages.ts';
import { Refusal } from '../../support/refusal.ts';
import { cleanText, MAX_TITLE_LENGTH } from '../../support/text.ts';
import { addDays, checkInstant, dayAt, dayOfDate, daysBetween } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import { checkHoldsNoFinal } from '../finals/removal.ts';
import { MAX_NIGHTS } from '../limits.ts';
import type { NightChange, Nights } from '../nights/nights.ts';
import { pageOf } from '../snapshot/memory-pages.ts';
import type { Night } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import {
  type Change,
  found,
  type LeagueTransactions,
  theLeague,
} from '../snapshot/transactions.ts';
import type { LeagueView, Seen } from '../snapshot/view.ts';
import { cancelEntries, entryChange, reviveEntries } from './entries.ts';
import { laterInSeries, type Repeat, repeatsOf } from './series.ts';
import { checkStartTime } from './start-time.ts';
import { firstOpenDay } from './upcoming.ts';

export type NightPeriod = 'UPCOMING' | 'PAST';

export interface NewNight {
  readonly leagueId: string;
  readonly date: Date;
  readonly startTime?: string | null;
  readonly place?: string | null;
  readonly repeat?: Repeat | null;
}

export interface NightChanges {
  readonly date?: Date | null;
  /** Null clears it, as it does `place`. */
  readonly startTime?: string | null;
  readonly place?: string | null;
  readonly renewCode?: boolean | null;
  readonly andLater?: boolean | null;
}

function cleanPlace(place: string | null): string | null {
  return cleanText('place', place ?? '', { maxLength: MAX_TITLE_LENGTH, mayBeEmpty: true }) || null;
}

/** The nights in `moving` are about to leave their days. */
function checkFreeDay(snapshot: LeagueSnapshot, day: Day, moving: readonly Night[] = []): Day {
  checkInstant('date', new Date(day));
  const other = snapshot.nightOn(day);
  if (other && !moving.includes(other)) {
    throw new Refusal('CONFLICT', `The league already has a night on ${day}.`, { field: 'date' });
  }
  return day;
}

/** The latest first. */
function chosenNights({ snapshot, now }: Change, night: Night, andLater: boolean): Night[] {
  const today = dayAt(now, snapshot.league.timeZone);
  return [...(andLater ? laterInSeries(snapshot, night, today) : []), night];
}

async function reschedule(change: NightChange, changes: NightChanges): Promise<void> {
  const { tx, snapshot, night, now } = change;
  const { date, startTime, place, andLater } = changes;
  const nights = chosenNights(change, night, andLater ?? false);
  const shift = date ? daysBetween(night.date, dayOfDate(checkInstant('date', date))) : 0;
  const details = {
    ...(startTime !== undefined && { startTime: checkStartTime(startTime) }),
    ...(place !== undefined && { place: cleanPlace(place) }),
  };
  // In the order in which each finds its new day already left.
  for (const old of shift > 0 ? nights : nights.toReversed()) {
    const next = { ...old, ...details };
    if (shift === 0 && next.startTime === old.startTime && next.place === old.place) continue;
    const day = checkFreeDay(snapshot, addDays(old.date, shift), nights);
    await tx.night.update({
      where: { id: old.id },
      data: { ...details, date: new Date(day), ...entryChange(now) },
    });
  }
  // They were answers for another day.
  if (shift !== 0) await tx.rsvp.deleteMany({ where: { nightId: { in: idsOf(nights) } } });
}

function idsOf(nights: readonly Night[]): string[] {
  return nights.map(({ id }) => id);
}

/** When and where a league's nights are. */
export class Schedule {
  constructor(
    private readonly transactions: LeagueTransactions,
    private readonly nights: Nights,
  ) {}

  /** The latest first, except that upcoming nights start with the soonest. */
  list(
    view: LeagueView,
    period: NightPeriod | null,
    request: PageRequest,
  ): Promise<Page<Seen<Night>>> {
    const openFrom = firstOpenDay(view.snapshot, this.transactions.clock.now());
    const isUpcoming = period === 'UPCOMING';
    const nights = (view.isMember ? view.snapshot.nights : []).filter(
      ({ date }) => period === null || date >= openFrom === isUpcoming,
    );
    const direction = isUpcoming ? -1 : 1;
    return pageOf(
      view,
      isUpcoming ? nights.toReversed() : nights,
      ({ id, date }) => ({ id, at: direction * Date.parse(date) }),
      request,
    );
  }

  /** Gives the first night. A repeat leaves out the days that have a night already. */
  async create(caller: Caller | null, input: NewNight): Promise<Seen<Night>> {
    const { leagueId, date, startTime = null, place = null, repeat } = input;
    const id = newId();
    const plan = async ({ tx, snapshot, now, revise }: Change): Promise<void> => {
      const first = checkFreeDay(snapshot, dayOfDate(date));
      const later = repeat ? repeatsOf(first, repeat).filter((day) => !snapshot.nightOn(day)) : [];
      const dates = [first, ...later].map((day) => new Date(day));
      const shared = {
        leagueId,
        startTime: checkStartTime(startTime),
        place: cleanPlace(place),
        seriesId: repeat ? id : null,
        entryChangedAt: new Date(now),
      };
      checkRoomFor('nights in a league', snapshot.nights.length + dates.length, MAX_NIGHTS);
      revise();
      const revived = await reviveEntries(tx, leagueId, dates);
      await tx.night.createMany({
        data: dates.map((each, index) => ({
          ...shared,
          ...revived[index],
          id: index === 0 ? id : newId(),
          date: each,
          code: newId(),
        })),
      });
    };
    const { view } = await this.transactions.organise(caller, theLeague(leagueId), plan);
    return { view, it: found(view.snapshot.night(id), 'night') };
  }

  update(caller: Caller | null, id: string, changes: NightChanges): Promise<Seen<Night>> {
    return this.nights.change(caller, id, 'id', async (change) => {
      change.revise();
      await reschedule(change, changes);
      if (changes.renewCode)
        await change.tx.night.update({ where: { id }, data: { code: newId() } });
    });
  }

  /** Its results stay, and belong to their calendar days again. Calendars show it as cancelled. */
  async delete(caller: Caller | null, id: string, andLater = false): Promise<LeagueView> {
    const target = await this.nights.target(id, 'id');
    const { view } = await this.transactions.organise(caller, target, async (change) => {
      const { tx, snapshot, now, revise } = change;
      const night = snapshot.night(id);
      if (!night) return;
      const ids = idsOf(chosenNights(change, night, andLater));
      for (const nightId of ids) checkHoldsNoFinal(snapshot, nightId);
      await tx.leagueResult.updateMany({
        where: { nightId: { in: ids } },
        data: { nightId: null, revision: revise() },
      });
      await cancelEntries(tx, snapshot.league.id, ids, now);
      await tx.night.deleteMany({ where: { id: { in: ids } } });
    });
    return view;
  }
}
