import { addDays, dayAt } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import type { Night } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';

/** How long after midnight a night that nobody has ended is taken to go on. */
const SMALL_HOURS_MS = 6 * 60 * 60 * 1000;

/** The first day whose games are not over. */
export function firstOpenDay(snapshot: LeagueSnapshot, now: number): Day {
  const { timeZone } = snapshot.league;
  const evening = dayAt(now - SMALL_HOURS_MS, timeZone);
  if (snapshot.nightOn(evening)?.endedAt === null) return evening;
  const today = dayAt(now, timeZone);
  return snapshot.nightOn(today)?.endedAt ? addDays(today, 1) : today;
}

/** Tonight's, unless it has ended, or else the first to come. */
export function nextNightOf(snapshot: LeagueSnapshot, now: number): Night | undefined {
  const today = dayAt(now, snapshot.league.timeZone);
  return snapshot.nights.findLast(({ date, endedAt }) => date >= today && endedAt === null);
}
