const MOST_GRID_LINES = 7;
const YEAR_MS = 365 * 24 * 60 * 60 * 1000;

/** Round values from the lowest to the highest, zero among them. */
export function gridValuesFor(values: readonly number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = (high - low) / MOST_GRID_LINES;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from(
    { length: Math.ceil(high / step) - first + 1 },
    (_, index) => (first + index) * step,
  );
}

/** Moves positions, which run from 0 to 100 in order, until each is `gap` from the next. */
export function spreadOut(positions: readonly number[], gap: number): number[] {
  let above = -gap;
  const pushedDown = positions.map((position) => (above = Math.max(position, above + gap)));
  return pushedDown.map((position, index) =>
    Math.min(position, 100 - gap * (positions.length - 1 - index)),
  );
}

/** The dates under the chart, by index, with the last among them. Over a year, they say which. */
export function dateLabelsFor(dates: readonly string[]): { index: number; text: string }[] {
  const hasYears = Date.parse(dates.at(-1) ?? '') - Date.parse(dates[0] ?? '') >= YEAR_MS;
  // As many as fit on a phone.
  const stride = Math.ceil(dates.length / (hasYears ? 3 : 4));
  const format = new Intl.DateTimeFormat(undefined, {
    ...(hasYears ? { year: 'numeric' } : { day: 'numeric' }),
    month: 'short',
    timeZone: 'UTC',
  });
  return dates.flatMap((date, index) =>
    (dates.length - 1 - index) % stride === 0 ? { index, text: format.format(new Date(date)) } : [],
  );
}
