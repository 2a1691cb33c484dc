import { expect, test } from '@jest/globals';
import { withFamilyNames } from '../../server/src/engine/runtime/family-setting.ts';
import { ADJECTIVES, NOUNS } from '../../server/src/games/no-pass/rules/word-list.ts';
import { isSwearing, refuseSwearing } from '../../server/src/support/swearing.ts';

test('ordinary names and words pass', () => {
  const ordinary = ['Anushka', 'Harshit K', 'Arsène', 'Annalise', 'Mr Fukuda', "Dickson's"];
  expect([...ordinary, 'assorted', 'cockpits', 'J. R. R. T.'].filter(isSwearing)).toEqual([]);
});

test('swearing is found when it is spelled out, or stands beside an ordinary word', () => {
  const rude = ['f-u-c-k', 'S H I T', 'f.u.c.k. off', 'assorted shit', 'cockpitfuck'];
  expect(rude.filter(isSwearing)).toEqual(rude);
});

test('a word split across a phrase is refused, but not one that two ordinary words hide', () => {
  const writing = (adjective, noun) => () => refuseSwearing({ adjective, noun }, 'phrase');
  expect(writing('sh', 'it')).toThrow(/swearing/);
  expect(writing('singing', 'gazebo')).not.toThrow();
});

test('the word list passes', () => {
  expect([...ADJECTIVES, ...NOUNS].filter(isSwearing)).toEqual([]);
});

test('a rude name is replaced by one that nobody at the table has', () => {
  const sitters = ['Seat 2', 'Wanker', 'Shit'].map((name) => ({ playerId: name, name }));
  const lobby = withFamilyNames({ settings: { family: true }, host: sitters[0], sitters });
  expect(lobby.sitters.map(({ name }) => name)).toEqual(['Seat 2', 'Seat 3', 'Seat 4']);
});
