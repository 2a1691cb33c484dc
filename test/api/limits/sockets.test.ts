import { afterEach, expect, jest, test } from '@jest/globals';
import { makeMove, openDistraction } from '../../support/distraction-api.ts';
import { eventually, RawSocket } from '../../support/raw-socket.ts';
import { useServer } from '../../support/server.ts';

const server = useServer();
const transport = () => server.running.router.sockets;
const follow = (id, fields = 'game { seq }') =>
  `subscription { gameUpdated(gameId: "${id}") { ${fields} } }`;
const SEATED = 'subscription { seated { id } }';
const listeners = () => server.services.bus.size + server.services.live.subscriberCount;

const bulky = (field) =>
  Array.from({ length: 30 }, (_, i) => `${`a${i}`.padEnd(100, '_')}: ${field}`).join(' ');

async function lobby() {
  const host = await server.guest('Ada');
  return { host, ...(await openDistraction([host])) };
}

afterEach(async () => {
  await server.disconnect();
  await eventually(() => transport().size === 0);
});

test('a socket takes 100 subscriptions, still answers queries, and has room again once one ends', async () => {
  const { host, id } = await lobby();
  const raw = await RawSocket.greeted(server, host);
  for (let i = 0; i <= 100; i++) raw.subscribe(i, follow(id));
  const answers = await raw.take(102);
  expect(answers.filter(({ payload }) => payload?.data)).toHaveLength(100);
  expect(answers.flatMap(({ payload }) => payload?.errors ?? [])).toEqual([
    {
      message: 'A socket may have at most 100 subscriptions.',
      extensions: { code: 'LIMIT_EXCEEDED' },
    },
  ]);
  expect(server.services.live.subscriberCount).toBe(100);

  raw.subscribe('query', '{ viewer { name } }');
  expect((await raw.take(2))[0].payload.data).toEqual({ viewer: { name: 'Ada' } });
  raw.send({ id: '0', type: 'complete' });
  raw.subscribe('again', follow(id));
  expect(await raw.next()).toMatchObject({ id: 'again', payload: { data: { gameUpdated: {} } } });
  await raw.close();
});

test('1,000 subscriptions, ended in every way, leave no listener', async () => {
  const { host, id } = await lobby();
  const before = listeners();
  const endings = [
    (raw) => raw.close(),
    (raw) => raw.socket.terminate(),
    async (raw) => {
      for (let i = 0; i < 100; i++) raw.send({ id: String(i), type: 'complete' });
      await eventually(() => listeners() === before);
      await raw.close();
    },
  ];
  for (let round = 0; round < 10; round++) {
    const raw = await RawSocket.greeted(server, host);
    for (let i = 0; i < 100; i++) raw.subscribe(i, i % 2 ? follow(id) : SEATED);
    // The last rounds end while their subscriptions are still being set up.
    if (round < 6) await eventually(() => listeners() === before + 100);
    await endings[round % 3](raw);
    await eventually(() => transport().size === 0 && listeners() === before);
  }
  await host.request(`{ game(id: "${id}") { id } }`);
  expect(listeners()).toBe(before);
});

test('subscriptions that share an id leave no listener either', async () => {
  const { host, id } = await lobby();
  const before = listeners();
  const raw = await RawSocket.greeted(server, host);
  for (let i = 0; i < 50; i++) {
    raw.subscribe('same', follow(id));
    raw.send({ id: 'same', type: 'complete' });
  }
  raw.subscribe('same', follow(id));
  await raw.flush();
  await host.request(`{ game(id: "${id}") { id } }`);
  await raw.close();
  await eventually(() => transport().size === 0);
  expect(listeners()).toBe(before);
});

test('a subscriber that never reads is closed with little held for it, while others play on', async () => {
  const { host, id } = await lobby();
  const deaf = await RawSocket.greeted(server, host);
  const [peer] = transport().peers;
  for (let i = 0; i < 100; i++) deaf.subscribe(i, follow(id, bulky('serverTime')));
  await deaf.take(100);
  deaf.socket.pause();
  const reader = host.subscribe(follow(id));
  await reader.next();

  let mostHeld = 0;
  for (let round = 0; round < 200 && peer.isOpen; round++) {
    const { game } = await makeMove(
      host,
      id,
      ...(round % 2 ? ['removePlayer', { seat: 1 }] : ['addBot']),
    );
    expect((await reader.next()).game.seq).toBe(game.seq);
    mostHeld = Math.max(mostHeld, peer.socket.bufferedAmount);
  }
  expect(mostHeld).toBeGreaterThan(2 ** 20);
  expect(mostHeld).toBeLessThan(2 ** 20 + 5000);
  expect(server.services.live.subscriberCount).toBe(1);
  deaf.socket.resume();
  expect(await deaf.closed).toEqual({ code: 1013, reason: 'More than 1 MB lies unread.' });
});

test('one reply of over 1 MB reaches a client that reads', async () => {
  const client = server.client({ transport: 'socket' });
  const data = await client.request(`{ __schema { types { fields { ${bulky('name')} } } } }`);
  expect(JSON.stringify(data).length).toBeGreaterThan(2 * 2 ** 20);
  expect(await client.request('{ viewer { id } }')).toEqual({ viewer: null });
});

test('a message too big to read closes the socket, and says why', async () => {
  const raw = await RawSocket.greeted(server);
  raw.subscribe(1, `{ __typename } #${'x'.repeat(2 ** 20)}`);
  expect(await raw.closed).toEqual({ code: 1009, reason: 'A message may hold at most 256 KB.' });
});

test.each([
  ['not JSON', 'hello'],
  ['for clients only', JSON.stringify({ type: 'connection_ack' })],
  ['too deep to echo', `{"type":"ping","payload":{"a":${'['.repeat(9e4)}${']'.repeat(9e4)}}}`],
])('a message that is %s closes the socket as a bad request', async (_what, message) => {
  const raw = await RawSocket.greeted(server);
  raw.socket.send(message);
  expect(await raw.closed).toEqual({ code: 4400, reason: 'Invalid message received' });
});

test('a socket that has not said hello in 10 s is closed', async () => {
  const timers = jest.spyOn(globalThis.serverGlobal, 'setTimeout');
  const [silent, polite] = [await RawSocket.connect(server), await RawSocket.greeted(server)];
  const due = timers.mock.calls.filter(([, ms]) => ms === 10_000);
  timers.mockRestore();
  expect(due.length).toBeGreaterThanOrEqual(2);
  for (const [fire] of due) fire();
  expect((await silent.closed).code).toBe(4408);
  await polite.flush();
  await polite.close();
});

test('a peer that leaves four pings unanswered is dropped at the next', async () => {
  const dead = await RawSocket.greeted(server, null, { autoPong: false });
  const alive = await RawSocket.greeted(server);
  for (let count = 0; count < 4; count++) {
    transport().ping();
    await Promise.all([alive.flush().then(() => alive.flush()), dead.flush()]);
  }
  transport().ping();
  expect((await dead.closed).code).toBe(1006);
  await alive.flush();
  await alive.close();
});
