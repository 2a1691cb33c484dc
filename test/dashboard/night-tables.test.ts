import { expect, test } from '@jest/globals';
import { isWaiting, lacksResult } from '../../dashboard/src/leagues/nights/tables.ts';

const table = (given) => ({ hasRealCards: false, stage: 'HEAT', result: null, ...given });

test('a heat whose game ended with no result that counts can be typed in, but takes nobody new', () => {
  for (const status of ['ABANDONED', 'FINISHED']) {
    expect(lacksResult(table({ status }))).toBe(true);
    expect(isWaiting(table({ status }))).toBe(false);
    expect(lacksResult(table({ status, result: {} }))).toBe(false);
    expect(lacksResult(table({ status, stage: null }))).toBe(false);
  }
  expect(lacksResult(table({ status: 'PLAYING' }))).toBe(false);
});
