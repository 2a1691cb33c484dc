import { describe, expect, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { useServer } from '../../support/server.ts';

const server = useServer();

const times = (count, write) => Array.from({ length: count }, (_, i) => write(i)).join(' ');
const exceeded = (words) => ({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(words) });
const nested = (depth) =>
  `{ game(id: "x") { ${'rematch { '.repeat(depth - 2)} id ${'}'.repeat(depth)}`;
const GAMES_WITH_EVENTS = `query ($games: Int = 100, $events: Int! = 500) {
  games(first: $games) { nodes { events(first: $events) { seq text } } }
}`;

describe.each(['http', 'socket'])('by %s', (transport) => {
  const refusal = async (query, variables) =>
    (await server.guest('Ada', { transport })).refusal(query, variables);

  test('a query may be 12 deep, with fragments counted in', async () => {
    expect(await refusal(nested(12))).toBeNull();
    expect(await refusal(nested(13))).toEqual(exceeded('depth of at most 12'));
    const chain = times(12, (i) => `fragment F${i} on Game { rematch { ...F${i + 1} } }`);
    expect(
      await refusal(`{ game(id: "x") { ...F0 } } ${chain} fragment F12 on Game { id }`),
    ).toEqual(exceeded('depth'));
  });

  test('a query may have 30 aliases, with fragments counted in', async () => {
    const aliases = (count) => times(count, (i) => `a${i}: id`);
    expect(await refusal(`{ viewer { ${aliases(30)} } }`)).toBeNull();
    expect(await refusal(`{ viewer { ${aliases(31)} } }`)).toEqual(exceeded('30 aliases'));
    expect(
      await refusal(
        `{ viewer { ...P } game(id: "x") { host { ...P } } } fragment P on Player { ${aliases(16)} }`,
      ),
    ).toEqual(exceeded('30 aliases'));
  });

  test('an alias may have 100 characters', async () => {
    expect(await refusal(`{ ${'a'.repeat(100)}: __typename }`)).toBeNull();
    expect(await refusal(`{ ${'a'.repeat(101)}: __typename }`)).toEqual(exceeded('100 characters'));
  });

  test('a query may have 5,000 tokens', async () => {
    // The rest of the query is 21 tokens.
    const recite = (tokens) =>
      `mutation { recite(move: { gameId: "x" }, numbers: [${times(tokens - 21, () => 1)}]) { __typename serverTime } }`;
    expect(await refusal(recite(5000))).toMatchObject({ code: 'NOT_FOUND' });
    expect(await refusal(recite(5001))).toEqual(exceeded('5,000 tokens'));
  });

  test('brackets nested as deep as the tokens allow are refused', async () => {
    for (const value of ['['.repeat(4990), `${'['.repeat(2490)}${']'.repeat(2490)}`]) {
      expect((await refusal(`{ game(id: ${value}) { id } }`)).code).toMatch(/LIMIT|BAD_USER/);
    }
  });

  test('fragments that double at each step are refused, used or not', async () => {
    const doubling = `${times(60, (i) => `fragment F${i} on __Schema { ...F${i + 1} ...F${i + 1} }`)}
      fragment F60 on __Schema { description }`;
    for (const operation of ['{ __schema { ...F0 } }', '{ __typename }']) {
      expect(await refusal(`${operation} ${doubling}`)).toEqual(exceeded('5,000 selections'));
    }
  });

  test('a fragment that holds itself is bad input', async () => {
    expect(await refusal('{ ...A } fragment A on Query { ...A }')).toMatchObject({
      code: 'BAD_USER_INPUT',
    });
  });

  test('a field repeated until validation would crawl is refused', async () => {
    expect(await refusal(`{ ${times(100, () => '__typename')} }`)).toBeNull();
    expect(await refusal(`{ ${times(4000, () => '__typename')} }`)).toEqual(exceeded('repeat'));
    expect(await refusal(`{ ${times(200, () => 'game(id: "x") { id }')} }`)).toEqual(
      exceeded('repeat'),
    );
  });

  test('the cost counts page sizes, from each request’s variables and from defaults', async () => {
    expect(await refusal(GAMES_WITH_EVENTS, { games: 10 })).toBeNull();
    expect(await refusal(GAMES_WITH_EVENTS)).toEqual(exceeded('this one costs 150,202'));
    expect(await refusal(GAMES_WITH_EVENTS, { events: 10 })).toBeNull();
    expect(await refusal(GAMES_WITH_EVENTS, { games: 100, events: 500 })).toEqual(exceeded('cost'));
    expect(await refusal(GAMES_WITH_EVENTS, { games: null })).toBeNull();
  });

  test('a negative page size does not pay for another field', async () => {
    expect(
      await refusal(`{
        a: games(first: -100) { nodes { events(first: 500) { seq text at } } }
        b: games(first: 100) { edges { node { events(first: 500) { seq text } } } }
      }`),
    ).toEqual(exceeded('cost'));
  });

  test('a page size out of range is refused by its name', async () => {
    for (const first of [-1, 101, 2 ** 31 - 1]) {
      expect(await refusal(`{ games(first: ${first}) { nodes { id } } }`)).toMatchObject({
        code: 'BAD_USER_INPUT',
        field: 'first',
      });
    }
  });

  test('a full page of games, 500 events, a whole deck and a whole league pass', async () => {
    const seat = '{ index name isAway hasLeft player { id name isGuest isBot } }';
    const deck = 'deck(id: "x") { cards { id blue purple } export(format: CSV) { base64 } }';
    expect(await refusal(`{ ${deck} }`)).toBeNull();
    const member =
      '{ id name player { id name } rating(kind: NO_PASS) { mu sigma isProvisional } }';
    expect(
      await refusal(`{ league(id: "x") {
      members ${member} standings { rank points member ${member} }
      results(first: 100) { nodes { id places { place member ${member} } } }
    } }`),
    ).toBeNull();
    const result = `result { winner ${seat} placings { place seat ${seat} } }`;
    expect(
      await refusal(`{ games(first: 100) { nodes { id kind status seats ${seat} ${result} } } }`),
    ).toBeNull();
    expect(
      await refusal(`{ game(id: "x") { events(first: 500) {
        __typename seq at text showForMs ... on GameFinished { ${result} }
      } } }`),
    ).toBeNull();
  });

  test('standard introspection passes, and deeper introspection does not', async () => {
    const options = { specifiedByUrl: true, schemaDescription: true, inputValueDeprecation: true };
    const data = await server.client({ transport }).request(getIntrospectionQuery(options));
    expect(buildClientSchema(data).getType('Game')).toBeDefined();
    expect(
      await refusal(`{ __type(name: "Game") { ${'ofType { '.repeat(19)} name ${'}'.repeat(21)}`),
    ).toEqual(exceeded('depth of at most 20'));
  });

  test('a guest’s request may hold 256 KB, and the caller can go on after a refusal', async () => {
    const guest = await server.guest('Ada', { transport });
    const padded = (kb) => `{ viewer { name } } #${'x'.repeat(kb * 1024)}`;
    expect(await guest.refusal(padded(256))).toEqual(exceeded('256 KB'));
    expect(await guest.request(padded(255))).toEqual({ viewer: { name: 'Ada' } });
  });

  test('a bad variable is named, and not quoted at full length', async () => {
    const { code, field, message } = await refusal(
      'mutation ($move: MoveInput!) { drawCard(move: $move) { serverTime } }',
      { move: { gameId: 'x', step: 'y'.repeat(100_000) } },
    );
    expect({ code, field }).toEqual({ code: 'BAD_USER_INPUT', field: 'step' });
    expect(message.length).toBeLessThan(1000);
  });

  test('null is the default where it is allowed, and bad input where it is not', async () => {
    expect(await refusal('{ games(first: null) { nodes { id } } }')).toBeNull();
    expect(
      await refusal(
        'mutation ($strength: BotStrength) { addBot(move: { gameId: "x" }, strength: $strength) { serverTime } }',
        { strength: null },
      ),
    ).toMatchObject({ code: 'BAD_USER_INPUT', field: 'strength' });
  });
});

test('an account may send 8 MB by HTTP, with or without saying the length first', async () => {
  const account = await server.account();
  const body = (bytes) => JSON.stringify({ query: '{ __typename }' }).padEnd(bytes);
  const post = (content) =>
    fetch(`${server.url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', authorization: `Bearer ${account.token}` },
      body: content,
      duplex: 'half',
    });
  expect((await post(body(8 * 2 ** 20))).status).toBe(200);
  const tooBig = body(8 * 2 ** 20 + 1);
  for (const content of [tooBig, new Blob([tooBig]).stream()]) {
    const response = await post(content);
    expect(response.status).toBe(413);
    expect((await response.json()).errors[0].message).toContain('8 MB');
  }
});
