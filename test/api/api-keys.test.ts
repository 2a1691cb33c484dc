import { beforeAll, describe, expect, test } from '@jest/globals';
import { MAX_API_KEYS } from '../../server/src/accounts/api-keys.ts';
import { KEY_USE_MS, TOKEN_LIFE_MS } from '../../server/src/accounts/tokens.ts';
import { RATES } from '../../server/src/api/limits/rates.ts';
import {
  ALL_SCOPES,
  keyPlayer,
  listen,
  newAdmin,
  newKey,
  SIGN_IN_KEY_PLAYER,
  tablesHolding,
  TOKEN_ENDED,
  viewerId,
} from '../support/accounts.ts';
import { finishDistraction, openDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ settings: { rateLimit: true } });

const CREATE = `mutation ($name: String!, $scopes: [ApiScope!]!) {
  createApiKey(name: $name, scopes: $scopes) { secret }
}`;
const REVOKE = 'mutation ($id: ID!) { revokeApiKey(id: $id) }';

let owner;
beforeAll(async () => (owner = await newAdmin(server)));

async function listed({ keyId }) {
  const { apiKeys } = await owner.request('{ apiKeys { id name scopes ending lastUsedAt } }');
  return apiKeys.find(({ id }) => id === keyId);
}

test('a key acts as its owner, is never an admin, and is stored only as a hash', async () => {
  const key = await newKey(server, owner, ['DECKS_READ', 'DECKS_READ']);
  expect(await listed(key)).toMatchObject({
    scopes: ['DECKS_READ'],
    ending: key.token.slice(-4),
    lastUsedAt: null,
  });
  expect(await key.request('{ viewer { id isAdmin } }')).toEqual({
    viewer: { id: owner.id, isAdmin: false },
  });
  expect(await tablesHolding(server, key.token.slice(4))).toEqual([]);
  expect(server.logLines.join()).not.toContain(key.token);
});

test('a key needs a name and a scope', async () => {
  const refusal = (name, scopes) => owner.refusal(CREATE, { name, scopes });
  expect(await refusal(' ', ALL_SCOPES)).toMatchObject({ field: 'name' });
  expect(await refusal('Bot', [])).toMatchObject({ field: 'scopes' });
});

test("a key's use, or its player's, is written down once a minute", async () => {
  const key = await newKey(server, owner);
  const player = await keyPlayer(server, key, 'u1');
  const first = new Date(server.clock.now()).toISOString();
  server.clock.jump(KEY_USE_MS - 1);
  await viewerId(key);
  expect((await listed(key)).lastUsedAt).toBe(first);
  server.clock.jump(1);
  await viewerId(player);
  expect((await listed(key)).lastUsedAt).toBe(new Date(server.clock.now()).toISOString());
});

describe('a chat bot', () => {
  test('hosts a table for its own users, who are the same players every time', async () => {
    const bot = await newKey(server, owner, ['PLAY_WRITE']);
    const users = [
      await keyPlayer(server, bot, '1', 'Ann'),
      await keyPlayer(server, bot, '2', 'Bo'),
    ];
    const { id } = await openDistraction([bot, ...users], { takeSeat: false });
    const { result } = await finishDistraction(id, users, { host: bot });
    expect(result.winner.name).toBe('Ann');

    const later = await keyPlayer(server, bot, '1', 'Annika');
    expect(await later.request('{ viewer { id name } games { nodes { id } } }')).toEqual({
      viewer: { id: users[0].id, name: 'Annika' },
      games: { nodes: [{ id }] },
    });
    expect(await viewerId(users[0])).toBe(later.id);
  });

  test('has a rate limit apart from its owner, and so has each of its players', async () => {
    const bot = await newKey(server, owner);
    const [noisy, quiet] = [await keyPlayer(server, bot, '1'), await keyPlayer(server, bot, '2')];
    const useUp = async ({ token }) => {
      const caller = await server.services.tokens.authenticate(`Bearer ${token}`);
      server.running.router.app.rates.countExtra({ caller }, RATES.requests.burst);
    };
    const codes = (...clients) =>
      Promise.all(clients.map(async (each) => (await each.refusal('{ viewer { id } }'))?.code));
    await useUp(noisy);
    expect(await codes(noisy, quiet, bot)).toEqual(['RATE_LIMITED', undefined, undefined]);
    await useUp(bot);
    expect(await codes(bot, quiet, owner)).toEqual(['RATE_LIMITED', undefined, undefined]);
  });

  test('gets one player for a new user who is signed in five times at once', async () => {
    const bot = await newKey(server, owner);
    const players = await Promise.all([1, 2, 3, 4, 5].map(() => keyPlayer(server, bot, 'new')));
    expect(new Set(players.map(({ id }) => id)).size).toBe(1);
  });

  test("shares no player with another key, and tells 'a' from 'A'", async () => {
    const [one, two] = [await newKey(server, owner), await newKey(server, owner)];
    const players = await Promise.all([
      keyPlayer(server, one, 'a'),
      keyPlayer(server, one, 'A'),
      keyPlayer(server, two, 'a'),
    ]);
    expect(new Set(players.map(({ id }) => id)).size).toBe(3);
    for (const externalId of ['', 'x'.repeat(201)]) {
      const refusal = await one.refusal(SIGN_IN_KEY_PLAYER, { externalId, name: 'Ann' });
      expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', field: 'externalId' });
    }
  });
});

test("revoking ends a key, its players' tokens and their subscriptions, and no other login", async () => {
  const key = await newKey(server, owner);
  const clients = [key, await keyPlayer(server, key, 'u1')];
  const streams = await Promise.all(clients.map(listen));
  const own = await listen(owner);
  await owner.request(REVOKE, { id: key.keyId });
  for (const stream of streams) expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
  for (const client of clients) expect(await viewerId(client)).toBeNull();
  expect(await listed(key)).toBeUndefined();
  expect([await viewerId(owner, 'socket'), own.hasEnded]).toEqual([owner.id, false]);
});

test('renewing ends the old secret and its tokens, but keeps the players', async () => {
  const key = await newKey(server, owner);
  const player = await keyPlayer(server, key, 'u1');
  const stream = await listen(player);
  const { renewApiKey } = await owner.request(
    'mutation ($id: ID!) { renewApiKey(id: $id) { secret } }',
    { id: key.keyId },
  );
  expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
  expect(await viewerId(key)).toBeNull();
  const renewed = server.client({ token: renewApiKey.secret });
  expect((await keyPlayer(server, renewed, 'u1')).id).toBe(player.id);
});

test(`an account has at most ${MAX_API_KEYS} keys, also when they are made at once`, async () => {
  const had = (await owner.request('{ apiKeys { id } }')).apiKeys.length;
  const refusals = await Promise.all(
    Array.from({ length: MAX_API_KEYS - had + 3 }, () =>
      owner.refusal(CREATE, { name: 'Many', scopes: ALL_SCOPES }),
    ),
  );
  expect(refusals.flatMap((refusal) => refusal?.code ?? [])).toEqual(
    Array(3).fill('LIMIT_EXCEEDED'),
  );
});

test("a key that lies unused goes on, while its player's token ends like any other", async () => {
  const key = await newKey(server, await server.account());
  const player = await keyPlayer(server, key, 'u1');
  const stream = await listen(player);
  await server.clock.advance(TOKEN_LIFE_MS);
  expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
  expect((await keyPlayer(server, key, 'u1')).id).toBe(player.id);
});
