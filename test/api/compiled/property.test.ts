import { beforeAll, expect, test } from '@jest/globals';
import { pick } from '../../../server/src/support/random.ts';
import { newKey } from '../../support/accounts.ts';
import { graphql, schema } from '../../support/built-schema.ts';
import { finishDistraction, makeMove, openDistraction } from '../../support/distraction-api.ts';
import { NoPassApiGame } from '../../support/no-pass-api.ts';
import { seededRandom } from '../../support/random.ts';
import { useServer } from '../../support/server.ts';
import { randomOperation } from './random-selections.ts';

const { execute } = graphql;
const { formatResult } = await globalThis.importBuilt('api/errors.js');
const { checkDocument } = await globalThis.importBuilt('api/limits/documents.js');
const { Rates } = await globalThis.importBuilt('api/limits/rates.js');
const { isCompilable } = await globalThis.importBuilt('api/transport/compilable.js');
const { executeOperation } = await globalThis.importBuilt('api/transport/executor.js');

const QUERIES = 50;
const ODDITIES = ['directives', null, 'alias', null, 'directives', null, 'default', null];
const server = useServer();
/** For each game, what each viewer was sent, from its lobby on. */
const games = [];
let retry;

async function contextOf({ token }) {
  const { services } = server;
  const caller = await services.tokens.authenticate(`Bearer ${token}`);
  const rates = new Rates({ rateLimit: false, rateLimitMultiplier: 1 }, services.clock);
  return { services, caller, rates, address: '127.0.0.1' };
}

async function record({ id, code }, players, play) {
  const watcher = await server.account();
  await watcher.request('mutation ($code: String!) { watchGame(code: $code) { id } }', { code });
  const viewers = [...players, watcher, await newKey(server, watcher, ['PLAY_READ'])];
  const recordings = viewers.map(async (viewer) => {
    const contextValue = await contextOf(viewer);
    return { contextValue, stream: await server.services.games.follow(contextValue.caller, id, 0) };
  });
  const followers = await Promise.all(recordings);
  await play();
  for (const follower of followers) {
    follower.updates = [];
    for await (const update of follower.stream) follower.updates.push(update);
  }
  games.push(followers);
}

beforeAll(async () => {
  const players = await Promise.all(['Ada', 'B"\\n', 'Çy 🦉'].map((name) => server.guest(name)));
  const distraction = await openDistraction(players, { orangeCards: 27 });
  await record(distraction, players, () => finishDistraction(distraction.id, players));

  const noPass = await NoPassApiGame.open(players, { input: { phrasesPerCard: 1 } });
  await record(noPass, players, async () => {
    await noPass.write();
    await noPass.skipReading();
    await noPass.miss(1);
    await noPass.miss(0);
    await noPass.getPassFrom(1, 2);
  });

  const { id: gameId } = await openDistraction(players);
  await makeMove(players[0], gameId, 'startGame', { key: 'once' });
  retry = { move: { gameId, key: 'once' }, contexts: await Promise.all(players.map(contextOf)) };
});

/** The text that a client gets, so the order of fields counts. That of errors does not. */
function textOf(result) {
  const { data, errors } = formatResult(result, server.services.log);
  return JSON.stringify({ data, errors: errors?.map((error) => JSON.stringify(error)).sort() });
}

async function expectSame(query, args) {
  const [plain, compiled] = [await execute(args), await executeOperation(args)];
  expect({ query, text: textOf(compiled) }).toEqual({ query, text: textOf(plain) });
}

/** Calls `check` with generated operations, until enough of them have been compiled. */
async function forEachOperation(shape, check) {
  let compiledCount = 0;
  for (let seed = 1; compiledCount < QUERIES; seed++) {
    expect(seed).toBeLessThan(3 * QUERIES);
    const random = seededRandom(seed);
    const { query, variables } = randomOperation(random, {
      ...shape,
      oddity: ODDITIES[seed % ODDITIES.length],
    });
    const { errors, operations } = checkDocument(schema, query);
    if (errors?.[0].originalError?.code === 'LIMIT_EXCEEDED') continue;
    expect(errors).toBeUndefined();
    const [{ document, node }] = operations;
    await check(query, { schema, document, variableValues: variables }, random);
    if (isCompilable(schema, document, node)) compiledCount++;
  }
}

test('any update reads the same compiled as through graphql-js, for each viewer in turn', async () => {
  const shape = { kind: 'subscription', roots: ['gameUpdated(gameId: "any")'] };
  await forEachOperation(shape, async (query, args, random) => {
    for (const followers of games) {
      const index = random(followers[0].updates.length);
      for (const { contextValue, updates } of followers)
        await expectSame(query, { ...args, contextValue, rootValue: updates[index] });
    }
  });
});

test('any reply to a move reads the same compiled as through graphql-js', async () => {
  // A retry changes nothing, so both get the same game. Anyone but its sender is refused.
  const { move } = retry;
  const moves = [
    '$move',
    '{ gameId: $id, key: "once" }',
    `{ gameId: "${move.gameId}", key: "once" }`,
  ];
  const shape = { kind: 'mutation', roots: moves.map((each) => `startGame(move: ${each})`) };
  await forEachOperation(shape, async (query, args, random) => {
    const variableValues = { ...args.variableValues, move, id: move.gameId };
    for (const contextValue of [retry.contexts[0], pick(random, retry.contexts)])
      await expectSame(query, { ...args, variableValues, contextValue });
  });
});
