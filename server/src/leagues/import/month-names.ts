import { Info } from 'luxon';
import { foldAccents } from '../../support/text.ts';

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl', 'pl', 'ru'];

let months: ReadonlyMap<string, number> | undefined;

/** Every name, and every start of one that fits a single month, in all of the languages. */
function listMonths(): Map<string, number> {
  const found = new Map([
    ['mrz', 3],
    ['mrt', 3],
  ]);
  for (const locale of LANGUAGES) {
    for (const names of [Info.months('long', { locale }), Info.monthsFormat('long', { locale })]) {
      for (const [index, name] of names.map(foldAccents).entries()) {
        for (let length = 3; length <= name.length; length++) {
          const start = name.slice(0, length);
          found.set(start, (found.get(start) ?? index + 1) === index + 1 ? index + 1 : 0);
        }
      }
    }
  }
  return found;
}

/** From 1 to 12, or 0 for a word that is no month. */
export function monthNamed(word: string): number {
  months ??= listMonths();
  return months.get(foldAccents(word)) ?? 0;
}
