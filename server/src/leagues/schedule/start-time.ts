import { badInput } from '../../support/refusal.ts';
import { instantOf } from '../calendar.ts';
import type { Night } from '../snapshot/rows.ts';

const TIME_OF_DAY = /^([01]\d|2[0-3]):[0-5]\d$/;

export function checkStartTime(startTime: string | null): string | null {
  if (startTime === null || TIME_OF_DAY.test(startTime)) return startTime;
  throw badInput('startTime', 'Give the start time on the 24-hour clock, such as 09:00 or 19:30.');
}

/** Null with no start time. A time that the clocks skip moves on by as much as they do. */
export function startOf(
  { date, startTime }: Pick<Night, 'date' | 'startTime'>,
  timeZone: string,
): number | null {
  return startTime === null ? null : instantOf(date, startTime, timeZone);
}
