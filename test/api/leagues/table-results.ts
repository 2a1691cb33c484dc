import { expect, test } from '@jest/globals';
import { finishDistraction } from '../../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

export function testTableResults(cast) {
  const { server } = cast;
  const byId = (name, id) => [name, { 'id: ID!': id }];
  const correcting = (input) => ['correctResult', { 'input: CorrectResultInput!': input }];

  async function newNight() {
    const league = await TestLeague.create(cast.olga, ['Ann', 'Bo']);
    const input = { leagueId: league.id, date: '2027-01-15' };
    const { id: nightId } = await mutate(cast.olga, 'createNight', {
      'input: CreateNightInput!': input,
    });
    async function open({ names = ['Ann', 'Bo'], realCards = true } = {}) {
      const tables = [names.map((name) => league.ids[name])];
      const round = { nightId, kind: 'DISTRACTION', realCards, tables };
      const args = { 'input: OpenRoundInput!': round };
      const night = await mutate(
        cast.olga,
        'openRound',
        args,
        '{ tables { round gameId openedAt } }',
      );
      return night.tables.at(-1);
    }
    const results = async () =>
      (await league.read('results { nodes { round playedAt isVoid gameId } }')).results.nodes;
    /** As 0.1.0 could, past the rule. */
    async function moveStored(id, data) {
      const { prisma } = server.services;
      const where = { id: league.id };
      const { revision } = await prisma.league.update({
        where,
        data: { revision: { increment: 1 } },
      });
      await prisma.leagueResult.update({ where: { id }, data: { ...data, revision } });
    }
    return { league, open, results, moveStored, at: (round) => ({ nightId, round, table: 1 }) };
  }

  test('of two screens that type in one table at once, one is refused', async () => {
    const { league, open, at, results } = await newNight();
    await open();
    const tries = ['Ann Bo', 'Bo Ann'].map((order) =>
      refused(cast.olga, ...league.recording(order, at(1))),
    );
    expect(await Promise.all(tries)).toEqual(expect.arrayContaining([null, 'CONFLICT table']));
    const byDay = { playedAt: '2027-01-15T21:00:00Z', round: 1, table: 1 };
    expect(await refused(cast.olga, ...league.recording('Ann Bo', byDay))).toBe('CONFLICT table');
    expect(await results()).toHaveLength(1);
  });

  test('no correction or restoring gives a table a second result', async () => {
    const { league, open, at } = await newNight();
    await open();
    const first = await league.record('Ann Bo', at(1));
    const id = await league.record('Bo Ann');
    expect(await refused(cast.olga, ...correcting({ id, ...at(1) }))).toBe('CONFLICT table');
    await mutate(cast.olga, ...byId('voidResult', first));
    await mutate(cast.olga, ...correcting({ id, ...at(1) }));
    expect(await refused(cast.olga, ...byId('restoreResult', first))).toBe('CONFLICT table');
  });

  test('two stored results of one table both count, and can be corrected and voided', async () => {
    const { league, open, at, moveStored } = await newNight();
    await open();
    await league.record('Ann Bo', at(1));
    const id = await league.record('Ann Bo', { ...at(1), table: 2 });
    await moveStored(id, { tableNumber: 1 });
    await mutate(cast.olga, ...correcting({ id, places: league.places('Bo Ann') }));
    expect(await league.standings()).toEqual(['1 Ann 3', '1 Bo 3']);
    await mutate(cast.olga, ...byId('voidResult', id));
    expect(await league.standings()).toEqual(['1 Ann 2', '2 Bo 1']);
  });

  test('a table with real cards is timed by its round, whenever and however it is typed in', async () => {
    const { league, open, at, results } = await newNight();
    const first = await open();
    await server.clock.advance(1000);
    const second = await open();
    const id = await league.record('Ann Bo', { ...at(2), playedAt: '2027-01-15T08:00:00Z' });
    await league.record('Bo Ann', { ...at(1), playedAt: '2027-01-15T23:00:00Z' });
    await mutate(cast.olga, ...correcting({ id, playedAt: '2027-01-15T09:00:00Z' }));
    expect(await results()).toMatchObject([
      { round: 2, playedAt: second.openedAt },
      { round: 1, playedAt: first.openedAt },
    ]);
  });

  test('a round is numbered after one that was only typed in', async () => {
    const { league, open, at } = await newNight();
    await league.record('Ann Bo', at(1));
    expect((await open()).round).toBe(2);
  });

  test('a table whose game is on takes no typed result, and a game that ends at a taken table is void', async () => {
    const { league, open, at, results, moveStored } = await newNight();
    await league.admit(cast.max);
    const { gameId } = await open({ names: ['Olga', 'Max'], realCards: false });
    expect(await refused(cast.olga, ...league.recording('Ann Bo', at(1)))).toBe('CONFLICT table');
    await moveStored(await league.record('Ann Bo', { ...at(1), table: 2 }), { tableNumber: 1 });
    await finishDistraction(gameId, [cast.olga, cast.max], { host: cast.olga });
    expect(await results()).toMatchObject([
      { gameId, isVoid: true },
      { gameId: null, isVoid: false },
    ]);
  });
}
