// News that comes with the time of day as much as with a change: nights and champions.
import { sha256 } from '../../support/ids.ts';
import { addDays, dayAt, instantOf } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import { finalOf } from '../finals/progress.ts';
import { startOf } from '../schedule/start-time.ts';
import { championIdsOf } from '../seasons.ts';
import type { Night, Season } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import type { Topic } from './events.ts';
import type { Queued } from './queue.ts';

const DAY_MS = 24 * 60 * 60 * 1000;
/** How late a night's end or a champion is still news, as after the server was off. */
const STILL_NEWS_MS = 14 * DAY_MS;
const MORNING = '09:00';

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
  /** Those that were queued before included. */
  readonly due: readonly Queued[];
  /** When another may fall due with no change to the league. */
  readonly nextAt: number | null;
}

export interface Listener {
  readonly topics: readonly string[];
  readonly onSince: Date;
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

export async function datedEvents(
  snapshot: LeagueSnapshot,
  { topics, onSince }: Listener,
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

  for (const night of nightsNear(snapshot, now)) {
    const { id, date, startTime, endedAt } = night;
    const subject = { id };
    const { from, until } = reminderTime(night, timeZone);
    const hasResults = snapshot.resultsOn(date).length > 0;
    if (wants('NIGHT_UPCOMING') && now < until && hasCome(from) && !hasResults) {
      // A night that is moved gets another reminder.
      due.push({ type: 'night.upcoming', subject, onceKey: `upcoming ${id} ${date} ${startTime}` });
    }
    const end = Math.min(endedAt ?? Infinity, morningOf(date, 1, timeZone));
    if (wants('NIGHT_ENDED') && isNews(end) && hasResults) {
      // A night that is ended, played on, and ended again is told twice.
      due.push({ type: 'night.ended', subject, onceKey: `ended ${id} ${end}` });
    }
  }

  for (const season of wants('CHAMPION') ? snapshot.seasons : []) {
    if (!isNews(decidedAt(snapshot, season, now))) continue;
    const champions = await championIdsOf(snapshot, season, now);
    if (champions.length === 0) continue;
    // A correction that makes someone else the champion is news again.
    const onceKey = `won ${season.id} ${sha256(champions.toSorted().join())}`;
    due.push({ type: 'season.won', subject: { id: season.id }, onceKey });
  }
  return { due, nextAt };
}
