import { expect, test } from '@jest/globals';
import {
  makeMove,
  moveRequest,
  openDistraction,
  playDistraction,
} from '../../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';
import { playNoPassGame } from '../../support/no-pass-api.ts';

const { createServices } = await globalThis.importBuilt('services.js');

const RESULTS =
  'results { nodes { wasTimeCalled wasPlayerRemoved game { id } places { place member { name } } } }';

export function testGames(cast) {
  const { server } = cast;
  const opening = (league) => [
    'createDistractionGame',
    { 'input: DistractionGameInput!': { leagueId: league.id } },
  ];
  const play = (league, players, options) =>
    playDistraction(players, { input: { leagueId: league.id }, ...options });
  const placesOf = (result) => result.places.map(({ place, member }) => `${place} ${member.name}`);

  test('only members open league games, and whoever sits in is in the standings but sees no league', async () => {
    const league = await TestLeague.create(cast.olga, ['Gus']);
    const gus = await server.guest('Gus');
    const game = await play(league, [cast.olga, gus], { winner: 1 });

    const { results } = await league.read(RESULTS);
    expect(results.nodes).toMatchObject([
      { game: { id: game.id }, wasTimeCalled: true, wasPlayerRemoved: false },
    ]);
    expect(await league.standings()).toEqual(['1 Gus 2 2', '2 Olga 1']);
    expect(await league.read('id', gus)).toBeNull();
    expect(await refused(gus, ...opening(league))).toBe('NOT_FOUND leagueId');
  });

  test('a guest who sat in is merged into a member, who takes their records and later games', async () => {
    const league = await TestLeague.create(cast.olga, ['Gustav']);
    const gus = await server.guest('Gus');
    await play(league, [cast.olga, gus], { minTurns: 4, bluffs: () => true });
    league.ids.Gus = (await league.read('members { id }')).members[0].id;
    await mutate(cast.olga, ...league.merging('Gustav', 'Gus'));
    const bluffer = async () =>
      (await league.read('records { holders { member { name } } }')).records[1].holders;
    expect(await bluffer()).toEqual([{ member: { name: 'Gustav' } }]);

    await play(league, [cast.olga, gus]);
    expect(await league.standings()).toEqual(['1 Olga 4', '2 Gustav 2']);
    for (const { id } of (await league.read('results { nodes { id } }')).results.nodes) {
      await mutate(cast.olga, 'voidResult', { 'id: ID!': id });
    }
    expect(await bluffer()).toEqual([]);
  });

  test('a visitor who claims a name brings their games along', async () => {
    const league = await TestLeague.create(cast.olga, ['Gustav']);
    const gus = await server.guest('Gus');
    await play(league, [cast.olga, gus]);
    await league.admit(gus, { claim: 'Gustav' });
    expect(await league.standings()).toEqual(['1 Olga 2', '2 Gustav 1']);
  });

  test('the most stumping phrase goes to its writer, and follows the name of whom it is about', async () => {
    const league = await TestLeague.create(cast.olga);
    await league.admit(cast.max);
    const cards = [undefined, [{ personSeat: 0, adjective: 'damp', noun: 'kazoo' }]];
    await playNoPassGame([cast.olga, cast.max], {
      cards,
      winner: 1,
      input: { leagueId: league.id },
    });
    await mutate(cast.olga, 'renameLeagueMember', {
      'id: ID!': league.ids.Olga,
      'name: String!': 'Oz',
    });
    expect(
      (await league.read('records { holders { member { name } summary } }')).records[4].holders,
    ).toEqual([{ member: { name: 'Max' }, summary: "“Oz's damp kazoo”, missed 1 time" }]);
  });

  /** The host takes no seat, and removes the people one by one until the bot has won. */
  async function letBotWin(league, people) {
    const { id } = await openDistraction([cast.olga, ...people], {
      leagueId: league.id,
      takeSeat: false,
    });
    await makeMove(cast.olga, id, 'addBot', { strength: 'EASY' });
    await makeMove(cast.olga, id, 'startGame');
    for (const seat of people.keys()) await makeMove(cast.olga, id, 'removePlayer', { seat });
  }

  test('bots are dropped and the humans ranked again, and with fewer than two there is no result', async () => {
    const league = await TestLeague.create(cast.olga);
    const [ann, bo] = [await server.guest('Ann'), await server.guest('Bo')];
    await letBotWin(league, [ann]);
    expect(await league.read('resultCount memberCount')).toEqual({
      resultCount: 0,
      memberCount: 1,
    });
    await letBotWin(league, [ann, bo]);
    const [result] = (await league.read(RESULTS)).results.nodes;
    expect(placesOf(result)).toEqual(['1 Bo', '2 Ann']);
    expect(result.wasPlayerRemoved).toBe(true);
  });

  test('a finished game becomes one result, with no notice and with instances racing for it', async () => {
    const league = await TestLeague.create(cast.olga);
    const { id } = await playDistraction([cast.olga, cast.max]);
    const { prisma } = server.services;
    await prisma.game.update({ where: { id }, data: { leagueId: league.id } });
    const reads = [1, 2, 3].map(() =>
      createServices(server.services).leagues.find({ playerId: cast.olga.id }, league.id),
    );
    expect((await Promise.all(reads)).map(({ snapshot }) => snapshot.results.length)).toEqual([
      1, 1, 1,
    ]);
  });

  test('a game whose tally fails is set aside and logged, and counts after a start at which it works', async () => {
    const league = await TestLeague.create(cast.olga);
    const broken = await playDistraction([cast.olga, await server.guest('Gus')]);
    const { prisma } = server.services;
    const where = { id: broken.id };
    const { facts } = await prisma.game.findUnique({ where });
    await prisma.game.update({ where, data: { leagueId: league.id, facts: {} } });
    await play(league, [cast.olga, cast.max]);

    expect(await league.standings()).toEqual(['1 Olga 2', '2 Max 1']);
    expect(await league.read('memberCount')).toEqual({ memberCount: 2 });
    expect(server.logLines.filter((line) => line.includes('set aside'))).toEqual([
      expect.stringContaining(broken.id),
    ]);

    await prisma.game.update({ where, data: { facts } });
    const restarted = createServices(server.services);
    const { snapshot } = await restarted.leagues.find({ playerId: cast.olga.id }, league.id);
    expect(snapshot.results).toHaveLength(2);
  });

  test('members see a league game, organisers have its controls, and both lose that with their role', async () => {
    const league = await TestLeague.create(cast.olga);
    const [ann, bo] = [await league.admit(await server.guest('Ann')), await server.guest('Bo')];
    await league.admit(cast.max);
    const { id } = await openDistraction([ann, bo], { leagueId: league.id });
    expect(await cast.max.refusal(...moveRequest(id, 'startGame'))).toMatchObject({
      code: 'FORBIDDEN',
    });
    expect((await makeMove(cast.olga, id, 'startGame')).game.status).toBe('PLAYING');

    const stream = cast.max.subscribe(
      `subscription { gameUpdated(gameId: "${id}") { game { status } } }`,
    );
    await stream.next();
    await mutate(cast.olga, 'releaseLeagueMember', { 'id: ID!': league.ids.Max });
    await makeMove(cast.olga, id, 'abandonGame');
    expect(await stream.next()).toBeNull();
    expect(await league.read('resultCount')).toEqual({ resultCount: 0 });
  });
}
