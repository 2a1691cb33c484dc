import { checkRoomFor } from '../../db/counted-limits.ts';
import { badInput } from '../../support/refusal.ts';
import { addDays, checkInstant, dayOfDate, daysBetween } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import { MAX_NIGHTS_IN_A_SERIES } from '../limits.ts';
import type { Night } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';

export type Interval = 'WEEK' | 'FORTNIGHT';

export interface Repeat {
  readonly every: Interval;
  readonly until: Date;
}

const DAYS: Readonly<Record<Interval, number>> = { WEEK: 7, FORTNIGHT: 14 };

/** The days after the first. They are counted on the calendar, so daylight saving moves none. */
export function repeatsOf(first: Day, { every, until }: Repeat): Day[] {
  const span = daysBetween(first, dayOfDate(checkInstant('until', until)));
  if (span < 0) throw badInput('until', 'A series cannot end before its first night.');
  const length = Math.floor(span / DAYS[every]);
  checkRoomFor('nights in a series', length + 1, MAX_NIGHTS_IN_A_SERIES, {
    advice: 'Choose an earlier last day.',
    field: 'until',
  });
  return Array.from({ length }, (_, index) => addDays(first, (index + 1) * DAYS[every]));
}

/** The nights of its series that follow this one and are still to be played, the latest first. */
export function laterInSeries(snapshot: LeagueSnapshot, night: Night, today: Day): Night[] {
  if (night.seriesId === null) return [];
  return snapshot.nights.filter(
    ({ seriesId, date, endedAt }) =>
      seriesId === night.seriesId &&
      date > night.date &&
      date >= today &&
      endedAt === null &&
      snapshot.resultsOn(date).length === 0,
  );
}
