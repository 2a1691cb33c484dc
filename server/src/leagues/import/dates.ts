import { DateTime, Info } from 'luxon';
import { foldText } from '../../support/text.ts';
import { isInCalendar } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import { Fault, quoted } from './cells.ts';

export const DATE_ORDERS = ['DAY_FIRST', 'MONTH_FIRST'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date and time on the league's own clock. */
export interface When {
  readonly day: Day;
  /** As 19:30:00. Null when the file gives only a date. */
  readonly time: string | null;
}

/** How a cell reads in each order. Null where it is no date in that order. */
export type Readings = Readonly<Record<DateOrder, When | null>>;

const MAX_CELL_LENGTH = 60;
const MONTHS = Info.months('long', { locale: 'en' }).map((month) => month.toLowerCase());
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const TIME =
  /(?:^|,? (?:at )?|(?<=\d)t)(\d{1,2})(?::(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap])?|\s?([ap]))\.?m?\.?$/;
const WITH_OFFSET = /^\d{4}-\d\d-\d\d[t ]\d\d:\d\d\S*(z|[+-]\d\d(:?\d\d)?)$/;
// A spreadsheet's own day numbers, for 1982 to 2118, show when a date cell loses its format.
const SERIAL = /^[3-7]\d{4}([.,]\d+)?$/;
const SERIAL_EPOCH = DateTime.utc(1899, 12, 30);

function dayOf(year: string, month: string | number, day: string): Day | null {
  const fullYear = Number(year) + (year.length === 2 ? (Number(year) < 70 ? 2000 : 1900) : 0);
  const date = DateTime.utc(fullYear, Number(month), Number(day));
  return isInCalendar(fullYear) ? date.toISODate() : null;
}

function whenOf(moment: DateTime, hasTime: boolean): When | null {
  const day = isInCalendar(moment.year) ? moment.toISODate() : null;
  const time = hasTime ? moment.toFormat('HH:mm:ss', { locale: 'en' }) : null;
  return day === null ? null : { day, time };
}

function timeOf([, hours, minutes = '00', seconds = '00', half, bareHalf]: string[]):
  string | null {
  const meridiem = half ?? bareHalf;
  const hour = meridiem ? (Number(hours) % 12) + (meridiem === 'p' ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59 || Number(seconds) > 59) return null;
  return `${String(hour).padStart(2, '0')}:${minutes}:${seconds}`;
}

/** The day first reading, and then the month first one. */
function daysOf(text: string): readonly [Day | null, Day | null] {
  const parts = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, '')
    .split(/[\s,./\-–年月日]+/)
    .filter(Boolean);
  if (parts.length !== 3) return [null, null];
  const named = parts.findIndex((part) => /^[a-z]{3,}$/.test(part));
  const [first = '', second = '', third = ''] = parts;
  if (parts.some((part, index) => index !== named && !/^\d{1,4}$/.test(part))) return [null, null];
  if (named >= 0) {
    const month = MONTHS.findIndex((name) => name.startsWith(parts[named] ?? '')) + 1;
    const [a = '', b = ''] = parts.toSpliced(named, 1);
    const day = a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a);
    return [day, day];
  }
  if (first.length === 4) return [dayOf(first, second, third), dayOf(first, second, third)];
  return [dayOf(third, second, first), dayOf(third, first, second)];
}

export function readingsOf(cell: string, timeZone: string): Readings {
  const either = (when: When | null): Readings => ({ DAY_FIRST: when, MONTH_FIRST: when });
  if (cell.length > MAX_CELL_LENGTH) return either(null);
  const text = foldText(cell)
    .replace(WEEKDAY, '')
    .replace(/ (utc|gmt)$/, 'z');
  if (WITH_OFFSET.test(text)) {
    const moment = DateTime.fromISO(text.replace(' ', 'T').toUpperCase(), { zone: timeZone });
    return either(whenOf(moment, true));
  }
  if (SERIAL.test(text)) {
    const days = Number(text.replace(',', '.'));
    return either(whenOf(SERIAL_EPOCH.plus({ seconds: Math.round(days * 86_400) }), days % 1 > 0));
  }
  const clock = TIME.exec(text);
  const time = clock && timeOf(clock);
  if (clock && time === null) return either(null);
  const [dayFirst, monthFirst] = daysOf(text.slice(0, clock?.index));
  // Programs write midnight for a date that has no time.
  const at = (day: Day | null): When | null =>
    day === null ? null : { day, time: time === '00:00:00' ? null : time };
  return { DAY_FIRST: at(dayFirst), MONTH_FIRST: at(monthFirst) };
}

export function readTime(cell: string): string | Fault {
  const clock = cell.length > MAX_CELL_LENGTH ? null : TIME.exec(foldText(cell));
  return (
    (clock && timeOf(clock)) ?? new Fault(`The time ${quoted(cell)} is not one such as 19:30.`)
  );
}

export function isAmbiguous({ DAY_FIRST, MONTH_FIRST }: Readings): boolean {
  return DAY_FIRST !== null && MONTH_FIRST !== null && DAY_FIRST.day !== MONTH_FIRST.day;
}

/** The orders that some date of the file, such as 25/03/2027, can only be read in. */
export function ordersShownBy(all: readonly Readings[]): DateOrder[] {
  return DATE_ORDERS.filter((order) =>
    all.some((readings) => readings[order] && !(readings.DAY_FIRST && readings.MONTH_FIRST)),
  );
}

export function dateQuestion(cell: string, { DAY_FIRST, MONTH_FIRST }: Readings): string {
  const [one, other] = [DAY_FIRST, MONTH_FIRST].map((when) =>
    DateTime.fromISO(when?.day ?? '').toFormat('d MMMM yyyy', { locale: 'en' }),
  );
  return `Is ${quoted(cell)} ${one} (day first) or ${other} (month first)?`;
}
