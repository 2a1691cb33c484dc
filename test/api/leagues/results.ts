import { expect, test } from '@jest/globals';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

export function testResults(cast) {
  const newLeague = (timeZone) => TestLeague.create(cast.olga, ['Ann', 'Bo', 'Cy'], timeZone);
  const correction = (input) => ['correctResult', { 'input: CorrectResultInput!': input }];

  test('a typed result gives points, and a rating in its own game only', async () => {
    const league = await newLeague();
    await league.record('Ann Bo=Cy Olga');
    expect(await league.standings()).toEqual(['1 Ann 4', '2 Bo 2.5', '2 Cy 2.5', '4 Olga 1']);
    expect(await league.standings('(kind: NO_PASS)')).toEqual([]);
    const { member } = await league.read(`member(id: "${league.ids.Ann}") {
      played: rating(kind: DISTRACTION) { mu isProvisional } other: rating(kind: NO_PASS) { mu } }`);
    expect(member).toEqual({
      played: { mu: expect.closeTo(32.906, 2), isProvisional: true },
      other: null,
    });
  });

  test('bad places, seasons and filters are refused with the field named', async () => {
    const [league, other] = [await newLeague(), await newLeague()];
    const { Ann, Bo, Cy } = league.ids;
    const badPlaces = [
      [[Ann, 1]],
      [
        [Ann, 1],
        [Ann, 2],
      ],
      [
        [Ann, 2],
        [Bo, 3],
      ],
      [
        [Ann, 1],
        [Bo, 1],
      ],
      [
        [Ann, 1],
        [Bo, 3],
      ],
      [
        [Ann, 1],
        [Bo, 0],
        [Cy, -1],
      ],
      [
        [Ann, 1],
        [other.ids.Bo, 2],
      ],
    ].map((pairs) => pairs.map(([memberId, place]) => ({ memberId, place })));
    const cases = [
      ...badPlaces.map((places) => [league.recording('Ann', { places }), 'places']),
      [league.recording('Ann Bo', { playedAt: '0001-01-01T00:00:00Z' }), 'playedAt'],
      [league.recording('Ann Bo', { nightId: 'nope' }), 'nightId'],
      [league.recording('Ann Bo', { round: 0 }), 'round'],
      [league.seasoning({ endsOn: '2026-12-31' }), 'endsOn'],
      [league.seasoning({ pointsByPlace: [1, 2] }), 'pointsByPlace'],
      [league.seasoning({ pointsByPlace: [] }), 'pointsByPlace'],
      [league.seasoning({ bestNights: 0 }), 'bestNights'],
      [['mergeLeagueMembers', { 'keepId: ID!': Ann, 'dropId: ID!': other.ids.Bo }], 'dropId'],
      [league.merging('Ann', 'Ann'), 'dropId'],
    ];
    for (const [call, field] of cases)
      expect(await refused(cast.olga, ...call)).toBe(`BAD_USER_INPUT ${field}`);
    await expect(league.standings('(seasonId: "nope")')).rejects.toThrow('"field":"seasonId"');
    expect(await league.read('resultCount seasons { id }')).toEqual({
      resultCount: 0,
      seasons: [],
    });
  });

  test('a key makes a result once, however many retries race', async () => {
    const league = await newLeague();
    const ids = await Promise.all([1, 2, 3].map(() => league.record('Ann Bo', { key: 'k' })));
    expect(new Set(ids).size).toBe(1);
    expect(await refused(cast.olga, ...league.recording('Bo Ann', { key: 'k' }))).toBe(
      'CONFLICT key',
    );
    const later = { key: 'k', playedAt: '2027-01-08T20:00:00Z' };
    expect(await refused(cast.olga, ...league.recording('Ann Bo', later))).toBe('CONFLICT key');
    expect(await league.standings()).toEqual(['1 Ann 2', '2 Bo 1']);
  });

  test('a game at 23:30 in Los Angeles on a season’s last day counts in that season', async () => {
    const league = await newLeague('America/Los_Angeles');
    const { id } = await mutate(cast.olga, ...league.seasoning());
    await league.record('Ann Bo', { playedAt: '2027-03-31T23:30:00-07:00' });
    await league.record('Cy Bo', { playedAt: '2027-04-01T00:00:00-07:00' });
    await league.record('Olga Bo', { playedAt: '2026-12-31T23:59:00-08:00' });
    expect(await league.standings(`(seasonId: "${id}")`)).toEqual(['1 Ann 2', '2 Bo 1']);

    await mutate(cast.olga, 'updateLeague', {
      'input: UpdateLeagueInput!': { id: league.id, timeZone: 'UTC' },
    });
    expect(await league.standings(`(seasonId: "${id}")`)).toEqual(['1 Olga 2', '2 Bo 1']);
  });

  test('a result entered for a night belongs to it, even after midnight', async () => {
    const league = await newLeague();
    const { id } = await mutate(cast.olga, ...league.seasoning());
    const input = { leagueId: league.id, date: '2027-03-31' };
    const night = await mutate(cast.olga, 'createNight', { 'input: CreateNightInput!': input });
    await league.record('Ann Bo', { playedAt: '2027-04-01T00:30:00Z', nightId: night.id });
    expect(await league.standings(`(seasonId: "${id}")`)).toEqual(['1 Ann 2', '2 Bo 1']);
    await mutate(cast.olga, 'deleteNight', { 'id: ID!': night.id });
    expect(await league.standings(`(seasonId: "${id}")`)).toEqual([]);
  });

  test('a season scores by its own scheme, and has a champion once it has ended', async () => {
    const league = await newLeague();
    const scheme = { startsOn: '2027-01-01', pointsByPlace: [10, 4.5], bestNights: 1 };
    const { id } = await mutate(
      cast.olga,
      ...league.seasoning({ ...scheme, endsOn: '2027-01-14' }),
    );
    await mutate(cast.olga, ...league.seasoning({ ...scheme, endsOn: '2027-01-15' }));
    await league.record('Ann Bo Cy');
    await league.record('Ann Cy', { playedAt: '2027-01-08T20:00:00Z' });
    expect(await league.standings(`(seasonId: "${id}")`)).toEqual([
      '1 Ann 10',
      '2 Bo 4.5',
      '2 Cy 4.5',
    ]);
    expect((await league.read('seasons { status champions { name } }')).seasons).toEqual([
      { status: 'ENDED', champions: [{ name: 'Ann' }] },
      { status: 'RUNNING', champions: [] },
    ]);
  });

  test('the log shows who recorded, corrected, voided and restored a result', async () => {
    const league = await newLeague();
    await league.admit(cast.max, { role: 'ORGANISER' });
    const id = await league.record('Ann Bo');
    await mutate(cast.max, ...correction({ id, places: league.places('Bo Ann') }));
    await mutate(cast.max, 'voidResult', { 'id: ID!': id });
    await mutate(cast.max, 'voidResult', { 'id: ID!': id });
    expect(await league.standings()).toEqual([]);
    await mutate(cast.olga, 'restoreResult', { 'id: ID!': id });

    const { log } = await league.read(
      'log { nodes { action by { name } before { places { member { name } } } } }',
    );
    expect(log.nodes.map(({ action, by }) => `${by.name} ${action}`)).toEqual([
      'Olga RESTORED',
      'Max VOIDED',
      'Max CORRECTED',
      'Olga RECORDED',
    ]);
    expect(log.nodes[2].before.places[0].member.name).toBe('Ann');
    expect(await league.standings()).toEqual(['1 Bo 2', '2 Ann 1']);
  });

  test('two members who share a result cannot be merged unless it is void, and it then stays so', async () => {
    const league = await newLeague();
    const id = await league.record('Ann Bo');
    expect(await refused(cast.olga, ...league.merging('Ann', 'Bo'))).toBe('CONFLICT dropId');
    await mutate(cast.olga, 'voidResult', { 'id: ID!': id });
    await mutate(cast.olga, ...league.merging('Ann', 'Bo'));
    expect(await refused(cast.olga, 'restoreResult', { 'id: ID!': id })).toBe('CONFLICT id');
    await mutate(cast.olga, ...correction({ id, places: league.places('Ann Cy') }));
    await mutate(cast.olga, 'restoreResult', { 'id: ID!': id });
    expect(await league.standings()).toEqual(['1 Ann 2', '2 Cy 1']);
  });

  test('results are paged newest first, with none lost among those of one instant', async () => {
    const league = await newLeague();
    for (const round of [2, 5, 1, 4, 3]) await league.record('Ann Bo', { round });
    const rounds = [];
    for (let after = null, hasMore = true; hasMore;) {
      const { results } = await league.read(
        `results(first: 2, after: ${JSON.stringify(after)}) { nodes { round } pageInfo { hasNextPage endCursor } }`,
      );
      rounds.push(...results.nodes.map(({ round }) => round));
      ({ endCursor: after, hasNextPage: hasMore } = results.pageInfo);
    }
    expect(rounds).toEqual([5, 4, 3, 2, 1]);
  });
}
