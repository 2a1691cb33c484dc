import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { ratingsOf } from '../../server/src/leagues/figures/ratings.ts';
import { rivalsOf } from '../../server/src/leagues/figures/rivals.ts';
import { standingsOf } from '../../server/src/leagues/figures/standings.ts';
import { streaksOf } from '../../server/src/leagues/figures/streaks.ts';
import { figuresFrom } from './league-figures.ts';

test('a history without teams has the figures that were recorded before teams existed', async () => {
  const recorded = readFileSync('test/compat/league-figures.txt', 'utf8').trim().split(/\r?\n/);
  expect(await figuresFrom({ standingsOf, ratingsOf, rivalsOf, streaksOf })).toEqual(recorded);
});
