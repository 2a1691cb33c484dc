import { DateTime } from 'luxon';
import { foldText } from '../../support/text.ts';
import { isInCalendar, localTime } from '../calendar.ts';
import type { Day } from '../figures/types.ts';
import { Fault, quoted } from './cells.ts';
import { monthNamed } from './month-names.ts';
import { offsetOf, ZONE } from './zone-names.ts';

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

const MAX_CELL_LENGTH = 80;
const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;
const WORD = /^\p{L}+$/u;
const DATE_FILLER = /^(del?|den|feira|г|r|um|om|à|a|las|alle|às)$/;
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
  const words = text
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .replace(/(?<=\d)(st|nd|rd|th|er|o)\b( of)?/, '')
    .split(/[\s,./\-–年月日]+/)
    .filter((word) => word !== '' && !DATE_FILLER.test(word));
  // A word before a whole date is a weekday in another language.
  const parts = words.length === 4 && WORD.test(words[0] ?? '') ? words.slice(1) : words;
  if (parts.length !== 3) return [null, null];
  const named = parts.findIndex((part) => part.length > 2 && WORD.test(part));
  const [first = '', second = '', third = ''] = parts;
  if (parts.some((part, index) => index !== named && !/^\d{1,4}$/.test(part))) return [null, null];
  if (named >= 0) {
    const month = monthNamed(parts[named] ?? '');
    const [a = '', b = ''] = parts.toSpliced(named, 1);
    const day = a.length === 4 ? dayOf(a, month, b) : dayOf(b, month, a);
    return [day, day];
  }
  if (first.length === 4) return [dayOf(first, second, third), dayOf(first, second, third)];
  return [dayOf(third, second, first), dayOf(third, first, second)];
}

/** Spells other languages' times, such as "19h30" and "7:30 p. m.", the English way. */
function plainText(cell: string): string {
  return foldText(cell)
    .replace(/(?<=\d) ?(p\. m\.|nachm\.)/, ' pm')
    .replace(/(?<=\d) ?(a\. m\.|vorm\.)/, ' am')
    .replace(/(?<=(?:^| )\d\d?)(?:h|\.(?=\d\d (?:uhr|uur)))(\d\d)\b/, ':$1')
    .replace(/ (uhr|uur)\b/, '');
}

/** The same moment on the league's clock. */
function inLeagueTime(day: Day, time: string, zoneName: string, timeZone: string): When | null {
  const asIfUtc = DateTime.fromISO(`${day}T${time}`, { zone: 'utc' }).toMillis();
  const offset = offsetOf(zoneName, localTime(asIfUtc, timeZone).offset);
  return whenOf(localTime(asIfUtc - offset * 60_000, timeZone), true);
}

export function readingsOf(cell: string, timeZone: string): Readings {
  const either = (when: When | null): Readings => ({ DAY_FIRST: when, MONTH_FIRST: when });
  if (cell.length > MAX_CELL_LENGTH) return either(null);
  const whole = plainText(cell).replace(WEEKDAY, '');
  if (WITH_OFFSET.test(whole)) {
    const moment = DateTime.fromISO(whole.replace(' ', 'T').toUpperCase(), { zone: timeZone });
    if (moment.isValid) return either(whenOf(moment, true));
  }
  const zone = ZONE.exec(whole);
  const text = whole.slice(0, zone?.index);
  if (SERIAL.test(text)) {
    const days = Number(text.replace(',', '.'));
    return either(whenOf(SERIAL_EPOCH.plus({ seconds: Math.round(days * 86_400) }), days % 1 > 0));
  }
  const clock = TIME.exec(text);
  const time = clock && timeOf(clock);
  if (clock && time === null) return either(null);
  const [dayFirst, monthFirst] = daysOf(text.slice(0, clock?.index));
  const at = (day: Day | null): When | null => {
    if (day === null) return null;
    if (zone?.[1] && time) return inLeagueTime(day, time, zone[1], timeZone);
    // Programs write midnight for a date that has no time.
    return { day, time: time === '00:00:00' ? null : time };
  };
  return { DAY_FIRST: at(dayFirst), MONTH_FIRST: at(monthFirst) };
}

export function readTime(cell: string): string | Fault {
  const clock = cell.length > MAX_CELL_LENGTH ? null : TIME.exec(plainText(cell));
  return (
    (clock && timeOf(clock)) ?? new Fault(`The time ${quoted(cell)} is not one such as 19:30.`)
  );
}

export function isDate(cell: string): boolean {
  const { DAY_FIRST, MONTH_FIRST } = readingsOf(cell, 'UTC');
  return (DAY_FIRST ?? MONTH_FIRST) !== null;
}

export function notADate(cell: string): Fault {
  if (cell === '') return new Fault('There is no date.');
  const lacksYear = isDate(`${cell} 2028`) ? ' It needs a year.' : '';
  return new Fault(`${quoted(cell)} is not a date such as 2027-03-31.${lacksYear}`);
}

function isAmbiguous({ DAY_FIRST, MONTH_FIRST }: Readings): boolean {
  return DAY_FIRST !== null && MONTH_FIRST !== null && DAY_FIRST.day !== MONTH_FIRST.day;
}

/** The orders that some date of the file, such as 25/03/2027, can only be read in. */
function ordersShownBy(all: readonly Readings[]): DateOrder[] {
  return DATE_ORDERS.filter((order) =>
    all.some((readings) => readings[order] && !(readings.DAY_FIRST && readings.MONTH_FIRST)),
  );
}

function dateQuestion(cell: string, { DAY_FIRST, MONTH_FIRST }: Readings): string {
  const [one, other] = [DAY_FIRST, MONTH_FIRST].map((when) =>
    DateTime.fromISO(when?.day ?? '').toFormat('d MMMM yyyy', { locale: 'en' }),
  );
  return `Is ${quoted(cell)} ${one} (day first) or ${other} (month first)?`;
}

export interface FileDates {
  /** Set when only the user can tell day from month. */
  readonly question: string | null;
  readonly notes: readonly string[];
  readonly whenOf: (cell: string) => When | null;
}

/** Reads all the dates of a file in one order, which any of them may settle. */
export function readDates(
  cells: Iterable<string>,
  { timeZone, dateOrder }: { readonly timeZone: string; readonly dateOrder?: DateOrder | null },
): FileDates {
  const dates = new Map([...new Set(cells)].map((cell) => [cell, readingsOf(cell, timeZone)]));
  const shown = ordersShownBy([...dates.values()]);
  const order = dateOrder ?? (shown.length === 1 ? shown[0] : undefined);
  const doubtful = [...dates].find(([, readings]) => isAmbiguous(readings));
  return {
    question: doubtful && !order ? dateQuestion(...doubtful) : null,
    notes:
      doubtful && order
        ? [`Dates were read ${order === 'DAY_FIRST' ? 'day' : 'month'} first.`]
        : [],
    whenOf: (cell) => {
      const readings = dates.get(cell);
      return (order ? readings?.[order] : (readings?.DAY_FIRST ?? readings?.MONTH_FIRST)) ?? null;
    },
  };
}
