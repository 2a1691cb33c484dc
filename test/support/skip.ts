import { describe, test } from '@jest/globals';
import { onPostgres } from './database.ts';

/**
 * A `describe` and a `test` that are skipped unless the condition holds. The reason goes into
 * their names, from where the run lists it at its end.
 */
export function onlyIf(condition, reasonToSkip) {
  if (condition) return { describe, test };
  const named =
    (declare) =>
    (name, ...rest) =>
      declare(`${name} [skipped: ${reasonToSkip}]`, ...rest);
  const skipping = ({ skip }) =>
    Object.assign(named(skip), { each: (table) => named(skip.each(table)) });
  return { describe: skipping(describe), test: skipping(test) };
}

/** For what needs several connections or instances. */
export const withPostgres = onlyIf(onPostgres, 'Not on PostgreSQL. Set TEST_DATABASE=postgres.');

export const withEmbedded = onlyIf(
  !onPostgres,
  'Not on the embedded database. Unset TEST_DATABASE.',
);
