import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { compileFile } from '../../scripts/lib/build-steps.js';
import { copyBuild } from '../faults/suite/build-copy.ts';
import { newDatabase } from '../support/database.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { Command, ServerProcess } from '../support/process.ts';

const SOURCE = 'test/example-game/games';
const REGISTRY_LINE = "(await import('./hidden-number/index.js')).plugin,";
const UPDATE = '{ game { seq status legalMoves } events { ... on NumberGuessed { number } } }';

let build, database, server, ann, bo;

/** A copy of the built server, with the game's folder and its line in the registry. */
async function buildWithHiddenNumber() {
  const copy = copyBuild();
  const games = join(copy.program, '../../server/dist/games');
  for (const file of readdirSync(SOURCE, { recursive: true })) {
    if (!file.endsWith('.ts')) continue;
    const target = join(games, file.replace(/\.ts$/, '.js'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, await compileFile(join(SOURCE, file)));
  }
  const registry = readFileSync(join(games, 'index.js'), 'utf8');
  writeFileSync(join(games, 'index.js'), registry.replace('GAMES = [', `$&${REGISTRY_LINE}`));
  return copy;
}

beforeAll(async () => {
  [build, database] = await Promise.all([buildWithHiddenNumber(), newDatabase()]);
  server = await new ServerProcess(database, undefined, { program: build.program }).start();
  [ann, bo] = [await server.account('Ann'), await server.account('Bo')];
});
afterAll(async () => {
  await server?.stop();
  database?.remove();
  build?.remove();
});

const LOBBY = '{ id code settings { spoken earshotSeconds } }';
const open = (input) =>
  mutate(ann, 'createHiddenNumberGame', { 'input: HiddenNumberGameInput!': input }, LOBBY);
const move = (client, name, move, args = {}) =>
  mutate(client, name, { 'move: MoveInput!': move, ...args }, UPDATE);

test('a third game gets the lobby, retry keys, bots, restarts and results from its folder alone', async () => {
  const input = { highest: 1_000_000, botDelayMs: 0, earshotSeconds: 0 };
  const { id: gameId, settings } = await open(input);
  expect(settings).toEqual({ spoken: false, earshotSeconds: 0 });
  await move(ann, 'addBot', { gameId });
  expect((await move(ann, 'startGame', { gameId })).game.legalMoves).toContain('GUESS_NUMBER');
  const guess = (key) => move(ann, 'guessNumber', { gameId, key }, { 'number: Int!': 1 });
  expect((await guess('key')).events[0]).toEqual({ number: 1 });

  await server.stop();
  await server.start();
  expect((await guess('key')).events[0]).toEqual({ number: null });
  const stream = ann.subscribe(`subscription { gameUpdated(gameId: "${gameId}") {
    game { legalMoves result { winner { botStrength } } } } }`);
  let game;
  while (!(game = (await stream.next()).game).result) {
    if (game.legalMoves.includes('GUESS_NUMBER')) await guess();
  }
  expect(game.result.winner.botStrength).toBe('MEDIUM');
});

test('it shows in history and statistics, and counts in a league with its own badge', async () => {
  const league = await TestLeague.create(ann);
  await league.admit(bo);
  const { id: gameId, code } = await open({ leagueId: league.id, highest: 1 });
  await mutate(bo, 'joinGame', { 'code: String!': code });
  await move(ann, 'startGame', { gameId });
  await move(ann, 'guessNumber', { gameId }, { 'number: Int!': 1 });

  expect(
    await bo.request(`{
      games(filter: { kind: HIDDEN_NUMBER }) { nodes { id kind } }
      playerStatistics(playerId: "${ann.id}") { numbersGuessed }
    }`),
  ).toEqual({
    games: { nodes: [{ id: gameId, kind: 'HIDDEN_NUMBER' }] },
    playerStatistics: { numbersGuessed: 1 },
  });
  expect(await league.standings('(kind: HIDDEN_NUMBER)')).toEqual(['1 Ann 2', '2 Bo 1']);
  const { badges } = await league.read('badges { kind awards { member { name } } }');
  expect(badges).toContainEqual({ kind: 'LUCKY_GUESS', awards: [{ member: { name: 'Ann' } }] });
  expect(await mutate(ann, 'deleteLeague', { 'id: ID!': league.id }, '')).toBe(true);
});

test('a night opens it with its own settings, and its results are imported and exported by name', async () => {
  const league = await TestLeague.create(ann, ['Cy']);
  const input = { leagueId: league.id, date: '2027-01-07' };
  const { id: nightId } = await mutate(ann, 'createNight', { 'input: CreateNightInput!': input });
  const round = { nightId, kind: 'HIDDEN_NUMBER', tables: [Object.values(league.ids)] };
  const opening = (highest) =>
    mutate(
      ann,
      'openRound',
      { 'input: OpenRoundInput!': { ...round, highest } },
      '{ tables { game { kind } } }',
    );
  await expect(opening(0)).rejects.toThrow('highest must be from 1');
  expect((await opening(9)).tables).toEqual([{ game: { kind: 'HIDDEN_NUMBER' } }]);

  const text = 'date,game,name,place\n2026-12-03,HN,Cy,1\n2026-12-03,hidden number,Ann,2\n';
  const file = { name: 'old.csv', base64: Buffer.from(text).toString('base64') };
  await mutate(
    ann,
    'importResults',
    { 'input: ImportResultsInput!': { leagueId: league.id, file } },
    '{ __typename }',
  );
  const { exportResults } = await league.read('exportResults { base64 }');
  expect(Buffer.from(exportResults.base64, 'base64').toString()).toContain('Hidden Number,Cy,1');
});

test('the demo plays it', async () => {
  const { stdout } = await new Command(['demo', '--game', 'hidden-number'], {}, build.program)
    .ended;
  expect(stdout).toMatch(/^Hidden Number, played by [^]* which is right\./);
});
