import { afterEach, expect, jest, test } from '@jest/globals';
import { EventReader } from '../../client/src/event-reader.ts';
import { EventRequest } from '../../client/src/event-request.ts';
import { RecallNight } from '../../client/src/index.ts';
import { FlakyNetwork } from '../support/flaky-network.ts';
import { range } from '../support/following.ts';
import { mutate } from '../support/leagues.ts';
import { eventually } from '../support/raw-socket.ts';
import { useServer } from '../support/server.ts';
import { StrictProxy } from '../support/strict-proxy.ts';

const server = useServer();
const endings = [];
const router = () => server.running.router;

afterEach(async () => {
  jest.restoreAllMocks();
  for (const end of endings.splice(0).reverse()) await end();
  await eventually(() => router().events.size + router().sockets.size === 0);
});

/** Mia follows a lobby through `proxy`, and Ben, its host, straight on the server. */
async function lobbyThrough(proxy, options) {
  await proxy.start(server.url);
  const connect = async (name, more) => {
    const client = new RecallNight({ retryDelayMs: 5, timeoutMs: 60_000, ...more });
    endings.push(() => client.close());
    await client.signInAsGuest(name);
    return client;
  };
  endings.push(() => proxy.stop());
  const mia = await connect('Mia', { url: proxy.url, ...options });
  const ben = await connect('Ben', { url: server.url });
  const { id, code } = await ben.createDistractionGame();
  await mia.joinGame(code);
  return { id, mia, ben, his: await ben.follow(id), hers: await mia.follow(id, { after: 0 }) };
}

async function seqsOf(table) {
  const seqs = [];
  for await (const { events } of table) seqs.push(...events.map(({ seq }) => seq));
  return seqs;
}

/** Catches the timers of `ms` that are set from now on. The function it gives fires the newest. */
function catchTimers(ms) {
  const { mock } = jest.spyOn(globalThis, 'setTimeout');
  return () => mock.calls.findLast((call) => call[1] === ms)[0]();
}

test.each(['refused', 'stripped'])(
  'where a WebSocket is %s, every event comes once and in order, across a drop too',
  async (sockets) => {
    const proxy = new StrictProxy({ sockets });
    const { mia, hers, his } = await lobbyThrough(proxy);
    expect(mia.state).toBe('connected');
    await his.addBot();
    proxy.cut();
    await his.startGame();
    const { game } = await his.abandonGame();
    expect(await seqsOf(hers)).toEqual(range(1, game.seq));
    expect(proxy.socketsTried).toBe(1);
  },
);

test('where a WebSocket is swallowed and responses are held back, it polls, and streams again once it can', async () => {
  const proxy = new StrictProxy({ sockets: 'swallowed', buffers: true });
  const giveUp = catchTimers(20_000);
  const opening = lobbyThrough(proxy, { timeoutMs: 40_000 });
  await eventually(() => proxy.socketsTried === 1).then(giveUp);
  await eventually(() => proxy.streams.length === 1).then(giveUp);
  const { mia, hers, his } = await opening;
  const states = [];
  mia.onStateChange((state) => states.push(state));
  await his.addBot();
  proxy.buffers = false;
  const waits = () => proxy.streams.map(({ headers }) => headers.prefer).join();
  await eventually(() => /^wait=25,(wait=1,)+wait=25$/.test(waits()));
  const { game } = await his.abandonGame();
  expect(await seqsOf(hers)).toEqual(range(1, game.seq));
  expect(states).not.toContain('reconnecting');
});

test('all subscriptions share one stream, which lets go of those that are closed', async () => {
  const proxy = new StrictProxy();
  const { id, mia, ben, hers, his } = await lobbyThrough(proxy);
  const seated = mia.seated();
  const tables = await Promise.all(range(1, 60).map(() => mia.follow(id)));
  await expect(mia.follow('nothing')).rejects.toMatchObject({ code: 'NOT_FOUND' });
  for (const table of tables) table.close();
  await eventually(
    () => server.services.live.subscriberCount === 2 && proxy.openStreams.size === 1,
  );
  await his.startGame();
  const { game } = await his.abandonGame();
  expect(await seqsOf(hers)).toEqual(range(1, game.seq));
  const rematch = await ben.rematch(id);
  expect((await seated[Symbol.asyncIterator]().next()).value.id).toBe(rematch.id);
  seated.close();
  await eventually(() => proxy.openStreams.size === 0);
});

test('a seat that is given between two requests is told, and is not told again by the next', async () => {
  const proxy = new StrictProxy();
  const { id, mia, ben, hers, his } = await lobbyThrough(proxy);
  hers.close();
  await his.abandonGame();
  const seats = mia.seated()[Symbol.asyncIterator]();
  const { pass } = proxy;
  let gameId = id;
  for (let games = 0; games < 2; games++) {
    const held = [];
    proxy.pass = (...exchange) => held.push(exchange);
    proxy.cut();
    await eventually(() => held.length > 0 && router().events.size === 0);
    // The first rematch stays open, so it would come first if it came again.
    if (games > 0) {
      const other = await ben.createDistractionGame();
      await mutate(server.client({ token: mia.token }), 'joinGame', {
        'code: String!': other.code,
      });
      await (await ben.follow((gameId = other.id))).abandonGame();
    }
    const rematch = await ben.rematch(gameId);
    proxy.pass = pass;
    for (const exchange of held) proxy.pass(...exchange);
    expect((await seats.next()).value.id).toBe(rematch.id);
  }
});

test('a stream is renewed before its 25 s are over, and one that falls silent is replaced', async () => {
  const network = new FlakyNetwork();
  const [renew, giveUp] = [catchTimers(20_000), catchTimers(65_000)];
  const { mia, hers, his } = await lobbyThrough(network, { transport: 'events' });
  const [first] = router().events.peers;
  renew();
  await eventually(() => !first.isOpen && router().events.size === 1);
  expect(mia.state).toBe('connected');

  network.fallSilent();
  const { game } = await his.abandonGame();
  giveUp();
  await eventually(() => mia.state !== 'connected');
  network.cut();
  expect(await seqsOf(hers)).toEqual(range(1, game.seq));
});

test('an outage is not taken for a blocked socket', async () => {
  const network = new FlakyNetwork();
  const { mia } = await lobbyThrough(network);
  const { mock } = jest.spyOn(globalThis, 'fetch');
  network.goDown();
  await eventually(() => mock.calls.length > 0);
  await mock.results[0].value.catch(() => network.comeBack());
  await eventually(() => mia.state === 'connected');
  expect([router().sockets.size, router().events.size]).toEqual([2, 0]);
});

test('a stream ends with its token, as a socket does', async () => {
  const { mia, hers } = await lobbyThrough(new StrictProxy());
  await server.client({ token: mia.token }).request('mutation { signOut }');
  await expect(seqsOf(hers)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});

test('a client that is held to the socket does not fall back', async () => {
  const proxy = new StrictProxy();
  await expect(lobbyThrough(proxy, { transport: 'socket', retryForMs: 20 })).rejects.toMatchObject({
    code: 'CONNECTION_LOST',
  });
  expect(proxy.streams).toEqual([]);
});

test('a request that is cancelled ends, though its read never returns', async () => {
  const headers = { 'content-type': 'text/event-stream' };
  jest
    .spyOn(globalThis, 'fetch')
    .mockResolvedValue(new Response(new ReadableStream(), { headers }));
  const request = new EventRequest({
    endpoint: server.url,
    token: null,
    operations: [],
    openingMs: 60_000,
  });
  request.cancel();
  expect(await request.outcome).toEqual({ type: 'cancelled' });
});

test('events are read the same wherever their text is cut', () => {
  const text =
    ':\n\nevent: next\ndata: {"id":"0","payload":{"data":"data: \\n"}}\n\n' +
    'event: complete\ndata: {"id":"0"}\n\n: closed 1001 Bye\n\n';
  for (let cut = 0; cut < text.length; cut++) {
    const reader = new EventReader();
    expect([...reader.read(text.slice(0, cut)), ...reader.read(text.slice(cut))]).toEqual([
      { type: 'next', id: '0', payload: { data: 'data: \n' } },
      { type: 'complete', id: '0' },
      { type: 'closed', code: 1001 },
    ]);
  }
});
