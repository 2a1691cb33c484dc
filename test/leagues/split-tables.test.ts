import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { balancedTables, mixedTables } from '../../server/src/leagues/nights/split-tables.ts';
import { seededRandom } from '../support/random.ts';

const people = (count) => Array.from({ length: count }, (_, index) => String(index));

test('everyone gets one seat, nobody sits alone, and tables differ by one at most', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), fc.integer({ min: 2, max: 12 }), (count, size) => {
      const random = seededRandom(count);
      for (const tables of [
        balancedTables(people(count), size, Number, random),
        mixedTables(people(count), size, () => 0, random),
      ]) {
        const sizes = tables.map((table) => table.length);
        expect(tables.flat().sort()).toEqual(people(count).sort());
        expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
        expect(Math.max(...sizes)).toBeLessThanOrEqual(Math.max(3, size));
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('balanced tables have equal strength where that is possible', () => {
  const tables = balancedTables(people(9), 3, Number, seededRandom(1));
  expect(tables.map((table) => table.reduce((sum, id) => sum + Number(id), 0))).toEqual([
    12, 12, 12,
  ]);
});

test('mixed tables part those who sat together before', () => {
  const earlierTable = (id) => Math.floor(id / 4);
  const meetingsOf = (a, b) => Number(earlierTable(a) === earlierTable(b));
  const tables = mixedTables(people(16), 4, meetingsOf, seededRandom(1));
  expect(tables.map((table) => new Set(table.map(earlierTable)).size)).toEqual([4, 4, 4, 4]);
});
