import { counted } from '../../support/text.ts';
import { addDays, daysBetween } from '../calendar.ts';
import type { Day } from '../figures/types.ts';

/** A gap this long before all the rest is more likely a slip than a club's pause. */
const LONG_GAP_DAYS = 10 * 365;

interface Dated {
  readonly row: number;
  readonly day: Day;
}

/** Warns of dates that have not come yet, and of a few that lie long before all the others. */
export function warnOfFarDates(all: readonly Dated[], today: Day, unit: 'Row' | 'Play'): string[] {
  const days = [...new Set(all.map(({ day }) => day))].sort();
  const tomorrow = addDays(today, 1);
  const past = days.filter((day) => day <= tomorrow);
  const afterGap = past.findLast(
    (day, index) =>
      index <= past.length / 2 && daysBetween(past[index - 1] ?? day, day) > LONG_GAP_DAYS,
  );
  const warn = (far: readonly Day[], what: string): string[] => {
    const first = all.find(({ day }) => day === far[0]);
    const more = far.length > 1 ? `, like ${counted(far.length - 1, 'other date')}` : '';
    return first
      ? [`${unit} ${first.row} is dated ${first.day}, which ${what}${more}. Check the year.`]
      : [];
  };
  return [
    ...warn(days.slice(past.length).reverse(), 'is in the future'),
    ...warn(
      past.filter((day) => day < (afterGap ?? '')),
      'is long before the rest',
    ),
  ];
}
