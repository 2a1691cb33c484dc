import { DateTime } from 'luxon';

const LOCAL_TIME = "yyyy-MM-dd'T'HH:mm";
const USUAL_START = '20:00';
/** A night runs on into the small hours. */
const NIGHT_ENDS = '06:00';

export interface NightOfResult {
  readonly id: string;
  readonly date: string;
  readonly startTime?: string | null;
}

/** As a `datetime-local` box holds it. */
export function localTimeOf(instant: string, zone: string): string {
  return DateTime.fromISO(instant, { zone }).toFormat(LOCAL_TIME, { locale: 'en' });
}

export function instantOf(localTime: string, zone: string): string {
  return DateTime.fromISO(localTime, { zone }).toISO() ?? '';
}

export function isOnNight(localTime: string, date: string): boolean {
  const nextDay = DateTime.fromISO(date, { zone: 'utc' }).plus({ days: 1 }).toISODate();
  return localTime >= date && localTime < `${nextDay}T${NIGHT_ENDS}`;
}

/** Now, unless the result is for another night than this one. */
export function suggestedInstant(now: string, zone: string, night?: NightOfResult): string {
  return !night || isOnNight(localTimeOf(now, zone), night.date)
    ? now
    : instantOf(`${night.date}T${night.startTime ?? USUAL_START}`, zone);
}
