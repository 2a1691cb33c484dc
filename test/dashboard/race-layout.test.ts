import { expect, test } from '@jest/globals';
import { gridValuesFor, spreadOut } from '../../dashboard/src/leagues/review/race-layout.ts';

test('the race’s grid holds zero and every total, also one below zero', () => {
  expect(gridValuesFor([12, 65])).toEqual([0, 10, 20, 30, 40, 50, 60, 70]);
  expect(gridValuesFor([-3, 9])).toEqual([-4, -2, 0, 2, 4, 6, 8, 10]);
  expect(gridValuesFor([0]).at(-1)).toBe(1);
});

test('the race’s names keep apart, and stay inside the chart', () => {
  expect(spreadOut([0, 0, 50, 100, 100], 10)).toEqual([0, 10, 50, 90, 100]);
});
