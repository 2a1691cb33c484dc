import { expect, test } from '@jest/globals';
import {
  dateLabelsFor,
  gridValuesFor,
  spreadOut,
} from '../../dashboard/src/leagues/review/race-layout.ts';

test('the race’s grid holds zero and every total, also one below zero', () => {
  expect(gridValuesFor([12, 65])).toEqual([0, 10, 20, 30, 40, 50, 60, 70]);
  expect(gridValuesFor([-3, 9])).toEqual([-4, -2, 0, 2, 4, 6, 8, 10]);
  expect(gridValuesFor([0]).at(-1)).toBe(1);
});

test('the race’s names keep apart, and stay inside the chart', () => {
  expect(spreadOut([0, 0, 50, 100, 100], 10)).toEqual([0, 10, 50, 90, 100]);
});

test('the dates of a race that lasts over a year say which year', () => {
  const yearsIn = (dates) => dateLabelsFor(dates).flatMap(({ text }) => text.match(/\d{4}/) ?? []);
  expect(yearsIn(['2021-01-07', '2022-12-08'])).toEqual(['2021', '2022']);
  expect(yearsIn(['2021-09-02', '2022-05-26'])).toEqual([]);
});
