import { expect, test } from '@jest/globals';
import { lines, read } from '../support/result-files.ts';

const players = ['Sam', 'Ana', 'sam', 'Anonymous player'].map((name, index) => ({
  id: index + 1,
  name,
  isAnonymous: index === 3,
}));

/** Each of `scores` is a player's id, their score and whether they won. */
function bgStats(scores, play = {}, game = {}) {
  const playerScores = scores.map(([playerRefId, score, winner = false]) => ({
    playerRefId,
    score,
    winner,
    rank: 0,
    team: '0',
  }));
  const plays = [
    { uuid: 'a', gameRefId: 1, playDate: '2027-03-04 00:00:00', playerScores, ...play },
  ];
  const games = [{ id: 1, name: 'Azul', highestWins: true, ...game }];
  return lines(JSON.stringify({ players, games, plays })).join().replace('2027-03-04 ', '');
}

test('two players of one name in BG Stats stay two, and a team counts only where the play has teams', () => {
  expect(
    bgStats([
      [3, '9', true],
      [1, '4'],
    ]),
  ).toBe('sam 2:1 Sam:2');
});

test('anonymous players are dropped, and someone who met only them has no result', () => {
  expect(
    bgStats([
      [4, '9', true],
      [4, '8'],
      [1, '4'],
      [2, '7'],
    ]),
  ).toBe('Ana:1 Sam:2');
  expect(
    bgStats([
      [1, '9', true],
      [4, '8'],
    ]),
  ).toMatch('nobody to play against');
});

test.each([{ scoringSetting: 2 }, { metaData: '{"highestWins":false}' }])(
  'a play may overrule its game by %j',
  (play) => {
    const scores = [
      [1, '1', true],
      [2, '5'],
      [3, '9'],
    ];
    expect([bgStats(scores), bgStats(scores, play)]).toEqual([
      'Sam:1 sam 2:2 Ana:3',
      'Sam:1 Ana:2 sam 2:3',
    ]);
  },
);

test('co-operative and solo plays are won or lost', () => {
  expect(
    bgStats(
      [
        [1, ''],
        [2, ''],
      ],
      {},
      { cooperative: true },
    ),
  ).toBe('Ana:1 Sam:1 lost');
  expect(bgStats([[1, '40', true]])).toBe('Sam:1 won');
});

test('a play whose player is missing from the export is skipped', () => {
  expect(
    bgStats([
      [1, '', true],
      [2, ''],
      [9, ''],
    ]),
  ).toBe('1: One of its players is missing from the export.');
});

const page = (...plays) => `<plays username="club" total="4">${plays.join('')}</plays>`;
const play = (id, title, ...wins) =>
  `<play id="${id}" date="2027-03-0${id}"><item name="${title}"/><players>${wins
    .map((win, index) => `<player name="${'ABC'[index]}" win="${win}"/>`)
    .join('')}</players></play>`;

test('pages of BoardGameGeek go together, each play once, and missing ones are noticed', () => {
  const pages = [
    page(play(3, 'Hanabi', 1, 1), play(2, 'Hanabi', 0, 0)),
    page(play(2, 'Hanabi', 0, 0), play(1, 'Go', 0, 1)),
  ];
  expect(lines(pages)).toEqual([
    '2027-03-01 B:1 A:2',
    '2027-03-02 A:1 B:1 lost',
    '2027-03-03 A:1 B:1 won',
  ]);
  expect(read(pages).warnings).toEqual([expect.stringContaining('3 of 4 plays')]);
  expect(() => read([pages[0], 'date,name,place'])).toThrow('Import sheets one at a time');
});
