export function formatNumber(value: number): string {
  return value.toLocaleString(undefined, { maximumFractionDigits: 1 });
}

export function formatBytes(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  if (kilobytes < 1000) return `${kilobytes} KB`;
  const megabytes = bytes / 1024 ** 2;
  return megabytes < 1000
    ? `${formatNumber(megabytes)} MB`
    : `${formatNumber(megabytes / 1024)} GB`;
}

/** From a share between 0 and 1. */
export function formatPercent(share: number): string {
  return share.toLocaleString(undefined, { style: 'percent' });
}

/** "1 card", "2 cards". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

const ordinalRules = new Intl.PluralRules('en', { type: 'ordinal' });
const ordinalEndings: Partial<Record<Intl.LDMLPluralRule, string>> = {
  one: 'st',
  two: 'nd',
  few: 'rd',
};

export function ordinal(place: number): string {
  return `${place}${ordinalEndings[ordinalRules.select(place)] ?? 'th'}`;
}

/** Takes a `DateTime`, or a `Date`, which is the same day in every time zone. */
export function formatDate(value: string, timeZone?: string): string {
  const isDay = !value.includes('T');
  return new Date(value).toLocaleDateString(undefined, {
    dateStyle: 'medium',
    timeZone: isDay ? 'UTC' : timeZone,
  });
}

export function formatDateTime(value: string, timeZone?: string): string {
  return new Date(value).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone,
  });
}
