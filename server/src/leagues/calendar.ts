import { DateTime, IANAZone } from 'luxon';
import { badInput } from '../support/refusal.ts';
import type { Day } from './figures/types.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

const FIRST_YEAR = 1900;
const LAST_YEAR = 2999;

/** Mends the letter case of a zone's name, and keeps a name that is only another spelling. */
export function checkTimeZone(timeZone: string): string {
  const name = timeZone.trim();
  // Newer versions of Node also take offsets such as +02:00, which older instances would not.
  if (!/^[a-z][\w+\-/]{0,63}$/i.test(name) || !IANAZone.isValidZone(name)) {
    throw badInput('timeZone', 'That time zone is unknown. Use a name such as Europe/Paris.');
  }
  const known = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  return known.toLowerCase() === name.toLowerCase() ? known : name;
}

export function isInCalendar(year: number): boolean {
  return year >= FIRST_YEAR && year <= LAST_YEAR;
}

export function checkInstant(field: string, instant: Date): Date {
  if (!isInCalendar(instant.getUTCFullYear())) {
    throw badInput(field, `${field} must be in the years ${FIRST_YEAR} to ${LAST_YEAR}.`);
  }
  return instant;
}

/** For a date as the API and the database give it: midnight in UTC. */
export function dayOfDate(date: Date): Day {
  return date.toISOString().slice(0, 10);
}

export function addDays(day: Day, count: number): Day {
  return dayOfDate(new Date(Date.parse(day) + count * DAY_MS));
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function localTime(instant: number, timeZone: string): DateTime {
  return DateTime.fromMillis(instant, { zone: timeZone });
}

export function dayAt(instant: number, timeZone: string): Day {
  return localTime(instant, timeZone).toFormat('yyyy-MM-dd', { locale: 'en' });
}

export function nextMidnight(instant: number, timeZone: string): number {
  return localTime(instant, timeZone).endOf('day').toMillis() + 1;
}

/** `time` is as 19:30 or 19:30:05. */
export function instantOf(day: Day, time: string, timeZone: string): number {
  return DateTime.fromISO(`${day}T${time}`, { zone: timeZone }).toMillis();
}
