import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import WebSocket from 'ws';
import { KeyPlayer } from '../../client/src/client.ts';
import { RecallNight, RecallNightError } from '../../client/src/index.ts';
import { MUTATIONS } from '../../client/src/schema.ts';
import { Socket } from '../../client/src/socket.ts';
import { deriveClientSchema } from '../../scripts/lib/client-schema.js';
import { newKey } from '../support/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { FlakyNetwork } from '../support/flaky-network.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const clients = [];
let network;

beforeEach(async () => (network = await new FlakyNetwork().start(server.url)));
afterEach(async () => {
  for (const client of clients.splice(0)) client.close();
  await network.stop();
});

function connect(options) {
  clients.push(
    new RecallNight({ url: network.url, retryDelayMs: 5, timeoutMs: 30_000, ...options }),
  );
  return clients.at(-1);
}

async function guest(name, options) {
  const client = connect(options);
  await client.signInAsGuest(name);
  return client;
}

const reaches = (client, wanted) =>
  new Promise((resolve) => client.onStateChange((state) => state === wanted && resolve(state)));
const refusal = (code, more) => ({
  status: 200,
  body: JSON.stringify({ errors: [{ message: 'No.', extensions: { code, ...more } }] }),
});
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Mia plays through the flaky network, and Ben, the host, straight on the server. */
async function lobby(options, kind = 'createDistractionGame', input = { orangeCards: 0 }) {
  const [mia, ben] = [await guest('Mia', options), await guest('Ben', { url: server.url })];
  const { id, code } = await ben[kind](input);
  await mia.joinGame(code);
  return {
    id,
    code,
    mia,
    ben,
    hers: await mia.follow(id, { after: 0 }),
    his: await ben.follow(id),
  };
}

async function soloGame(options) {
  const client = await guest('Mia', options);
  const table = await client.follow((await client.createDistractionGame({ orangeCards: 0 })).id);
  await table.startGame();
  return { client, table };
}

async function readAll(table, act) {
  const events = [];
  for await (const update of table) {
    events.push(...update.events);
    await act?.(update)?.catch((error) => expect(error.isTooLate).toBe(true));
  }
  return events;
}

function playDistraction(table, between) {
  let pile = [];
  return readAll(table, async ({ events }) => {
    for (const event of events) {
      if (event.__typename === 'CardDrawn') pile.push(event.card.number);
      if (event.__typename === 'ChallengeSettled') pile = [];
    }
    between?.();
    if (table.can('DRAW_CARD')) await table.drawCard();
    else if (table.can('ANSWER_DISTRACTION')) await table.answerDistraction('Tea');
    else if (table.can('RECITE')) await table.recite(pile);
    else if (table.can('CHALLENGE'))
      await (table.game.turnsPlayed === 2 ? table.challenge() : table.waiveChallenge());
  });
}

describe('playing', () => {
  test('a game of Distraction gives every event once and in order, though the network keeps dropping', async () => {
    const { hers, his } = await lobby({}, 'createDistractionGame', {});
    await his.startGame();
    let updates = 0;
    const [events] = await Promise.all([
      playDistraction(hers, () => ++updates % 7 === 0 && network.cut()),
      playDistraction(his),
    ]);
    expect(updates).toBeGreaterThan(30);
    expect(hers.game.status).toBe('FINISHED');
    expect(events.map((event) => event.seq)).toEqual(range(1, hers.game.seq));
    expect(hers.game.summary.seats.map((seat) => seat.mistakes)).toEqual([0, 0]);
  });

  test('a game of No Pass is played to its end, with phrases sent back as they were heard', async () => {
    const { hers, his } = await lobby({}, 'createNoPassGame', { phrasesPerCard: 1 });
    await his.startGame();
    const play = (table) => {
      const heard = new Map();
      return readAll(table, async ({ game, events }) => {
        for (const event of events)
          if (event.__typename === 'PhraseRead') heard.set(event.seat, event.phrase);
        if (game.noPassPhase === 'WRITING' && game.waitingFor.includes(game.mySeat))
          await table.writeCard([
            { personSeat: 0, adjective: 'wobbly', noun: `teapot${game.mySeat}` },
          ]);
        else if (game.noPassPhase === 'READING' && table.can('ADVANCE')) await table.advance();
        else if (table.can('PICK_PLAYER')) await table.pickPlayer(game.pickableSeats[0]);
        else if (table.can('ASK_POSITION')) await table.askPosition(1);
        else if (table.can('GUESS_PHRASE')) await table.guessPhrase(heard.get(game.askedSeat));
        else if (table.can('SAY_PASS')) await table.sayPass();
      });
    };
    await Promise.all([play(hers), play(his)]);
    expect(hers.game.result.winner.name).toBe('Ben');
  });

  test('a move carries the step that the loop last saw, so a slow reader cannot act on a later turn', async () => {
    const { client, table } = await soloGame();
    const twin = await connect({ token: client.token }).follow(table.game.id);
    const updates = table[Symbol.asyncIterator]();
    await updates.next();
    const { game } = await twin.drawCard();
    await twin.recite([game.topCard.number]);
    await expect(table.drawCard()).rejects.toMatchObject({ code: 'STALE_MOVE', isTooLate: true });
    expect((await table.drawCard({ step: null })).game.pileSize).toBe(2);
  });

  test("the README's player, on the built package, wins a game alone and exits", async () => {
    const [, code] = /```js\n(.*?)```/s.exec(readFileSync('client/README.md', 'utf8'));
    const args = ['--input-type=module', '-e', code.replace('http://localhost:4000', server.url)];
    const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: 'client' });
    expect(stdout).toMatch(/Mia wins/);
  });

  test('a double tap makes one move', async () => {
    const { table } = await soloGame();
    const [first, second] = await Promise.all([table.drawCard(), table.drawCard()]);
    expect(second).toBe(first);
    expect(table.game.pileSize).toBe(1);
  });

  test("the countdown follows the server's clock, which is weeks from this one", async () => {
    const { client, table } = await soloGame();
    expect(Math.abs(server.clock.now() - Date.now())).toBeGreaterThan(3_600_000);
    expect(Math.abs(client.now() - server.clock.now())).toBeLessThan(30_000);
    expect(table.msLeft()).toBeGreaterThan(30_000);
    expect(table.msLeft()).toBeLessThanOrEqual(60_000);
  });

  test('an event of a type from a newer server comes through', async () => {
    const { hers, his } = await lobby();
    network.onReply = (bytes) =>
      Buffer.from(bytes.toString('latin1').replaceAll('"GameStarted"', '"DiceInvited"'), 'latin1');
    await his.startGame();
    await his.abandonGame();
    expect(await readAll(hers)).toContainEqual(
      expect.objectContaining({ __typename: 'DiceInvited', text: expect.any(String) }),
    );
  });

  test('the stream of a player who is removed ends', async () => {
    const { hers, his } = await lobby();
    await his.removePlayer(1);
    expect((await readAll(hers)).at(-1)).toMatchObject({
      __typename: 'PlayerLeft',
      wasRemoved: true,
    });
  });

  test('a rematch reaches those who wait for it', async () => {
    const { id, mia, ben, his } = await lobby();
    await his.startGame();
    await his.abandonGame();
    const seats = mia.seated()[Symbol.asyncIterator]();
    await mia.follow(id);
    const rematch = await ben.rematch(id);
    expect((await seats.next()).value).toMatchObject({ id: rematch.id, mySeat: 1 });
    const opened = [];
    for await (const game of mia.rematchOpened(id)) opened.push(game.id);
    expect(opened).toEqual([rematch.id]);
  });
});

describe('on a bad network', () => {
  test('a move whose replies are lost is made once', async () => {
    const { table } = await soloGame();
    network.loseReplies('"drawCard"', 3);
    const { game, events } = await table.drawCard();
    expect(game.pileSize).toBe(1);
    expect(events.map((event) => event.__typename)).toEqual(['CardDrawn']);
    const keys = network.requests.flatMap(({ variables }) => variables?.move?.key ?? []);
    expect([keys.length, new Set(keys).size]).toEqual([3, 1]);
  });

  test('a lobby whose reply is lost is opened once', async () => {
    const mia = await guest('Mia');
    network.loseReplies('"createNoPassGame"');
    const { id } = await mia.createNoPassGame();
    expect(await mia.request('{ games { nodes { id } } }')).toEqual({ games: { nodes: [{ id }] } });
  });

  test('another mutation is not sent twice unless it is marked as repeatable', async () => {
    const client = connect();
    const query = 'mutation { login: signInAsGuest(name: "Mia") { player { name } } }';
    network.loseReplies('"login"', 2);
    await expect(client.request(query)).rejects.toMatchObject({ code: 'CONNECTION_LOST' });
    expect(network.requests).toHaveLength(1);
    expect(await client.request(query, {}, { isRepeatable: true })).toEqual({
      login: { player: { name: 'Mia' } },
    });
  });

  test('what happened while it was away comes after it is back, and its state says so', async () => {
    const { mia, hers, his } = await lobby();
    expect(mia.state).toBe('connected');
    const lost = reaches(mia, 'reconnecting');
    network.goDown();
    await lost;
    await his.addBot('HARD');
    await his.startGame();
    const back = reaches(mia, 'connected');
    network.comeBack();
    await back;
    const { game } = await his.abandonGame();
    expect((await readAll(hers)).map((event) => event.seq)).toEqual(range(1, game.seq));
  });

  test('a connection that has fallen silent is found out and replaced', async () => {
    const { hers, his } = await lobby({ heartbeatMs: 20, timeoutMs: 1000 });
    network.fallSilent();
    const { game } = await his.abandonGame();
    expect((await readAll(hers)).map((event) => event.seq)).toEqual(range(1, game.seq));
  });

  test('a game goes on through a restart of the server', async () => {
    const { table } = await soloGame();
    let drawn;
    await server.restart(() => void (drawn = table.drawCard()));
    expect((await drawn).game.pileSize).toBe(1);
  });

  test('UNAVAILABLE, a gateway error and RATE_LIMITED are retried, the last no sooner than it asks', async () => {
    const answers = [
      refusal('UNAVAILABLE'),
      { status: 502, body: 'Bad gateway' },
      refusal('RATE_LIMITED', { retryAfterMs: 200 }),
    ];
    const times = [];
    network.onRequest = () => times.push(performance.now()) && answers.shift();
    expect(await connect().viewer()).toBeNull();
    expect(times).toHaveLength(4);
    expect(times[3] - times[2]).toBeGreaterThanOrEqual(200);
  });

  test('it gives up when its time for retries would run out', async () => {
    network.onRequest = () => refusal('RATE_LIMITED', { retryAfterMs: 60_000 });
    await expect(connect().viewer()).rejects.toMatchObject({
      code: 'RATE_LIMITED',
      retryAfterMs: 60_000,
    });
    network.goDown();
    await expect(connect({ retryForMs: 50 }).follow('x')).rejects.toMatchObject({
      code: 'CONNECTION_LOST',
    });
  });

  test('closing ends what is waiting', async () => {
    const { client, table } = await soloGame();
    network.goDown();
    const move = table.drawCard();
    client.close();
    await expect(move).rejects.toMatchObject({ code: 'CLOSED' });
    await readAll(table);
    expect(client.state).toBe('closed');
  });
});

describe('identity and errors', () => {
  test('a refusal is thrown with its code and field, and is not retried', async () => {
    const error = await (await guest('Mia')).joinGame('ZZZZZZ').catch((thrown) => thrown);
    expect(error).toBeInstanceOf(RecallNightError);
    expect(error).toMatchObject({ code: 'NOT_FOUND', field: 'code', isTemporary: false });
    expect(network.requests).toHaveLength(2);
    await expect(clients[0].follow('nothing')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  test('an API key works as a token, on the socket too', async () => {
    const bot = connect({ token: (await newKey(server, await server.account('Olga'))).token });
    const table = await bot.follow((await bot.createNoPassGame({ takeSeat: false })).id);
    const { game } = await table.addBot();
    expect(game).toMatchObject({ host: { name: 'Olga' }, seats: [{ player: { isBot: true } }] });
  });

  test('a wrong address is named', async () => {
    expect(() => connect({ url: 'localhost:4000' })).toThrow('must start with http://');
    network.onRequest = () => ({ status: 404, body: '<html>' });
    await expect(connect().viewer()).rejects.toMatchObject({ code: 'BAD_RESPONSE' });
  });

  test('a guest signs up, signs in elsewhere as the same player, and signing out ends their stream', async () => {
    const { client, table } = await soloGame();
    const { id } = await client.signUp('sdk-mia', PASSWORD);
    const other = connect({ url: `${server.url}/graphql` });
    expect(await other.signIn('sdk-mia', PASSWORD)).toMatchObject({ id, isGuest: false });
    await client.signOut();
    await expect(readAll(table)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  });
});

test('a socket that is closing is sent no ping', async () => {
  const timing = { timeoutMs: 30_000, heartbeatMs: 30_000 };
  const socket = new Socket(`${server.url}/graphql`, timing, () => null);
  const send = jest.spyOn((globalThis.WebSocket ?? WebSocket).prototype, 'send');
  const pings = () => send.mock.calls.filter(([text]) => text === '{"type":"ping"}').length;
  await socket.run({ query: '{ __typename }' }, new AbortController().signal, () => socket.probe());
  const whileOpen = pings();
  socket.probe();
  expect([whileOpen, pings()]).toEqual([1, 1]);
  send.mockRestore();
  socket.drop();
});

describe('the schema', () => {
  test('the types are those that `npm run schema` writes', async () => {
    const expected = await deriveClientSchema(readFileSync('schema.graphql', 'utf8'));
    expect(readFileSync('client/src/schema.ts', 'utf8')).toBe(expected);
  });

  test('a new game gets its methods from the schema alone', async () => {
    const code = await deriveClientSchema(`${readFileSync('schema.graphql', 'utf8')}
      input DiceGameInput { key: ID }
      extend type Mutation {
        createDiceGame(input: DiceGameInput!): Game!
        bid(amount: Int!, move: MoveInput!, note: String, rivalId: ID!): GameUpdate!
      }`);
    expect(code).toContain('createDiceGame(input: DiceGameInput = {}): Promise<Game>');
    expect(code).toContain(
      'bid(rivalId: string, amount: number, options?: MoveOptions & { note?: string | null })',
    );
    expect(code).toContain("this.play('bid', ");
  });

  test('every mutation of play has a method', async () => {
    const { client, table } = await soloGame();
    const owners = [client, table, KeyPlayer.prototype];
    expect(Object.keys(MUTATIONS).filter((name) => !owners.some((owner) => name in owner))).toEqual(
      [],
    );
  });
});

test('a table gives updates for presence only to a program that asks for them', async () => {
  const [ann, ben] = [connect(), connect()];
  await Promise.all([ann.signInAsGuest('Ann'), ben.signInAsGuest('Ben')]);
  const { id, code } = await ann.createDistractionGame();
  await ben.joinGame(code);
  const tables = [await ann.follow(id), await ann.follow(id, { withPresence: true })];
  const [plain, asking] = tables.map((table) => table[Symbol.asyncIterator]());
  await Promise.all([plain.next(), asking.next()]);
  const plainsNext = plain.next();
  await ben.follow(id);
  expect((await asking.next()).value).toMatchObject({
    events: [],
    game: { seats: [{ isConnected: true }, { isConnected: true }] },
  });
  await tables[0].addBot();
  expect((await plainsNext).value.events).toMatchObject([{ __typename: 'PlayerJoined' }]);
});
