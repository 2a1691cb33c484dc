import { createRequire } from 'node:module';
import browserslist from 'browserslist';
import { ROOT } from '../../../scripts/lib/steps.js';

/** MDN's tables of which browser has what. */
export const compat = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The oldest version of each browser in package.json's `browserslist`, under MDN's names. */
const OLDEST = {};
for (const target of browserslist(undefined, { path: ROOT })) {
  const [name, version] = target.replace('ios_saf', 'safari_ios').split(' ');
  OLDEST[name] = Math.min(OLDEST[name] ?? Infinity, parseFloat(version));
}

/** Whether one of the browsers lacks a feature of MDN's. With `prefix`, under that prefix too. */
export function isMissing(feature, { prefix, browsers = Object.keys(OLDEST) } = {}) {
  const number = (version) => parseFloat(String(version).replace('≤', ''));
  const has = (browser) =>
    [feature.__compat.support[browser] ?? []]
      .flat()
      .some(
        (entry) =>
          !entry.flags &&
          !entry.alternative_name &&
          (!entry.prefix || entry.prefix === prefix) &&
          number(entry.version_added) <= OLDEST[browser] &&
          !(number(entry.version_removed) <= OLDEST[browser]),
      );
  return !browsers.every(has);
}

/** The features under one of MDN's, by name. */
export function membersOf(feature) {
  return Object.entries(feature).filter(([, member]) => member.__compat);
}
