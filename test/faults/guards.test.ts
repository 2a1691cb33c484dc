import { expect, test } from '@jest/globals';
import { withPostgres } from '../support/skip.ts';
import { copyBuild, GUARDS } from './suite/build-copy.ts';
import { check } from './suite/check.ts';
import { FAULTS } from './suite/faults.ts';
import { Run } from './suite/run.ts';

test.each(Object.keys(GUARDS))('%s can still be taken out of a copy of the build', (guard) => {
  expect(() => copyBuild(guard).remove()).not.toThrow();
});

// No race is needed: replies to stored moves are dropped, so their senders must send them again.
withPostgres.test(
  'without retry keys, the checker finds moves that were refused though stored, and none lost',
  async () => {
    const run = new Run({ seed: 1, tables: 2, thinkMs: 10, without: 'retry-keys' });
    const broken = check(await run.play(() => FAULTS['drop-replies-to-clients'](run)));
    expect(broken).toContainEqual({
      promise: 'once',
      detail: expect.stringMatching(/move-\d+ got \w+, but is stored/),
    });
    const otherGuards = ['kept', 'committed', 'whole'];
    expect(broken.filter(({ promise }) => otherGuards.includes(promise))).toEqual([]);
  },
  300_000,
);
