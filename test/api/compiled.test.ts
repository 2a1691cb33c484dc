import { expect, test } from '@jest/globals';
import { execute } from 'graphql';
import { MUTATIONS, SELECTIONS } from '../../client/src/schema.ts';
import { formatError } from '../../server/src/api/errors.ts';
import { checkDocument } from '../../server/src/api/limits/documents.ts';
import { Rates } from '../../server/src/api/limits/rates.ts';
import { isCompilable } from '../../server/src/api/transport/compilable.ts';
import { executeOperation } from '../../server/src/api/transport/executor.ts';
import { createUpdateWriter } from '../../server/src/api/transport/update-writer.ts';
import { schema } from '../../server/src/schema.ts';
import { openDistraction, playDistraction } from '../support/distraction-api.ts';
import { startedGame } from '../support/following.ts';
import { NoPassApiGame, playNoPassGame } from '../support/no-pass-api.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

function compiles(query) {
  const [{ document, node }] = checkDocument(schema, query).operations;
  return isCompilable(schema, document, node);
}

function writerOf(query) {
  const [{ document, node }] = checkDocument(schema, query).operations;
  return createUpdateWriter(schema, document, node);
}

test.each([
  ['Distraction', playDistraction],
  ['No Pass', playNoPassGame],
])(
  'graphql-jit and the update writer give what graphql-js gives for every event of %s',
  async (_game, play) => {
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

    // A finished game's summary is read from the database, so the writer gets a running game.
    const running = await startedGame(server);
    const game = await services.games.get({ playerId: running.first.id }, running.id);
    const update = { ...rootValue, game };
    const { data } = await execute({ ...args, rootValue: update });
    expect(writerOf(query)(update, contextValue)).toBe(JSON.stringify(data));
  },
);

test('the update writer gives each viewer their own view, and leaves what it cannot write', async () => {
  const players = await Promise.all(['Ada', 'B"\\n', 'Cy'].map((name) => server.guest(name)));
  const game = await NoPassApiGame.open(players);
  await game.write();
  const { services } = server;
  const subscription = (fields) =>
    `subscription { gameUpdated(gameId: "x") { game { ${fields} } } }`;
  const query = subscription(
    'mySeat seats { name player { name } } ... on NoPassGame { myCard { text } }',
  );
  const [{ document }] = checkDocument(schema, query).operations;
  const write = writerOf(query);
  const texts = [];
  for (const { token } of players) {
    const contextValue = {
      services,
      caller: await services.tokens.authenticate(`Bearer ${token}`),
    };
    const rootValue = { game: await services.games.get(contextValue.caller, game.id) };
    const { data } = await execute({ schema, document, rootValue, contextValue });
    expect(write(rootValue, contextValue)).toBe(JSON.stringify(data));
    texts.push(JSON.stringify(data.gameUpdated.game.myCard));
    for (const fields of ['events { seq }', 'id @skip(if: true) seq']) {
      expect(writerOf(subscription(fields))(rootValue, contextValue)).toBeNull();
    }
  }
  expect(new Set(texts).size).toBe(3);

  const stream = players[0].subscribe(
    subscription('events(first: 1) { seq }').replace('"x"', `"${game.id}"`),
  );
  expect((await stream.next()).game.events).toEqual([{ seq: 1 }]);
});

test('a move has the same reply and the same refusals on the socket as by HTTP', async () => {
  const ada = await server.guest('Ada');
  const { id: gameId } = await openDistraction([ada]);
  const move = { gameId };
  const skipping = `mutation ($move: MoveInput!, $no: Boolean!) {
    a: addBot(move: $move) { serverTime @skip(if: $no) game { ... on Game { seq } events(first: 1) { seq } } }
  }`;
  const addBot = MUTATIONS.addBot.replace(' = MEDIUM', '');
  const cases = [
    [addBot, { move: { gameId, key: 'once' }, strength: 'HARD' }],
    [skipping, { move: { gameId, key: 'twice' }, no: true }],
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

test('what graphql-jit would get wrong, or take long to compile, is left to graphql-js', () => {
  const draw = (fields) => `mutation { drawCard(move: { gameId: "x" }) { game { ${fields} } } }`;
  expect(compiles(draw('rematch { id }'))).toBe(true);
  expect(compiles(draw(`${'rematch { '.repeat(8)} events { seq } ${'}'.repeat(8)}`))).toBe(false);
  expect(compiles(MUTATIONS.addBot)).toBe(false);
  expect(compiles('mutation { createDistractionGame(input: {}) { id } }')).toBe(false);
  expect(
    compiles('mutation ($id: ID = "x") { drawCard(move: { gameId: $id }) { serverTime } }'),
  ).toBe(false);
});
