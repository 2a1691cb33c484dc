import ical, { escape, type ICalEventData, ICalEventStatus } from 'ical-generator';
import { addDays } from '../calendar.ts';
import type { LeagueRow, Night } from '../snapshot/rows.ts';
import { startOf } from './start-time.ts';

export type PlannedNight = Pick<Night, 'date' | 'startTime' | 'place'>;

export interface CalendarEntry extends PlannedNight {
  readonly id: string;
  readonly sequence: number;
  readonly changedAt: Date;
  readonly isCancelled: boolean;
}

/** A night has no set end, and calendars draw an entry with none as a line. */
const NIGHT_LENGTH_MS = 3 * 60 * 60 * 1000;
const REFRESH_SECONDS = 60 * 60;

/** Times are written in UTC, so that no reader needs to know the zone's rules. */
function timesOf(night: PlannedNight, timeZone: string): ICalEventData {
  const start = startOf(night, timeZone);
  return start === null
    ? { allDay: true, start: new Date(night.date), end: new Date(addDays(night.date, 1)) }
    : { start: new Date(start), end: new Date(start + NIGHT_LENGTH_MS) };
}

/** An iCalendar file, as in RFC 5545. */
export function calendarText(
  { name, timeZone }: LeagueRow,
  entries: readonly CalendarEntry[],
): string {
  const events = entries.map((entry) => ({
    ...timesOf(entry, timeZone),
    id: `${entry.id}@recall-night`,
    sequence: entry.sequence,
    stamp: entry.changedAt,
    lastModified: entry.changedAt,
    // Not every calendar shows the status.
    summary: entry.isCancelled ? `Cancelled: ${name}` : name,
    status: entry.isCancelled ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    location: entry.place,
  }));
  const calendar = ical({
    // The library escapes an event's text, but not the calendar's.
    name: escape(name, false),
    prodId: { company: 'Recall Night', product: 'League nights', language: 'EN' },
    ttl: REFRESH_SECONDS,
    events,
  });
  return `${calendar.toString()}\r\n`;
}
