import { expect, test } from '@jest/globals';
import { MUTATIONS, SELECTIONS } from '../../../client/src/schema.ts';
import { graphql, schema } from '../../support/built-schema.ts';
import { openDistraction, playDistraction } from '../../support/distraction-api.ts';
import { playNoPassGame } from '../../support/no-pass-api.ts';
import { useServer } from '../../support/server.ts';

const { execute } = graphql;
const { formatError } = await globalThis.importBuilt('api/errors.js');
const { checkDocument } = await globalThis.importBuilt('api/limits/documents.js');
const { Rates } = await globalThis.importBuilt('api/limits/rates.js');
const { isCompilable } = await globalThis.importBuilt('api/transport/compilable.js');
const { executeOperation } = await globalThis.importBuilt('api/transport/executor.js');

const server = useServer();

function compiles(query) {
  const [{ document, node }] = checkDocument(schema, query).operations;
  return isCompilable(schema, document, node);
}

test.each([
  ['Distraction', playDistraction],
  ['No Pass', playNoPassGame],
])('graphql-jit gives what graphql-js gives for every event of %s', async (_game, play) => {
  const players = await Promise.all(['Ada', 'Ben', 'Cy'].map((name) => server.guest(name)));
  const { id: gameId } = await play(players);
  const { services } = server;
  const caller = await services.tokens.authenticate(`Bearer ${players[0].token}`);
  const { value: rootValue } = await (await services.games.follow(caller, gameId, 0)).next();
  expect(rootValue.events.length).toBeGreaterThan(20);

  const query = `subscription ($gameId: ID!) { gameUpdated(gameId: $gameId) ${SELECTIONS.GameUpdate} }`;
  expect(compiles(query)).toBe(true);
  const [{ document }] = checkDocument(schema, query).operations;
  const rates = new Rates({ rateLimit: true, rateLimitMultiplier: 1 }, services.clock);
  const contextValue = { services, caller, rates, address: '127.0.0.1' };
  const args = { schema, document, rootValue, contextValue, variableValues: { gameId } };
  const plain = await execute(args);
  expect(plain.errors?.map((error) => formatError(error, services.log))).toBeUndefined();
  expect(await executeOperation(args)).toEqual(plain);
});

test('a move has the same reply and the same refusals on the socket as by HTTP', async () => {
  const ada = await server.guest('Ada');
  const { id: gameId } = await openDistraction([ada]);
  const move = { gameId };
  const aliased = `mutation ($move: MoveInput!) {
    a: addBot(move: $move) { game { ... on Game { seq } events(first: 1) { seq } } }
  }`;
  const addBot = MUTATIONS.addBot.replace(' = MEDIUM', '');
  const cases = [
    [addBot, { move: { gameId, key: 'once' }, strength: 'HARD' }],
    [aliased, { move: { gameId, key: 'twice' } }],
    [MUTATIONS.drawCard, { move }],
    [MUTATIONS.drawCard, { move: { gameId: 7 } }],
    [MUTATIONS.drawCard, { move: { gameId: '\0' } }],
    [MUTATIONS.drawCard, { move: { gameId, step: 1.5, other: 1 } }],
    [MUTATIONS.drawCard, { move: null }],
    [MUTATIONS.drawCard, undefined],
    [addBot, { move, strength: 'toString' }],
    [addBot, { move, strength: null }],
    [MUTATIONS.recite, { move, numbers: 3 }],
    [MUTATIONS.recite, { move, numbers: Array(500).fill('x') }],
    [MUTATIONS.answerDistraction, { move, answer: null }],
    [MUTATIONS.writeCard, { move, phrases: [{ personSeat: 0, noun: 'owl' }] }],
    [
      'mutation ($move: MoveInput!) { addBot(move: $move) { game { events(first: -1) { seq } } } }',
      { move: { gameId, key: 'thrice' } },
    ],
  ];
  for (const [query, variables] of cases) {
    expect(compiles(query)).toBe(true);
    const compiled = await ada.send(query, variables, 'socket');
    expect(compiled).toEqual(await ada.send(query, variables, 'http'));
  }
});

test('defaults and names of any kind mean the same on the socket as by HTTP', async () => {
  const ada = await server.guest('Ada');
  const { id } = await openDistraction([ada]);
  const queries = [
    `mutation ($id: ID!, $seen: DateTime = "2027-03-31T19:30:00Z") {
      addBot(move: { gameId: $id, deadline: $seen }) { game { seq } } }`,
    `mutation ($id: ID!, $strength: BotStrength) {
      addBot(move: { gameId: $id, key: "once" }, strength: $strength) { game { seq } } }`,
    `mutation ($__proto__: ID!) { drawCard(move: { gameId: $__proto__ }) { game { seq } } }`,
  ];
  const variables = { id, strength: null, ['__proto__']: id };
  for (const query of queries)
    expect(await ada.send(query, variables, 'socket')).toEqual(
      await ada.send(query, variables, 'http'),
    );
});

test.each(['socket', 'http'])('no move follows a refused one in a request by %s', async (by) => {
  const ada = await server.guest('Ada');
  const { id: gameId } = await openDistraction([ada]);
  const both = `mutation ($move: MoveInput!) {
    drawCard(move: $move) { serverTime } addBot(move: $move) { serverTime } }`;
  const { errors } = await ada.send(both, { move: { gameId } }, by);
  expect(errors.map(({ extensions }) => extensions.code)).toEqual(['WRONG_PHASE']);
  const { game } = await ada.request(`{ game(id: "${gameId}") { seats { name } } }`);
  expect(game.seats).toEqual([{ name: 'Ada' }]);
});

test('what graphql-jit would get wrong, or take long to compile, is left to graphql-js', () => {
  const draw = (fields) => `mutation { drawCard(move: { gameId: "x" }) { game { ${fields} } } }`;
  expect(compiles(draw('rematch { id }'))).toBe(true);
  expect(compiles(draw(`${'rematch { '.repeat(8)} events { seq } ${'}'.repeat(8)}`))).toBe(false);
  expect(compiles(draw('id seq @skip(if: true)'))).toBe(false);
  expect(compiles(draw('a_b: seq'))).toBe(false);
  expect(compiles(MUTATIONS.addBot)).toBe(false);
  expect(compiles('mutation { createDistractionGame(input: {}) { id } }')).toBe(false);
  expect(compiles(MUTATIONS.addBot.replace('! = MEDIUM', ''))).toBe(false);
});
