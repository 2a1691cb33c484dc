import { describe, expect, jest, test } from '@jest/globals';
import { createHook } from 'node:async_hooks';
import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { getIntrospectionQuery } from 'graphql';
import * as urql from 'urql';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { eventually } from '../support/raw-socket.ts';
import { useServer } from '../support/server.ts';
import { onlyIf } from '../support/skip.ts';

const server = useServer({ settings: { rateLimit: true } });
const url = () => `${server.url}/graphql`;
const events = () => server.running.router.events;
const listeners = () => server.services.bus.size + server.services.live.subscriberCount;
const SIGN_IN = JSON.stringify({
  query: 'mutation { signInAsGuest(name: "Zoë") { player { name } } }',
});
const SIGNED_IN = { data: { signInAsGuest: { player: { name: 'Zoë' } } } };
const CURL = ['--silent', '--noproxy', '*'];
const curl = async (...args) => (await promisify(execFile)('curl', [...CURL, ...args])).stdout;

function post(body, type = 'application/json', headers = {}) {
  return fetch(url(), { method: 'POST', headers: { 'content-type': type, ...headers }, body });
}

describe('a stock client', () => {
  test.each([
    ['offers HTTP/2', ['--http2']],
    ['offers another protocol', ['-H', 'Connection: Upgrade', '-H', 'Upgrade: TLS/1.2']],
    ['offers a WebSocket with a POST', ['-H', 'Connection: Upgrade', '-H', 'Upgrade: websocket']],
    ['waits for 100 Continue', ['-H', 'Expect: 100-continue', '--expect100-timeout', '600']],
    ['sends chunks', ['-H', 'Transfer-Encoding: chunked']],
    [
      'does all that',
      ['--http2', '-H', 'Expect: 100-continue', '-H', 'Transfer-Encoding: chunked'],
    ],
    ['speaks HTTP/1.0', ['--http1.0']],
  ])('that %s is answered, twice in a row', async (_habit, flags) => {
    expect(await curl(...flags, '-d', SIGN_IN, url(), url())).toBe(
      JSON.stringify(SIGNED_IN).repeat(2),
    );
  });

  test('that offers HTTP/2 gets every other route too', async () => {
    expect(await curl('--http2', `${server.url}/healthz`)).toBe('{"status":"ok"}');
  });

  test.each([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${SIGN_IN}`), ''],
    ['UTF-8 under the wrong name', Buffer.from(SIGN_IN), '; charset=ISO-8859-1'],
    ['Latin-1', Buffer.from(SIGN_IN, 'latin1'), '; Charset="ISO-8859-1"'],
    ['UTF-16 with a BOM', Buffer.from(`\uFEFF${SIGN_IN}`, 'utf16le'), ''],
    ['big-endian UTF-16', Buffer.from(SIGN_IN, 'utf16le').swap16(), '; charset=utf-16'],
  ])('may write in %s', async (_encoding, body, charset) => {
    expect(await (await post(body, `application/json${charset}`)).json()).toEqual(SIGNED_IN);
  });

  test.each([
    ['"klingon" is unknown', Buffer.from(SIGN_IN, 'latin1')],
    ['must not be compressed', gzipSync(SIGN_IN)],
  ])('is told when a body cannot be read: %s', async (words, body) => {
    const response = await post(body, 'application/json; charset=klingon');
    expect(response.status).toBe(400);
    expect((await response.json()).errors[0].message).toContain(words);
  });

  test('has its values counted in UTF-16 too, before they are parsed', async () => {
    // In UTF-16 one byte of this letter is that of a quotation mark.
    const body = Buffer.from(`{"a":"Ģ","b":[${'1,'.repeat(200_000)}1]}`, 'utf16le');
    const { token } = await server.account();
    const response = await post(body, undefined, { authorization: `Bearer ${token}` });
    expect((await response.json()).errors[0].message).toContain('40,000 values');
  });

  test('gets the headers of a GET for a HEAD, which runs no mutation', async () => {
    const head = (query) => fetch(`${url()}?query=${query}`, { method: 'HEAD' });
    const { status, headers } = await head('{__typename}');
    const length = '{"data":{"__typename":"Query"}}'.length;
    expect([status, headers.get('content-length')]).toEqual([200, String(length)]);
    expect((await head('mutation{signOut}')).status).toBe(405);
  });

  test('may keep an idle connection for longer than a proxy would', async () => {
    const { headers } = await fetch(`${server.url}/healthz`);
    expect(headers.get('keep-alive')).toBe('timeout=130');
  });
});

describe('a reply', () => {
  const LARGE = '{ __schema { types { name description } } }';
  const ask = (query, encodings) =>
    post(JSON.stringify({ query }), undefined, { 'accept-encoding': encodings });

  test.each([
    ['large', LARGE],
    ['so large that it is on the backlog', getIntrospectionQuery()],
  ])('that is %s is compressed, and says the same', async (_size, query) => {
    const [plain, zipped] = [await ask(query, 'identity'), await ask(query, 'br, gzip;q=0.5')];
    const [plainBytes, zippedBytes] = [plain, zipped].map(({ headers }) =>
      Number(headers.get('content-length')),
    );
    expect(zippedBytes).toBeLessThan(plainBytes / 2);
    expect(await zipped.text()).toBe(await plain.text());
  });

  test('that is compressed keeps little more memory than it counts for while unread', async () => {
    const { compressed } = await globalThis.importBuilt('api/transport/reply-body.js');
    const body = { chunks: [Buffer.alloc(100_000)] };
    for (const isOnBacklog of [false, true]) {
      const { chunks } = await compressed(
        { headers: { 'accept-encoding': 'gzip' } },
        body,
        isOnBacklog,
      );
      for (const { buffer } of chunks)
        expect(buffer.byteLength).toBeLessThanOrEqual(Buffer.poolSize);
    }
  });

  test('or a page finds a free thread, however many passwords wait to be hashed', async () => {
    const { isRightPassword } = await globalThis.importBuilt('accounts/passwords.js');
    let started = 0;
    const hook = createHook({ init: (_id, type) => (started += Number(type === 'SCRYPTREQUEST')) });
    hook.enable();
    const checks = Array.from({ length: 8 }, () => isRightPassword('wrong', 'scrypt$64$1$1$'));
    const startedAtOnce = started;
    await Promise.all(checks);
    hook.disable();
    expect([startedAtOnce, started]).toEqual([2, 8]);
  });

  test.each([
    ['is small', '{ __typename }', 'gzip'],
    ['may not be in gzip', LARGE, 'br, gzip;q=0'],
  ])('that %s is not compressed', async (_what, query, encodings) => {
    expect((await ask(query, encodings)).headers.get('content-encoding')).toBeNull();
  });
});

describe('an event stream', () => {
  const follow = (id, fields = 'game { status }') =>
    `subscription { gameUpdated(gameId: "${id}") { ${fields} } }`;
  const next = (payload) => `event: next\ndata: ${JSON.stringify(payload)}\n\n`;
  const statusIs = (status) => ({ data: { gameUpdated: { game: { status } } } });
  const COMPLETE = 'event: complete\ndata: \n\n';
  const withoutHeartbeats = (text) => text.replaceAll(/^:\n\n/gm, '');

  async function lobby() {
    const host = await server.guest('Ada');
    return { host, ...(await openDistraction([host])) };
  }

  /** The response, with all that it has brought so far as its `text`. */
  async function open({ token }, body, headers) {
    const sent = request(url(), {
      method: 'POST',
      headers: {
        accept: 'text/event-stream',
        authorization: `Bearer ${token}`,
        'content-type': 'application/json',
        ...headers,
      },
    });
    const [response] = await once(sent.end(JSON.stringify(body)), 'response');
    response.text = '';
    response.setEncoding('utf8').on('data', (text) => (response.text += text));
    response.ended = new Promise((resolve) => response.on('close', () => resolve(response.text)));
    return response.on('error', () => {});
  }

  test.each(['--http1.1', '--http1.0', '--http2'])(
    'lets curl %s follow a game to its end',
    async (version) => {
      const { host, id } = await lobby();
      const child = spawn('curl', [
        ...[...CURL, version, '-N', '-G', '--data-urlencode', `query=${follow(id)}`, url()],
        ...['-H', 'Accept: text/event-stream', '-H', `Authorization: Bearer ${host.token}`],
      ]);
      let output = '';
      child.stdout.on('data', (data) => (output += data));
      const closed = once(child, 'close');
      await eventually(() => output.includes('LOBBY'));
      await makeMove(host, id, 'abandonGame');
      expect((await closed)[0]).toBe(0);
      expect(withoutHeartbeats(output)).toBe(
        next(statusIs('LOBBY')) + next(statusIs('ABANDONED')) + COMPLETE,
      );
    },
  );

  test('serves urql its subscriptions, while its queries stay JSON', async () => {
    const { host, id } = await lobby();
    const types = [];
    const client = new urql.Client({
      url: url(),
      exchanges: [urql.fetchExchange],
      fetchSubscriptions: true,
      fetchOptions: { headers: { authorization: `Bearer ${host.token}` } },
      async fetch(...args) {
        const response = await fetch(...args);
        types.push(response.headers.get('content-type').split(';')[0]);
        return response;
      },
    });
    await client.query('{ viewer { id } }', {});
    await makeMove(host, id, 'abandonGame');
    const { data } = await new Promise((resolve) =>
      client.subscription(follow(id), {}).subscribe(resolve),
    );
    expect({ data }).toEqual(statusIs('ABANDONED'));
    expect(types).toEqual(['application/graphql-response+json', 'text/event-stream']);
  });

  test('opens at once, asks proxies not to hold it back, and has heartbeats', async () => {
    const stream = await open(await server.guest(), { query: 'subscription { seated { id } }' });
    expect(stream.headers).toMatchObject({
      'access-control-allow-origin': '*',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    events().sendHeartbeats();
    await eventually(() => stream.text.startsWith(':\n\n:\n\n'));
    stream.destroy();
  });

  test('ends with no `complete` when the wait that its client gave is over', async () => {
    const { host, id } = await lobby();
    const stream = await open(host, { query: follow(id) }, { prefer: 'wait=0' });
    expect(withoutHeartbeats(await stream.ended)).toBe(
      `${next(statusIs('LOBBY'))}: closed 1000 The wait is over\n\n`,
    );
  });

  onlyIf(
    process.platform === 'linux' && spawnSync('python3', ['--version']).status === 0,
    'It needs Linux and Python.',
  ).test(
    'is cut when its device stops acknowledging, as a socket is that misses four pings',
    async () => {
      const { host, id } = await lobby();
      await eventually(() => events().size === 0);
      const staying = await open(host, { query: follow(id) });
      const path = `/graphql?query=${encodeURIComponent(follow(id))}`;
      const args = ['test/support/vanishing-client.py', new URL(server.url).port, path, host.token];
      const device = spawn('python3', args);
      try {
        await once(device.stdout, 'data');
        const [, vanished] = events().peers;
        const { silence } = events();
        events().sendHeartbeats();
        await eventually(async () => (await silence.check(), !vanished.isOpen));
        await eventually(() => events().size === 1);
        expect([...silence.watched.values()]).toEqual([0]);
      } finally {
        device.stdin.end();
        staying.destroy();
      }
    },
  );

  test('is known to be silent by retransmissions or probes, over IPv4 and IPv6', async () => {
    const { UnansweredConnections } = await globalThis.importBuilt('api/transport/tcp-table.js');
    const mapped = '0000000000000000FFFF0000';
    const unanswered = new UnansweredConnections(`
   0: 0201A8C0:0FA0 0701A8C0:C001 01 00000008:00000000 01:00000014 00000000  1000        0 71 2
   1: 0201A8C0:0FA0 0801A8C0:C001 01 00000008:00000000 01:00000140 00000004  1000        0 72 2
   2: 0201A8C0:0FA0 0901A8C0:C001 01 00000008:00000000 04:00000140 00000000  1000        3 73 2
   0: ${mapped}0201A8C0:0FA0 ${mapped}0A01A8C0:C001 01 00000008:00000000 01:00000140 0000000A     0        0 74 2`);
    const has = (device, prefix = '') =>
      unanswered.has({
        ...{ localAddress: `${prefix}192.168.1.2`, localPort: 4000 },
        ...{ remoteAddress: `${prefix}192.168.1.${device}`, remotePort: 49153 },
      });
    expect([has(7), has(8), has(9), has(10, '::ffff:')]).toEqual([false, true, true, true]);
  });

  test('outlasts its wait for a message that is still being made', async () => {
    const mia = await server.guest();
    const poll = (field) =>
      open(mia, { query: `subscription { ${field} { id } }` }, { prefer: 'wait=0' });
    let answer;
    jest
      .spyOn(server.services.leagues.nightStreams, 'findOwn')
      .mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
    const slow = await poll('myNightUpdated');
    const later = await poll('seated');
    await later.ended;
    answer(null);
    expect(withoutHeartbeats(await slow.ended)).toBe(
      `${next({ data: { myNightUpdated: null } })}: closed 1000 The wait is over\n\n`,
    );
  });

  test('carries a list of up to 100 subscriptions, each refused or ended by itself', async () => {
    const { host, id } = await lobby();
    const list = [{ query: '{ __typename }' }, { query: follow(id) }, ...Array(99).fill({})];
    const stream = await open(host, list);
    await makeMove(host, id, 'abandonGame');
    const text = await stream.ended;
    const messages = [...text.matchAll(/^data: (.*)$/gm)].map(([, json]) => JSON.parse(json));
    const of = (id) => messages.filter((each) => each.id === id).map(({ payload }) => payload);
    expect(of('0')[0].errors[0].message).toBe('Only subscriptions can share a stream.');
    expect(of('99')).toEqual([statusIs('LOBBY'), statusIs('ABANDONED'), undefined]);
    expect(of('100')[0].errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
    expect(text.match(/^event: complete$/gm)).toHaveLength(101);
  });

  test('sends no heartbeat before its subscriptions run, as its first bytes say that they do', async () => {
    const { host, id } = await lobby();
    await eventually(() => events().size === 0);
    let release;
    void server.services.live.games.run(id, () => new Promise((resolve) => (release = resolve)));
    const opening = open(host, { query: follow(id) });
    await eventually(() => events().size === 1);
    const [{ stream: socket }] = events().peers;
    const before = socket.bytesWritten;
    events().sendHeartbeats();
    await new Promise(setImmediate);
    const after = socket.bytesWritten;
    release();
    (await opening).destroy();
    expect(after).toBe(before);
  });

  test('is refused for a request over 256 KB, even from an account', async () => {
    const body = {
      query: 'subscription { seated { id } }',
      extensions: { a: 'a'.repeat(2 ** 18) },
    };
    expect((await open(await server.account(), body)).statusCode).toBe(413);
  });

  test('counts among the 1,000 connections of an address until it closes', async () => {
    const { host, id } = await lobby();
    await eventually(() => events().size === 0);
    const { connections } = server.running.router.app;
    const others = Array.from({ length: 999 }, () => connections.open('127.0.0.1'));
    const attempt = () => open(host, { query: follow(id) });
    const first = await attempt();
    const second = await attempt();
    first.destroy();
    await eventually(() => events().size === 0);
    const third = await attempt();
    third.destroy();
    others.forEach((close) => close());
    expect([first, second, third].map(({ statusCode }) => statusCode)).toEqual([200, 429, 200]);
    expect(second.headers['retry-after']).toBe('5');
  });

  test('leaves no listener, whenever its client hangs up, and none for a HEAD or when pipelined', async () => {
    const { host, id } = await lobby();
    await eventually(() => events().size === 0);
    const before = listeners();
    const ask = (method) =>
      `${method} /graphql?query=${encodeURIComponent(follow(id))} HTTP/1.1\r\nHost: a\r\n` +
      `Accept: text/event-stream\r\nAuthorization: Bearer ${host.token}\r\n\r\n`;
    for (let turns = 0; turns < 30; turns++) {
      const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
      await once(socket, 'connect');
      socket.write(turns % 2 ? ask('GET') : ask('HEAD') + ask('GET') + ask('GET'));
      if (turns >= 28) await once(socket, 'data');
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      socket.destroy();
    }
    await host.request(`{ game(id: "${id}") { id } }`);
    await eventually(() => events().size === 0 && listeners() === before);
    expect(server.running.router.app.backlog.bytes).toBe(0);
  });

  test('that is not read is closed with little held for it', async () => {
    const { host, id } = await lobby();
    await eventually(() => events().size === 0);
    const bulky = Array.from({ length: 30 }, (_, i) => `${`a${i}`.padEnd(100, '_')}: serverTime`);
    const list = [{ query: follow(id, bulky.join(' ')) }, ...Array(99).fill({})];
    const stream = (await open(host, list)).pause();
    const [peer] = events().peers;
    let mostHeld = 0;
    for (let round = 0; round < 200 && peer.isOpen; round++) {
      await makeMove(host, id, ...(round % 2 ? ['removePlayer', { seat: 1 }] : ['addBot']));
      mostHeld = Math.max(mostHeld, peer.stream.writableLength);
    }
    expect(mostHeld).toBeGreaterThan(2 ** 20);
    expect(mostHeld).toBeLessThan(2 ** 20 + 5000);
    expect(server.services.live.subscriberCount).toBe(0);
    expect(server.running.router.app.backlog.bytes).toBeGreaterThan(0);
    const text = await stream.resume().ended;
    expect(text.slice(-60)).toContain(': closed 1013 More than 1 MB lies unread.');
    await eventually(() => server.running.router.app.backlog.bytes === 0);
  });

  test('is told when the server stops, and does not hold that up', async () => {
    const { host, id } = await lobby();
    const stream = await open(host, { query: follow(id) });
    await server.running.stop();
    expect(await stream.ended).toMatch(/: closed 1001 The server is stopping\n\n$/);
  });
});
