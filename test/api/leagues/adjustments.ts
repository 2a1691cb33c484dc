import { expect, test } from '@jest/globals';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

const LIST = 'adjustments { nodes { member { name } date points reason isVoid } }';

export function testAdjustments(cast) {
  const { server } = cast;
  const newLeague = () => TestLeague.create(cast.olga, ['Ann', 'Bo', 'Cy']);
  const setVoid = (name, id) => mutate(cast.olga, name, { 'id: ID!': id });

  test('they count in their night and their season, show as such, and belong to no game', async () => {
    const league = await newLeague();
    const season = await mutate(cast.olga, ...league.seasoning());
    const input = { leagueId: league.id, date: '2027-01-07' };
    await mutate(cast.olga, 'createNight', { 'input: CreateNightInput!': input });
    await league.record('Ann Bo');
    await league.adjust('Ann', -1.25, { reason: 'Peeked' });
    await league.adjust('Cy', 0.1);
    await league.adjust('Cy', 0.2, { date: '2027-01-14' });
    await league.adjust('Bo', 5, { date: '2026-12-31' });

    expect(await league.standings()).toEqual(['1 Bo 6', '2 Ann 0.75', '3 Cy 0.3']);
    expect(await league.standings('(kind: DISTRACTION)')).toEqual(['1 Ann 2', '2 Bo 1']);
    const { standings, nights } = await league.read(`
      standings(seasonId: "${season.id}") { points pointsByHand played }
      nights { nodes { scoreboard { points } } }`);
    expect(standings).toEqual([
      { points: 1, pointsByHand: 0, played: 1 },
      { points: 0.75, pointsByHand: -1.25, played: 1 },
      { points: 0.3, pointsByHand: 0.3, played: 0 },
    ]);
    expect(nights.nodes[0].scoreboard.map(({ points }) => points)).toEqual([1, 0.75, 0.1]);
  });

  test('they count though a season of best nights drops their night, and use up no night', async () => {
    const league = await newLeague();
    const { id } = await mutate(cast.olga, ...league.seasoning({ bestNights: 1 }));
    await league.record('Ann Bo Cy');
    await league.record('Bo Ann', { playedAt: '2027-01-14T20:00:00Z' });
    await league.adjust('Ann', -1.5, { date: '2027-01-14' });
    await league.adjust('Cy', 2.5, { date: '2027-01-21' });
    const { standings } = await league.read(
      `standings(seasonId: "${id}") { member { name } points pointsByHand nightsPlayed previousRank }`,
    );
    expect(standings.map(({ member, ...line }) => [member.name, ...Object.values(line)])).toEqual([
      ['Cy', 3.5, 2.5, 1, 3],
      ['Bo', 2, 0, 2, 1],
      ['Ann', 1.5, -1.5, 2, 2],
    ]);
  });

  test('voiding, restoring and merging give what a clean history would, and the log says who did', async () => {
    const league = await newLeague();
    await league.record('Ann Bo');
    const id = await league.adjust('Cy', 3);
    await setVoid('voidAdjustment', id);
    await setVoid('voidAdjustment', id);
    expect(await league.standings()).toEqual(['1 Ann 2', '2 Bo 1']);
    await mutate(cast.olga, ...league.merging('Bo', 'Cy'));
    await setVoid('restoreAdjustment', id);
    expect(await league.standings()).toEqual(['1 Bo 4', '2 Ann 2']);

    const { log } = await league.read('log { nodes { action adjustment { member { name } } } }');
    const entry = (action) => ({ action, adjustment: { member: { name: 'Bo' } } });
    expect(log.nodes.filter(({ adjustment }) => adjustment)).toEqual(
      ['POINTS_RESTORED', 'POINTS_VOIDED', 'POINTS_ADJUSTED'].map(entry),
    );
  });

  test('a retry adds nothing, and bad input is refused by its field', async () => {
    const league = await newLeague();
    const [first, second] = await Promise.all(
      [1, 2].map(() => league.adjust('Ann', 1, { key: 'k' })),
    );
    expect(second).toBe(first);
    const refusalOf = (points, input) =>
      refused(cast.olga, ...league.adjusting('Ann', points, input));
    expect(await refusalOf(2, { key: 'k' })).toBe('CONFLICT key');
    for (const points of [0, 0.001, 10_000.01, -10_001])
      expect(await refusalOf(points)).toBe('BAD_USER_INPUT points');
    expect(await refusalOf(1, { reason: ' ' })).toBe('BAD_USER_INPUT reason');
    expect(await refusalOf(1, { memberId: 'nobody' })).toBe('BAD_USER_INPUT memberId');
    expect(await league.standings()).toEqual(['1 Ann 1']);
  });

  test('those that count in a season export with their reasons, for members only', async () => {
    const league = await newLeague();
    const season = await mutate(cast.olga, ...league.seasoning());
    await league.adjust('Ann', -1.25, { reason: 'Late, again' });
    await league.adjust('Bo', 5, { date: '2026-12-31' });
    await setVoid('voidAdjustment', await league.adjust('Cy', 3));
    const field = `file: exportAdjustments(seasonId: "${season.id}") { name base64 }`;
    const { file } = await league.read(field);
    expect([file.name, Buffer.from(file.base64, 'base64').toString().trim()]).toEqual([
      'Thursdays Winter points by hand.csv',
      'date,name,points by hand,reason\r\n2027-01-07,Ann,-1.25,"Late, again"',
    ]);
    await league.configure({ isPublic: true });
    const refusal = await cast.max.refusal(`{ league(id: "${league.id}") { ${field} } }`);
    expect(refusal.code).toBe('FORBIDDEN');
  });

  test('a public league shows the points to anyone, and their reasons only to members', async () => {
    const league = await newLeague();
    await league.adjust('Ann', -2, { reason: 'Late again' });
    await league.configure({ isPublic: true });
    expect(await league.read(`standings { pointsByHand } ${LIST}`, server.client())).toEqual({
      standings: [{ pointsByHand: -2 }],
      adjustments: { nodes: [] },
    });
    expect((await league.read(LIST)).adjustments.nodes).toEqual([
      {
        member: { name: 'Ann' },
        date: '2027-01-07',
        points: -2,
        reason: 'Late again',
        isVoid: false,
      },
    ]);
  });
}
