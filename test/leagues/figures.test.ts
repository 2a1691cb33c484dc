import { describe, expect, test } from '@jest/globals';
import { GAMES } from '../../server/src/games/index.ts';
import { badgesOf } from '../../server/src/leagues/figures/badges.ts';
import { inOrderOfPlay, rankedAgain } from '../../server/src/leagues/figures/order.ts';
import { DEFAULT_SCHEME } from '../../server/src/leagues/figures/points.ts';
import {
  isProvisional,
  ratingsOf,
  skillsAfter,
  STARTING_SKILL,
} from '../../server/src/leagues/figures/ratings.ts';
import { recordsOf } from '../../server/src/leagues/figures/records.ts';
import { nemesisOf, rivalsOf } from '../../server/src/leagues/figures/rivals.ts';
import { standingsOf } from '../../server/src/leagues/figures/standings.ts';
import { streaksOf } from '../../server/src/leagues/figures/streaks.ts';

const byId = (memberId) => memberId;

/** `played(1, 'a b=c d')` is a game on the first of March that a won, with b and c tied. */
function played(dayOfMonth, order, { feats = {}, ...rest } = {}) {
  const places = rankedAgain(
    order
      .split(' ')
      .flatMap((group, place) => group.split('=').map((memberId) => ({ memberId, place }))),
  ).map((entry) => ({ ...entry, feats: feats[entry.memberId] }));
  const day = `2027-03-${String(dayOfMonth).padStart(2, '0')}`;
  const base = {
    id: `${dayOfMonth}:${order}`,
    kind: 'DISTRACTION',
    isWon: null,
    round: null,
    table: null,
  };
  return { ...base, playedAt: Date.parse(day), day, places, ...rest };
}

async function table(history, scheme = {}, columns = ['rank', 'memberId', 'points']) {
  const standings = await standingsOf(history, { ...DEFAULT_SCHEME, ...scheme }, byId);
  return standings.map((row) => columns.map((column) => String(row[column])).join(' '));
}

describe('order of play', () => {
  test('results at one instant go by round, table and then names in order of place', () => {
    const expected = [
      played(1, 'z y', { round: 9 }),
      played(2, 'y z', { round: 1, table: 1 }),
      played(2, 'a c', { round: 1, table: 2 }),
      played(2, 'b a', { round: 1, table: 2 }),
      played(2, 'b a=c', { round: 1, table: 2 }),
      played(2, 'b a c', { round: 1, table: 2 }),
      played(2, 'a b', { round: 2, table: 1 }),
    ];
    expect(expected.toReversed().sort(inOrderOfPlay(byId, byId))).toEqual(expected);
  });
});

describe('points and standings', () => {
  test('a game gives 1 for playing, 1 for each player beaten and a half for each tied', async () => {
    expect(await table([played(1, 'a b=c d')])).toEqual(['1 a 4', '2 b 2.5', '2 c 2.5', '4 d 1']);
  });

  test('with a table of points, ties share the mean and lower places get nothing', async () => {
    const standings = await table([played(1, 'a b=c=d e')], { pointsByPlace: [10, 6, 3] });
    expect(standings).toEqual(['1 a 10', '2 b 3', '2 c 3', '2 d 3', '5 e 0']);
  });

  test('totals that are equal on paper are equal, though tenths are not exact in binary', async () => {
    const history = [played(1, 'x a'), played(2, 'x y a'), played(3, 'x y z b')];
    const standings = await table(history, { pointsByPlace: [1, 0.1, 0.2, 0.3] });
    expect(standings.slice(1)).toEqual(['2 a 0.3', '2 b 0.3', '4 y 0.2', '4 z 0.2']);
  });

  test('wins separate members who are equal on points', async () => {
    const history = [played(1, 'z a'), played(1, 'b a')];
    expect(await table(history)).toEqual(['1 b 2', '1 z 2', '3 a 2']);
  });

  test('a season may count only each member’s best nights', async () => {
    const history = [played(1, 'a b'), played(1, 'a b'), played(2, 'b a'), played(3, 'b c a')];
    const columns = ['memberId', 'points', 'played', 'nightsCounted', 'nightsPlayed'];
    expect(await table(history, { bestNights: 2 }, columns)).toEqual([
      'a 5 3 2 3',
      'b 5 2 2 3',
      'c 2 1 1 1',
    ]);
  });

  test('movement compares with the standings before the latest night', async () => {
    const history = [played(1, 'a b'), played(2, 'b c a'), played(2, 'b a')];
    const standings = await table(history, {}, ['memberId', 'rank', 'previousRank']);
    expect(standings).toEqual(['b 1 2', 'a 2 1', 'c 3 null']);
  });
});

describe('ratings', () => {
  /** One winner, and each later player either ties with the one before or does not. */
  function* waysToPlace(players) {
    for (let ties = 0; ties < 2 ** (players - 2); ties++) {
      const places = [1, 2];
      for (let index = 2; index < players; index++) {
        places.push(ties & (1 << (index - 2)) ? places[index - 1] : index + 1);
      }
      yield places;
    }
  }
  const among = (places) =>
    skillsAfter(
      places.map(() => [STARTING_SKILL]),
      places,
    );

  test('among equals a better place never gains less, in every way to place 2 to 12', () => {
    const all = Array.from({ length: 11 }, (_, index) => [...waysToPlace(index + 2)]).flat();
    const broken = all.filter((places) => {
      const after = among(places);
      return places.slice(1).some((place, above) => {
        const lead = after[above].mu - after[above + 1].mu;
        return place === places[above] ? Math.abs(lead) > 1e-9 : lead <= 0;
      });
    });
    expect(all).toHaveLength(2047);
    expect(broken).toEqual([]);
  });

  test('beating five gains more than beating one, however the five are placed', () => {
    for (const places of waysToPlace(6)) {
      expect(among(places)[0].mu).toBeGreaterThan(among([1, 2])[0].mu);
    }
  });

  test('a rating is provisional under five results, and has one point for each night', async () => {
    const history = [1, 1, 2, 2, 3].map((day) => played(day, 'a b'));
    const points = (await ratingsOf(history)).get('a');
    expect(points.map((point) => [point.day, point.played, isProvisional(point)])).toEqual([
      ['2027-03-01', 2, true],
      ['2027-03-02', 4, true],
      ['2027-03-03', 5, false],
    ]);
    expect(points[2].mu).toBeGreaterThan(points[1].mu);
  });

  test('a long recomputation lets other work through', async () => {
    const history = Array.from({ length: 1000 }, () => played(1, 'a b'));
    let wasLetThrough = false;
    setImmediate(() => (wasLetThrough = true));
    await ratingsOf(history);
    expect(wasLetThrough).toBe(true);
  });
});

describe('rivals and streaks', () => {
  const history = ['b a=c', 'b c a', 'c a b', 'b a', 'd a', 'd a'].map((order, index) =>
    played(index + 1, order),
  );

  test('head to head counts who finished ahead in each shared game', async () => {
    expect(await rivalsOf('a', history, byId)).toEqual([
      { opponentId: 'b', played: 4, ahead: 1, behind: 3, level: 0 },
      { opponentId: 'c', played: 3, ahead: 0, behind: 2, level: 1 },
      { opponentId: 'd', played: 2, ahead: 0, behind: 2, level: 0 },
    ]);
  });

  test('a nemesis has the biggest lead over at least three meetings', async () => {
    const rivals = await rivalsOf('a', history, byId);
    expect(nemesisOf(rivals).opponentId).toBe('b');
    expect(nemesisOf(rivals.slice(2))).toBeNull();
    expect(nemesisOf(await rivalsOf('b', history, byId))).toBeNull();
  });

  test('a loss ends a winning streak, and a missed night an attendance streak', async () => {
    const streaks = await streaksOf(history);
    expect(streaks.get('b')).toEqual({
      wins: { current: 1, longest: 2 },
      nights: { current: 0, longest: 4 },
    });
    expect(streaks.get('a').nights).toEqual({ current: 6, longest: 6 });
  });
});

describe('records and badges', () => {
  const a = { longestPile: 12, bluffs: 4, bluffsUnchallenged: 3, challenges: 3, challengesWon: 3 };
  const b = { longestPile: 12, challenges: 4, challengesWon: 4 };
  const history = [
    played(1, 'a b', { feats: { a, b } }),
    played(2, 'b a', {
      feats: {
        a: { ...a, challengesWon: 1 },
        b: { distractions: 5, distractionsWithstood: 4, longestPile: 3 },
      },
    }),
    played(3, 'a b', {
      kind: 'NO_PASS',
      feats: { b: { stumper: { text: 'Mo’s damp kazoo', misses: 2 } } },
    }),
  ];

  test('each record goes to the best mark, equals share it, and a rate needs five tries', async () => {
    const records = await recordsOf(history, { nameKeyOf: byId }, GAMES);
    expect(records.map(({ holders }) => holders.map((h) => `${h.memberId}: ${h.summary}`))).toEqual(
      [
        ['a: 12 cards', 'b: 12 cards'],
        ['a: 6 of 8 bluffs got through'],
        ['a: 4 of 6 challenges won'],
        ['b: 4 of 5 right after a distraction'],
        ['b: “Mo’s damp kazoo”, missed 2 times'],
      ],
    );
    expect(records[0].holders[0].resultId).toBe('1:a b');
  });

  test('games played with real cards set no record', async () => {
    const records = await recordsOf([played(1, 'a b')], { nameKeyOf: byId }, GAMES);
    expect(records.map(({ value, holders }) => [value, holders])).toEqual(
      Array(5).fill([null, []]),
    );
  });

  test('a badge dates from the first game that earned it, and counts the later ones', async () => {
    const badges = await badgesOf(history, GAMES);
    const earned = badges.flatMap(({ kind, awards }) =>
      [...awards.values()].map((award) => `${kind} ${award.memberId} x${award.times}`),
    );
    expect(earned).toEqual([
      'ELEPHANT a x2',
      'ELEPHANT b x1',
      'POKER_FACE a x2',
      'LIE_DETECTOR a x1',
      'LIE_DETECTOR b x1',
    ]);
    expect(badges[0].awards.get('a').earnedOn).toBe('2027-03-01');
  });
});
