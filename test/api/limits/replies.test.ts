/**
 * Its replies take millions of promises.
 *
 * @untrackedPromises
 */
import { once } from 'node:events';
import { connect } from 'node:net';
import { afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { buildClientSchema, getIntrospectionQuery } from 'graphql';
import { EDIT_DECK, editDeck, readDeck, reword } from '../../support/decks.ts';
import { aliases, longCards, resultsCsv, upload } from '../../support/large-data.ts';
import { mutate, TestLeague } from '../../support/leagues.ts';
import { seededRandom } from '../../support/random.ts';
import { eventually, RawSocket } from '../../support/raw-socket.ts';
import { useServer } from '../../support/server.ts';
import { randomQuery } from './random-queries.ts';

const { ReplyMeter } = await globalThis.importBuilt('api/limits/reply-meter.js');

const MB = 2 ** 20;
const CARDS = longCards(5000);
const server = useServer();
const backlog = () => server.running.router.app.backlog;
const ofDeck = (fields) => `{ deck(id: "${deck.id}") { ${fields} } }`;
const exceeded = (words) => ({ code: 'LIMIT_EXCEEDED', message: expect.stringContaining(words) });
let owner, deck, league, night;

beforeAll(async () => {
  owner = await server.account();
  const input = { name: 'Long', visibility: 'PUBLIC', cards: CARDS };
  deck = await mutate(owner, 'createDeck', { 'input: CreateDeckInput!': input });
  const { cards } = await readDeck(owner, deck, 'cards { id blue }');
  for (const card of cards.slice(0, 12)) {
    const edits = [reword(card, 'blue', `New ${card.id}`)];
    await mutate(owner, 'editDeck', { 'deckId: ID!': deck.id, 'edits: [DeckEditInput!]!': edits });
  }
  league = await TestLeague.create(owner);
  night = await mutate(owner, 'createNight', {
    'input: CreateNightInput!': { leagueId: league.id, date: '2000-01-01' },
  });
  const file = upload('results.csv', resultsCsv(990, 1000, 12, 500));
  const request = { 'input: ImportResultsInput!': { leagueId: league.id, file } };
  await mutate(owner, 'importResults', request, '{ notes }');
}, 120_000);

afterEach(async () => {
  jest.restoreAllMocks();
  await eventually(() => backlog().bytes === 0);
});

/** What a request made the server do, counted apart from the server's own counts. */
async function observe(send) {
  const { Query } = server.services.database.pool.Client;
  const { handleDataRow } = Query.prototype;
  const { add } = ReplyMeter.prototype;
  const seen = { rows: 0, meter: null, mostCallsInATurn: 0 };
  let calls = 0;
  Query.prototype.handleDataRow = function (row) {
    seen.rows++;
    return handleDataRow.call(this, row);
  };
  ReplyMeter.prototype.add = function (...amounts) {
    seen.meter = this;
    if (calls++ === 0) setImmediate(() => (calls = 0));
    if (calls > seen.mostCallsInATurn) seen.mostCallsInATurn = calls;
    return add.apply(this, amounts);
  };
  try {
    return Object.assign(seen, { reply: await send() });
  } finally {
    Query.prototype.handleDataRow = handleDataRow;
    ReplyMeter.prototype.add = add;
  }
}

describe.each(['http', 'socket'])('by %s', (transport) => {
  const stranger = () => server.client({ transport });

  test('a whole deck of long cards reads and exports', async () => {
    const { cards, file } = await readDeck(
      stranger(),
      deck,
      'cards { blue purple } file: export(format: JSON) { base64 }',
    );
    expect(JSON.stringify(cards.slice(12))).toBe(JSON.stringify(CARDS.slice(12)));
    const exported = JSON.parse(Buffer.from(file.base64, 'base64').toString());
    expect(JSON.stringify(exported.cards)).toBe(JSON.stringify(cards));
  });

  test.each([
    ['30,000 cards', () => ofDeck(aliases(30, 'cards { blue purple }'))],
    ['32 MB', () => ofDeck(`cards { ${aliases(30, 'blue')} }`)],
    [
      '300,000 values',
      () =>
        `{ night(id: "${night.id}") { results { places { member { ${aliases(30, 'isRetired')} headToHead(first: 5) { played ahead behind level } } } } } }`,
    ],
  ])('a query that the estimate lets through is stopped at %s', async (limit, query) => {
    expect(await owner.refusal(query(), {}, transport)).toEqual(exceeded(limit));
  });

  test('a mutation whose reply is too large says that it stands, and those after it do not run', async () => {
    const rename = (name) => `updateDeck(deckId: "${deck.id}", input: { name: "${name}" })`;
    const query = `mutation { one: ${rename(transport)} { cards { ${aliases(20, 'blue')} } } two: ${rename('Never')} { id } }`;
    expect(await owner.refusal(query, {}, transport)).toEqual({
      code: 'REPLY_TOO_LARGE',
      completed: ['one'],
      message: expect.stringContaining('32 MB'),
    });
    expect(await readDeck(owner, deck, 'name')).toEqual({ name: transport });
  });

  test.each([
    ['10,000 items', Array(10_001).fill({})],
    ['40,000 values', Array(9000).fill([1, 2, 3, 4])],
    ['depth of at most 20', JSON.parse('['.repeat(21) + ']'.repeat(21))],
    ['100 characters', [{ ['a'.repeat(101)]: 1 }]],
  ])('variables past %s are refused before they are coerced', async (limit, edits) => {
    expect(await owner.refusal(EDIT_DECK, { id: 'x', edits }, transport)).toEqual(exceeded(limit));
  });
});

test('millions of values are refused before they are parsed, and text that looks like them is not', async () => {
  const parse = jest.spyOn(globalThis.serverGlobal.JSON, 'parse');
  const edits = `[${'{},'.repeat(2_499_999)}{}]`;
  const response = await fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${owner.token}` },
    body: `{"query":${JSON.stringify(EDIT_DECK)},"variables":{"id":"x","edits":${edits}}}`,
  });
  const [{ message, extensions }] = (await response.json()).errors;
  expect({ message, ...extensions }).toEqual(exceeded('40,000 values'));
  expect(parse.mock.calls.filter(([text]) => text.length > MB)).toEqual([]);
  const id = '\\"{},['.repeat(50_000);
  expect(await owner.refusal(EDIT_DECK, { id, edits: [] })).toMatchObject({
    code: 'BAD_USER_INPUT',
    field: 'deckId',
  });
});

test.each(['socket', 'events'])(
  'a subscription by %s brings a whole deck and goes on, but ends at a message that is too large',
  async (streams) => {
    const follow = (fields) =>
      server
        .client({ streams })
        .subscribe(
          `subscription { deckUpdated(deckId: "${deck.id}", after: 0) { delta { cards { ${fields} } } } }`,
        );
    const greedy = follow(aliases(30, 'blue'));
    expect((await greedy.nextResult()).errors[0].message).toContain('32 MB');
    expect(await greedy.nextResult()).toBeNull();

    const modest = follow('id blue purple');
    const { cards } = (await modest.next()).delta;
    expect(cards).toHaveLength(5000);
    await editDeck(owner, deck, reword(cards[0], 'blue', `By ${streams}?`));
    expect((await modest.next()).delta.cards).toEqual([{ ...cards[0], blue: `By ${streams}?` }]);
    modest.stop();
  },
);

test('the changes of versions are read without the cards that stayed', async () => {
  const query = ofDeck('versions(first: 10) { nodes { changes { before { id } after { id } } } }');
  const { reply, rows } = await observe(() => owner.request(query));
  expect(reply.deck.versions.nodes.map(({ changes }) => changes.length)).toEqual(Array(10).fill(1));
  expect(rows).toBeLessThan(50);
});

describe('clients that stop reading', () => {
  const twentyMegabytes = () => ofDeck(`cards { ${aliases(8, 'purple')} }`);

  async function deafByHttp({ token }) {
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
    const query = encodeURIComponent(twentyMegabytes());
    socket.write(
      `GET /graphql?query=${query} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer ${token}\r\n\r\n`,
    );
    await once(socket, 'readable');
    return () => socket.destroy();
  }

  async function deafBySocket(client) {
    const raw = await RawSocket.greeted(server, client);
    const before = backlog().waiting.size;
    raw.socket.pause();
    raw.subscribe(1, twentyMegabytes());
    await eventually(() => backlog().waiting.size > before);
    return () => raw.socket.terminate();
  }

  test('hold 48 MB each and 96 MB in all, hold up no small reply, and soon give way', async () => {
    const [ada, ben, cy] = await Promise.all(['Ada', 'Ben', 'Cy'].map((n) => server.guest(n)));
    const refusal = (client) => client.refusal(twentyMegabytes());
    const ends = [await deafByHttp(ada), await deafBySocket(ada)];
    expect(await refusal(ada)).toMatchObject({
      code: 'RATE_LIMITED',
      message: expect.stringContaining('48 MB'),
    });
    ends.push(await deafBySocket(ben), await deafByHttp(ben));
    expect(await refusal(cy)).toMatchObject({
      code: 'RATE_LIMITED',
      message: expect.stringContaining('server is busy'),
    });
    expect(backlog().bytes).toBeGreaterThan(64 * MB);
    expect(backlog().bytes).toBeLessThan(96 * MB);
    expect(await ada.request('{ viewer { name } }')).toEqual({ viewer: { name: 'Ada' } });

    server.clock.jump(10_001);
    expect(await refusal(cy)).toBeNull();
    await eventually(() => backlog().waiting.size === 3);
    for (const end of ends) end();
  });
});

test('a small request that is left unfinished is counted, and gives way to a large reply', async () => {
  const socket = connect(Number(new URL(server.url).port), '127.0.0.1').on('error', () => {});
  const closed = new Promise((resolve) => socket.resume().on('close', resolve));
  const head = 'POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json';
  socket.write(`${head}\r\nContent-Length: 200001\r\n\r\n${' '.repeat(200_000)}`);
  await eventually(() => backlog().bytes === 200_000);

  server.clock.jump(10_001);
  const others = ['Ada', 'Ben'].map((name) => ({ owner: name, bytes: 0 }));
  for (const hold of others) expect(backlog().grow(hold, 42 * MB)).toBeNull();
  await closed;
  for (const hold of others) backlog().release(hold);
});

function valuesIn(value) {
  if (typeof value !== 'object' || value === null) return 0;
  // No global is named here, since each use of one is slow in Jest's sandbox.
  let count = 0;
  for (const key in value) count += 1 + valuesIn(value[key]);
  return count;
}

const QUERIES = Number(process.env.RANDOM_QUERIES ?? 60);

test(
  'generated queries on data at the limits stay within the bounds, or are refused',
  async () => {
    const roots = [
      [`deck(id: "${deck.id}")`, 'Deck'],
      [`deck(id: "${deck.id}")`, 'Deck'],
      [`league(id: "${league.id}")`, 'League'],
      [`night(id: "${night.id}")`, 'Night'],
      ['__schema', '__Schema'],
    ];
    const schema = buildClientSchema(
      await owner.request(getIntrospectionQuery({ inputValueDeprecation: true })),
    );
    const outcomes = { large: 0, stopped: 0 };
    for (let seed = 1; seed <= QUERIES; seed++) {
      const query = randomQuery(schema, seededRandom(seed), roots);
      const transport = seed % 2 ? 'http' : 'socket';
      const seen = await observe(() => owner.send(query, {}, transport));
      const { reply, meter } = seen;
      const codes = new Set(reply.errors?.map(({ extensions }) => extensions.code));
      // The root's own field is the only one that the server leaves out of its counts.
      const [data = null] = Object.values(reply.data ?? {});
      const [values, bytes] = [valuesIn(data), Buffer.byteLength(JSON.stringify(data))];
      const checks = {
        isAnswered: !reply.closeCode && !codes.has('INTERNAL_SERVER_ERROR'),
        hasFewValues: values <= Math.min(300_000, meter?.values ?? 0),
        hasFewBytes: !data || bytes <= Math.min(32 * MB, meter.bytes) * 1.01,
        readsFewRows: seen.rows <= 30_000 + 1000,
        letsMovesThrough: seen.mostCallsInATurn <= 4000,
      };
      const failed = Object.keys(checks).filter((name) => !checks[name]);
      expect({ seed, query, failed }).toEqual({ seed, query, failed: [] });
      if (meter?.isRefused) outcomes.stopped++;
      if (bytes > MB) outcomes.large++;
    }
    expect(Math.min(outcomes.large, outcomes.stopped)).toBeGreaterThan(1);
  },
  QUERIES * 2000,
);
