import { expect, jest, test } from '@jest/globals';
import { PLAYER_TOPIC } from '../../server/src/accounts/players.ts';
import { mutate } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

// From the build, as the database client is: it knows only its own copy's SQL fragments.
const { seedDemo } = await globalThis.importBuilt('demo/seed.js');
const server = useServer();

test('the demo fills an empty server with a league of real games, and refuses any other', async () => {
  const { database, clock, random, log, plugins } = server.services;
  const environment = { database, clock, random, log, plugins };
  const { leagueId, username, password } = await seedDemo(environment, 2);
  // The command now closes the database, so no notice may be left to send.
  const query = jest.spyOn(database.pool, 'query');
  await new Promise(setImmediate);
  expect(JSON.stringify(query.mock.calls.map(([, values]) => values))).not.toContain(PLAYER_TOPIC);
  query.mockRestore();

  const credentials = { 'username: String!': username, 'password: String!': password };
  const demo = server.client(await mutate(server.client(), 'signIn', credentials, '{ token }'));
  const { league, decks } = await demo.request(`{
    decks { nodes { name } }
    league(id: "${leagueId}") {
      isDemo resultCount seasons { status champions { id } } records { holders { summary } }
      others: results(kind: OTHER) { nodes { title isWon places { team score } } }
      results { nodes { places { member { name } } game { result { winner { name } } } } }
    }
  }`);

  expect(decks.nodes.filter(({ name }) => name.endsWith('(demo)'))).toHaveLength(2);
  expect(league).toMatchObject({ isDemo: true, resultCount: 17 });
  const others = league.others.nodes.map(({ title, isWon, places: [{ team, score }] }) =>
    [title, isWon !== null && 'together', team, score !== null && 'scored'].filter(Boolean).join(),
  );
  expect(others.sort()).toEqual([
    'Carcassonne,scored',
    'Codenames,Red',
    'Hearts,scored',
    'Pandemic,together',
  ]);
  expect(league.seasons.map(({ status, champions }) => [status, champions.length > 0])).toEqual([
    ['RUNNING', false],
    ['ENDED', true],
  ]);
  expect(league.records.map(({ holders }) => holders.length > 0)).toEqual(Array(11).fill(true));
  const played = league.results.nodes.filter(({ game }) => game);
  expect(played).toHaveLength(12);
  for (const { places, game } of played) expect(places[0].member).toEqual(game.result.winner);

  await expect(seedDemo(environment)).rejects.toThrow('only fills an empty server');
}, 180_000);
