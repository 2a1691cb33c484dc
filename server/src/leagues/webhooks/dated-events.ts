// News that comes with the time of day as much as with a change: nights and champions.
import { addDays, DAY_MS, dayAt, instantOf } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import { finalOf } from '../finals/progress.ts';
import { startOf } from '../schedule/start-time.ts';
import { championIdsOf } from '../seasons.ts';
import type { Night, Season } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import { type Announcements, areSameChampions, isSamePlan } from './announcements.ts';
import type { NightPlan, PlanEvent, Topic } from './events.ts';
import type { Queued } from './queue.ts';

const MINUTE_MS = 60 * 1000;
/** How late a night's end or a champion is still news, as after the server was off. */
const STILL_NEWS_MS = 14 * DAY_MS;
const MORNING = '09:00';
/** A night whose first result is typed in after its end waits this long for the others. */
const TYPING_IN_MS = 30 * MINUTE_MS;

function morningOf(day: Day, daysLater: number, timeZone: string): number {
  return instantOf(addDays(day, daysLater), MORNING, timeZone);
}

/** A reminder is due a day ahead, and is of no use once the night has begun. */
export function reminderTime(night: Night, timeZone: string): { from: number; until: number } {
  const start = startOf(night, timeZone);
  const from = start === null ? morningOf(night.date, -1, timeZone) : start - DAY_MS;
  const until = start ?? instantOf(night.date, '23:59:59', timeZone);
  return { from, until: night.endedAt === null ? until : -Infinity };
}

export interface DatedEvents {
  /** Some may have been queued before, under the same `onceKey`. */
  readonly due: readonly Queued[];
  /** When another may fall due with no change to the league. */
  readonly nextAt: number | null;
}

export interface Listener {
  readonly topics: readonly string[];
  readonly onSince: Date;
  readonly announcements: Announcements;
}

/** Those that can be news now, and the first after them, which tells when to look again. */
function nightsNear({ nights, league }: LeagueSnapshot, now: number): Night[] {
  const first = dayAt(now - STILL_NEWS_MS - 2 * DAY_MS, league.timeZone);
  const last = dayAt(now + 3 * DAY_MS, league.timeZone);
  const inOrder = nights.toReversed();
  const next = inOrder.find(({ date }) => date > last);
  return inOrder.filter((night) => night === next || (night.date >= first && night.date <= last));
}

/** A final's result has only the time at which play began, so it counts as fresh until morning. */
function decidedAt(snapshot: LeagueSnapshot, season: Season, now: number): number {
  const { timeZone } = snapshot.league;
  const result = finalOf(snapshot, season)?.decider?.result;
  return result
    ? Math.min(now, morningOf(result.day, 1, timeZone))
    : morningOf(season.endsOn, 1, timeZone);
}

function planOf({ id, date, startTime, place }: Night): NightPlan {
  return { id, date, startTime, place };
}

/** For a night that was announced and is now cancelled, or too far off for another reminder. */
function changeOfPlan(snapshot: LeagueSnapshot, told: PlanEvent, now: number): PlanEvent | null {
  const { timeZone } = snapshot.league;
  const { type, subject } = told;
  const isOver = subject.date < dayAt(now, timeZone) || snapshot.resultsOn(subject.date).length > 0;
  if (isOver || type === 'night.cancelled') return null;
  const night = snapshot.night(subject.id);
  if (!night) return { type: 'night.cancelled', subject };
  const isPutOff = !isSamePlan(subject, night) && now < reminderTime(night, timeZone).from;
  return isPutOff ? { type: 'night.moved', subject: planOf(night) } : null;
}

export async function datedEvents(
  snapshot: LeagueSnapshot,
  { topics, onSince, announcements }: Listener,
  now: number,
): Promise<DatedEvents> {
  const { timeZone } = snapshot.league;
  const due: Queued[] = [];
  let nextAt: number | null = null;
  const hasCome = (at: number): boolean => {
    if (at > now) nextAt = Math.min(at, nextAt ?? at);
    return at <= now;
  };
  const isNews = (at: number): boolean =>
    hasCome(at) && at >= Math.max(onSince.getTime(), now - STILL_NEWS_MS);
  const wants = (topic: Topic): boolean => topics.includes(topic);

  for (const told of wants('NIGHT_UPCOMING') ? announcements.plans.values() : []) {
    const change = changeOfPlan(snapshot, told, now);
    if (change) due.push(announcements.next(change));
  }

  for (const night of nightsNear(snapshot, now)) {
    const { id, date, endedAt } = night;
    const { from, until } = reminderTime(night, timeZone);
    const hasResults = snapshot.resultsOn(date).length > 0;
    const told = announcements.plans.get(id);
    const isReminded = told?.type === 'night.upcoming' && isSamePlan(told.subject, night);
    if (wants('NIGHT_UPCOMING') && now < until && hasCome(from) && !hasResults && !isReminded) {
      due.push(announcements.next({ type: 'night.upcoming', subject: planOf(night) }));
    }
    const end = Math.min(endedAt ?? Infinity, morningOf(date, 1, timeZone));
    if (wants('NIGHT_ENDED') && isNews(end) && hasResults) {
      // A night that is ended, played on, and ended again is told twice.
      const onceKey = `ended ${id} ${end === endedAt ? endedAt : date}`;
      const delayMs = now - end > MINUTE_MS ? TYPING_IN_MS : 0;
      due.push({ type: 'night.ended', subject: { id }, onceKey, delayMs });
    }
  }

  for (const season of wants('CHAMPION') ? snapshot.seasons : []) {
    const toldIds = announcements.championIds.get(season.id);
    const at = decidedAt(snapshot, season, now);
    if (!(toldIds ? hasCome(at) : isNews(at))) continue;
    const championIds = await championIdsOf(snapshot, season, now);
    if (championIds.length === 0 || areSameChampions(snapshot, toldIds ?? [], championIds))
      continue;
    due.push(announcements.next({ type: 'season.won', subject: { id: season.id, championIds } }));
  }
  return { due, nextAt };
}
