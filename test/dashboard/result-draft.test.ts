import { expect, test } from '@jest/globals';
import {
  blankDraft,
  draftOf,
  outcomeInputOf,
  withGame,
  withMember,
  withRanking,
  withRestTied,
} from '@/leagues/results/entry/draft.ts';
import { againOf, usualWayOf } from '@/leagues/results/entry/habits.ts';
import { isOnNight, suggestedInstant } from '@/leagues/results/entry/when.ts';

const member = (name) => ({ id: name, name });
const outcome = (rows, isWon = null) => ({
  kind: 'OTHER',
  title: 'Go',
  isWon,
  places: rows.map(([name, place, score = null, team = null]) => ({
    member: member(name),
    place,
    score,
    team,
  })),
});
const placesOf = (draft) =>
  outcomeInputOf(draft)
    .places.map(({ memberId, place }) => `${memberId}${place}`)
    .join(' ');

test.each([
  [
    'a shared win',
    outcome([
      ['A', 1],
      ['B', 1],
      ['C', 3],
    ]),
    'TAPS',
  ],
  [
    'a refereed game in which people tie for first behind a bot',
    {
      ...outcome([
        ['A', 1],
        ['B', 1],
      ]),
      kind: 'NO_PASS',
    },
    'TAPS',
  ],
  [
    'high scores',
    outcome([
      ['A', 1, 9],
      ['B', 2, -1],
      ['C', 2, -1],
    ]),
    'HIGHEST',
  ],
  [
    'low scores',
    outcome([
      ['A', 1, 0],
      ['B', 2, 4.5],
    ]),
    'LOWEST',
  ],
  [
    'a tie that was broken',
    outcome([
      ['A', 1, 7],
      ['B', 2, 7],
    ]),
    'TAPS',
  ],
  [
    'teams whose members differ in score',
    outcome([
      ['A', 1, 5, 'Red'],
      ['B', 1, 3, 'Red'],
      ['C', 2, 1],
    ]),
    'TAPS',
  ],
  [
    'a lost co-operative game',
    outcome(
      [
        ['A', 1, 12],
        ['B', 1, 12],
      ],
      false,
    ),
    'TAPS',
  ],
])('correcting %s and changing nothing saves it as it was', (_, result, ranking) => {
  const draft = draftOf(result);
  expect(draft.ranking).toBe(ranking);
  expect(outcomeInputOf(draft)).toMatchObject({
    isWon: result.isWon,
    places: result.places.map(({ member, ...rest }) => ({ memberId: member.id, ...rest })),
  });
});

test('going from scores to taps keeps the order that the scores gave', () => {
  const byScore = withRanking(
    draftOf(
      outcome([
        ['A', 1, 1],
        ['B', 2, 5],
        ['C', 2, 5],
      ]),
    ),
    'HIGHEST',
  );
  expect(placesOf(withRanking(byScore, 'TAPS'))).toBe('B1 C1 A3');
});

test('a refereed game has one winner, and loses the teams and scores of another', () => {
  const teams = draftOf(
    outcome([
      ['A', 1, 5, 'Red'],
      ['B', 1, 5, 'Red'],
      ['C', 2, 1, 'Blue'],
    ]),
  );
  expect(outcomeInputOf(withGame(teams, { title: 'Ours', isRefereed: true })).places).toEqual(
    ['A', 'B', 'C'].map((memberId, index) => ({
      memberId,
      place: index + 1,
      team: null,
      score: null,
    })),
  );
});

const other = (title) => ({ title, isRefereed: false });
const teamsByLowScore = { grouping: 'TEAMS', ranking: 'LOWEST' };

test('a new game does not inherit what was guessed for the one before', () => {
  const guessed = withGame(blankDraft(other('Go')), other('Golf'), teamsByLowScore);
  expect(guessed).toMatchObject(teamsByLowScore);
  expect(withGame(guessed, other('Ludo'))).toMatchObject({ grouping: 'ALONE', ranking: 'TAPS' });
});

test('correcting the title of a result leaves its places alone', () => {
  const draft = draftOf(
    outcome([
      ['A', 1, 9],
      ['B', 2, 1],
    ]),
  );
  expect(placesOf(withGame(draft, other('Golf'), teamsByLowScore))).toBe('A1 B2');
});

test('a game goes by scores the way its title remembers, also after a tie that was broken', () => {
  const broken = outcome([
    ['A', 1, 7],
    ['B', 2, 7],
  ]);
  const ways = [usualWayOf(broken, false), usualWayOf(broken, true), usualWayOf(undefined, true)];
  expect(ways.map(({ ranking }) => ranking)).toEqual(['HIGHEST', 'LOWEST', 'LOWEST']);
});

test('the rest of a table can be tied for second', () => {
  const draft = blankDraft({ title: 'Go', isRefereed: false }, ['A', 'B', 'C'].map(member));
  expect(placesOf(withRestTied(withMember(draft, member('B'))))).toBe('B1 A2 C2');
});

test('same again keeps the people and nothing of the outcome', () => {
  const tapped = againOf(
    outcome([
      ['A', 1],
      ['B', 2],
    ]),
  );
  expect(tapped).toMatchObject({ sides: [], expected: [member('A'), member('B')] });
  expect(
    placesOf(
      againOf(
        outcome([
          ['A', 1, 9],
          ['B', 2, 1],
        ]),
      ),
    ),
  ).toBe('Anull Bnull');
});

test('a night runs until six the next morning, and an earlier one suggests its start', () => {
  const times = ['2027-03-26T23:59', '2027-03-27T00:00', '2027-03-28T05:59', '2027-03-28T06:00'];
  expect(times.map((time) => isOnNight(time, '2027-03-27'))).toEqual([false, true, true, false]);
  const night = { id: 'n', date: '2027-03-27', startTime: '19:30' };
  expect(suggestedInstant('2027-04-01T10:00:00Z', 'Europe/Paris', night)).toBe(
    '2027-03-27T19:30:00.000+01:00',
  );
});
