import { beforeEach, describe, expect, test } from '@jest/globals';
import { addressOf } from '../../../server/src/api/limits/address.ts';
import { Rates } from '../../../server/src/api/limits/rates.ts';
import { keyPlayer, newKey } from '../../support/accounts.ts';
import { PASSWORD } from '../../support/client.ts';
import { ManualClock } from '../../support/clock.ts';
import { openDistraction, playDistraction } from '../../support/distraction-api.ts';
import { mutate, TestLeague } from '../../support/leagues.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ settings: { rateLimit: true, trustProxy: 1 } });
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));
const countOf = (refusals, code) => refusals.filter((refusal) => refusal?.code === code).length;
const JOIN = 'mutation ($code: String!) { joinGame(code: $code) { id } }';
const WATCH = 'mutation ($code: String!) { watchGame(code: $code) { id } }';
const SIGN_IN =
  'mutation ($username: String!, $password: String!) { signIn(username: $username, password: $password) { token } }';
const HEAVY = '{ games(first: 100) { nodes { events(first: 300) { seq text } } } }';

function postFrom(address, query, variables, token) {
  return fetch(`${server.url}/graphql`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      'x-forwarded-for': address,
      authorization: `Bearer ${token}`,
    },
    body: JSON.stringify({ query, variables }),
  });
}

async function refusalFrom(...request) {
  return (await (await postFrom(...request)).json()).errors?.[0].extensions ?? null;
}

async function useUp(client) {
  for (let sent = 0; sent < 100; sent++) {
    const refusal = await client.refusal(HEAVY);
    if (refusal?.code === 'RATE_LIMITED') return refusal;
  }
  throw new Error('Nothing was refused.');
}

beforeEach(() => server.clock.jump(60 * 60 * 1000));

describe('requests', () => {
  test('a player has 2,000 at once, on both transports together, and is told when to come back', async () => {
    const [ada, ben] = await many(2, () => server.guest());
    const refusals = await many(2005, () => ada.refusal('{ __typename }', {}, 'socket'));
    expect(refusals.filter(Boolean)).toHaveLength(5);
    const { code, retryAfterMs } = await ada.refusal('{ __typename }');
    expect({ code, retryAfterMs }).toEqual({ code: 'RATE_LIMITED', retryAfterMs: 11 });
    expect(await ben.refusal('{ __typename }')).toBeNull();
    expect(await server.client().refusal('{ __typename }')).toBeNull();
    server.clock.jump(retryAfterMs);
    expect(await ada.refusal('{ __typename }')).toBeNull();
  });

  test('heavy queries use the rate up sooner, and HTTP says so in its status and headers', async () => {
    const ada = await server.guest();
    const { retryAfterMs } = await useUp(ada);
    const response = await postFrom('203.0.113.1', '{ __typename }', {}, ada.token);
    expect([response.status, response.headers.get('retry-after')]).toEqual([429, '1']);
    server.clock.jump(retryAfterMs - 2);
    expect((await ada.refusal('{ __typename }')).code).toBe('RATE_LIMITED');
    server.clock.jump(2);
    expect(await ada.refusal('{ __typename }')).toBeNull();
  });

  test('before sign-in the address counts, which holds back nobody who has signed in', async () => {
    const ada = await server.guest();
    await useUp(server.client({ transport: 'socket' }));
    expect((await server.client().refusal('{ __typename }')).code).toBe('RATE_LIMITED');
    expect(await refusalFrom('203.0.113.2', '{ __typename }')).toBeNull();
    expect(await ada.refusal('{ __typename }')).toBeNull();
  });

  test('an API key that has used up its rate holds back neither its owner nor its players', async () => {
    const owner = await server.account();
    const key = await newKey(server, owner, ['PLAY_READ', 'PLAY_WRITE']);
    const player = await keyPlayer(server, key, 'user-1');
    await useUp(key);
    expect(await owner.refusal('{ __typename }')).toBeNull();
    expect(await player.refusal('{ __typename }')).toBeNull();
  });

  test('100 guests behind one router sign in and use a code at the same instant', async () => {
    const guests = await many(100, (i) => server.guest(`Guest ${i}`));
    const { code } = await openDistraction([guests[0]]);
    expect((await many(100, (i) => guests[i].refusal(WATCH, { code }))).filter(Boolean)).toEqual(
      [],
    );
  });

  test('programs play a long game in no time at all', async () => {
    const players = await many(2, (i) => server.guest(`P${i}`, { transport: 'socket' }));
    expect((await playDistraction(players, { minTurns: 30 })).status).toBe('FINISHED');
  });
});

describe('wrong codes', () => {
  test('a player has ten, however many are sent at once, and gets one back in 15 s', async () => {
    const ada = await server.guest();
    const refusals = await many(30, (i) => ada.refusal(i % 2 ? JOIN : WATCH, { code: `NO${i}` }));
    expect([countOf(refusals, 'NOT_FOUND'), countOf(refusals, 'RATE_LIMITED')]).toEqual([10, 20]);
    const refusal = await ada.refusal(JOIN, { code: 'NO' }, 'socket');
    expect(refusal.message).toBe('Too many wrong codes. Try again in 15 seconds.');
    server.clock.jump(refusal.retryAfterMs);
    expect((await ada.refusal(JOIN, { code: 'NO' })).code).toBe('NOT_FOUND');
  });

  test('a subscription that takes a code counts its guesses too', async () => {
    const ada = await server.guest();
    const refusals = await many(12, (i) =>
      ada.refusal(`subscription { nightUpdated(code: "no${i}") { id } }`, {}, 'socket'),
    );
    expect([countOf(refusals, 'NOT_FOUND'), countOf(refusals, 'RATE_LIMITED')]).toEqual([10, 2]);
  });

  test('aliases give no more guesses', async () => {
    const ada = await server.guest();
    const fields = Array.from({ length: 30 }, (_, i) => `a${i}: joinGame(code: "NO${i}") { id }`);
    const replies = await many(11, () => ada.send(`mutation { ${fields.join(' ')} }`));
    const refusals = replies.flatMap(({ errors }) => errors.map((error) => error.extensions));
    expect(countOf(refusals, 'NOT_FOUND')).toBe(10);
  });

  test('a pub that opens last week’s link still gets into tonight’s night, league and game', async () => {
    const owner = await server.account();
    const league = await TestLeague.create(owner);
    const fromHome = async (field) =>
      (
        await (
          await postFrom('203.0.113.6', `mutation { it: ${field} { id code } }`, {}, owner.token)
        ).json()
      ).data.it;
    const nightOn = (date) =>
      fromHome(`createNight(input: { leagueId: "${league.id}", date: "${date}" })`);
    const [lastWeek, tonight] = [await nightOn('2027-01-08'), await nightOn('2027-01-15')];
    // A night's code works only around its date.
    lastWeek.code = (
      await server.services.prisma.night.findUnique({ where: { id: lastWeek.id } })
    ).code;
    const invite = await fromHome(`createLeagueInvite(leagueId: "${league.id}")`);
    const game = await fromHome('createDistractionGame');
    const NIGHT = 'query ($code: String!) { night(code: $code) { id } }';
    const phone = server.client();

    expect(await many(100, () => phone.request(NIGHT, lastWeek))).toEqual(
      Array(100).fill({ night: null }),
    );
    await many(20, (i) => phone.send(NIGHT, { code: `cut short ${i}` }));
    expect(await phone.request(NIGHT, tonight)).toEqual({ night: { id: tonight.id } });
    const invited = 'query ($code: String!) { leagueInvitation(code: $code) { leagueId } }';
    expect((await phone.request(invited, invite)).leagueInvitation.leagueId).toBe(league.id);

    const guests = await many(60, (i) => server.guest(`Guest ${i}`));
    const stale = await many(60, (i) => guests[i].refusal(JOIN, { code: 'HHH333' }));
    expect(countOf(stale, 'NOT_FOUND')).toBe(60);
    expect((await many(60, (i) => guests[i].refusal(WATCH, game))).filter(Boolean)).toEqual([]);
  });

  test('spaces do not pass a game’s code off as a long one', async () => {
    const ada = await server.guest();
    const refusals = await many(11, (i) => ada.refusal(JOIN, { code: `NO${i}`.padEnd(40) }));
    expect(countOf(refusals, 'RATE_LIMITED')).toBe(1);
  });

  test('fresh guests share 40, and cannot keep their room out of its own game', async () => {
    const [host, friend, stranger, ...fresh] = await many(53, (i) => server.guest(`Guest ${i}`));
    const { code } = await openDistraction([host]);
    const create = 'mutation { createDistractionGame { code } }';
    const elsewhere = await (await postFrom('203.0.113.3', create, {}, stranger.token)).json();

    const refusals = await many(50, (i) => fresh[i].refusal(JOIN, { code: `NO${i}` }));
    expect([countOf(refusals, 'NOT_FOUND'), countOf(refusals, 'RATE_LIMITED')]).toEqual([40, 10]);
    expect(await friend.refusal(JOIN, { code: code.toLowerCase() })).toBeNull();
    const held = await friend.refusal(JOIN, elsewhere.data.createDistractionGame);
    expect(held).toMatchObject({ code: 'RATE_LIMITED', retryAfterMs: 2001 });
    server.clock.jump(held.retryAfterMs);
    expect(await friend.refusal(JOIN, elsewhere.data.createDistractionGame)).toBeNull();
  });

  test('nor out of a night’s table, whose code a screen in the room has shown', async () => {
    const [owner, latecomer] = [await server.account(), await server.guest()];
    const league = await TestLeague.create(owner, ['Bo']);
    const night = { leagueId: league.id, date: '2027-01-15' };
    const { id: nightId } = await mutate(owner, 'createNight', {
      'input: CreateNightInput!': night,
    });
    const round = { nightId, kind: 'DISTRACTION', tables: [Object.values(league.ids)] };
    const opening = { 'input: OpenRoundInput!': round };
    const { tables } = await mutate(owner, 'openRound', opening, '{ tables { game { code } } }');

    const refusals = await many(41, async (i) =>
      (await server.guest()).refusal(JOIN, { code: `XX${i}` }),
    );
    expect(countOf(refusals, 'RATE_LIMITED')).toBe(1);
    expect(await latecomer.refusal(WATCH, tables[0].game)).toBeNull();
  });
});

test('an address has ten wrong passwords for an account, which still opens from elsewhere', async () => {
  const { username } = await server.account();
  const signIn = (address, password, name = username) =>
    refusalFrom(address, SIGN_IN, { username: name, password });
  const refusals = await many(14, (i) =>
    signIn('203.0.113.4', `wrong ${i}`, i % 2 ? username : username.toUpperCase()),
  );
  expect([countOf(refusals, 'UNAUTHENTICATED'), countOf(refusals, 'RATE_LIMITED')]).toEqual([
    10, 4,
  ]);
  expect(await signIn('203.0.113.4', PASSWORD)).toEqual({
    code: 'RATE_LIMITED',
    retryAfterMs: 30_001,
  });
  expect(await signIn('203.0.113.5', PASSWORD)).toBeNull();
  server.clock.jump(30_001);
  expect(await signIn('203.0.113.4', PASSWORD)).toBeNull();
});

test('a token gives no more than ten guesses at its own password', async () => {
  const account = await server.account();
  const refusals = await many(11, (i) =>
    account.refusal(
      i % 2
        ? 'mutation { deleteAccount(password: "not it") }'
        : 'mutation { changePassword(currentPassword: "not it", newPassword: "long enough") }',
    ),
  );
  expect([countOf(refusals, 'BAD_USER_INPUT'), countOf(refusals, 'RATE_LIMITED')]).toEqual([10, 1]);
});

describe('the counters themselves', () => {
  const ratesWith = (settings) =>
    new Rates({ rateLimit: true, rateLimitMultiplier: 1, ...settings }, new ManualClock());
  const admitted = (rates, requester) =>
    Array.from({ length: 7000 }, () => rates.countRequest(requester)).filter((no) => !no).length;
  const guess = (rates, address, account, outcome) =>
    Promise.resolve(rates.guessPassword({ address }, account, () => outcome)).then(
      () => 'tried',
      (refusal) => refusal.message,
    );

  test('a key, its owner and each of its players have a rate of their own', () => {
    const rates = ratesWith();
    const callers = [
      { playerId: 'owner', apiKeyId: 'key' },
      { playerId: 'owner', apiKeyId: 'other key' },
      { playerId: 'owner', apiKeyId: null },
      { playerId: 'chat user', apiKeyId: null },
    ];
    expect(callers.map((caller) => admitted(rates, { caller }))).toEqual([2000, 2000, 2000, 2000]);
  });

  test('the settings make the rates roomier, or turn them off', () => {
    const requester = { caller: null, address: 'a' };
    expect(admitted(ratesWith({ rateLimitMultiplier: 3 }), requester)).toBe(6000);
    expect(admitted(ratesWith({ rateLimit: false }), requester)).toBe(7000);
  });

  test('an address makes 1,000 guests and 200 password checks at once', () => {
    const rates = ratesWith();
    for (let i = 0; i < 1000; i++) rates.countNewGuest({ address: 'a' });
    for (let i = 0; i < 200; i++) rates.countPasswordCheck({ address: 'a' });
    expect(() => rates.countNewGuest({ address: 'a' })).toThrow('Too many new guests');
    expect(() => rates.countPasswordCheck({ address: 'a' })).toThrow('Too many sign-ins');
  });

  test('guesses from many addresses stop at 30, but the owner’s usual address still gets in', async () => {
    const rates = ratesWith({ rateLimitMultiplier: 100 });
    await guess(rates, 'home', 'ada', 'right');
    const outcomes = await many(35, (i) => guess(rates, `address ${i}`, 'ada', null));
    expect(outcomes.filter((outcome) => outcome === 'tried')).toHaveLength(30);
    expect(await guess(rates, 'abroad', 'ada', 'right')).toContain('for this account');
    expect(await guess(rates, 'home', 'ada', 'right')).toBe('tried');
  });

  test('one address tries under 2,000 codes in an hour, with a new guest for each and old codes again', async () => {
    const clock = new ManualClock();
    const rates = new Rates({ rateLimit: true, rateLimitMultiplier: 1 }, clock);
    const tried = [];
    let guests = 0;
    const attempt = (code) =>
      rates
        .guessCode({ caller: { playerId: `guest ${guests++}` }, address: 'a' }, code, () => null)
        .then(
          () => true,
          () => false,
        );
    for (let second = 0; second < 3600; second++, clock.jump(1000)) {
      if (await attempt(`C${second}`)) tried.push(`C${second}`);
    }
    expect(tried.length).toBeGreaterThan(1800);
    expect(tried.length).toBeLessThan(2000);
    while (await attempt(`D${guests}`));
    expect([await attempt(tried.at(-1)), await attempt(tried[0])]).toEqual([true, false]);
  });

  test('guesses at many accounts from one address stop at 40, while right ones never do', async () => {
    const rates = ratesWith();
    const tried = async (outcome) =>
      (await many(100, (i) => guess(rates, 'a', `${outcome} ${i}`, outcome))).filter(
        (result) => result === 'tried',
      );
    expect(await tried('right')).toHaveLength(100);
    expect(await tried(null)).toHaveLength(40);
  });
});

test.each([
  [0, '198.51.100.7', '192.0.2.1'],
  [1, undefined, '192.0.2.1'],
  [1, 'nonsense', '192.0.2.1'],
  [1, '203.0.113.9, 198.51.100.7', '198.51.100.7'],
  [2, '203.0.113.9, 198.51.100.7:5000, 192.0.2.2', '198.51.100.7'],
  [1, '[2001:db8:0:1:a::b]:443', '2001:db8:0:1::/64'],
])('behind %i proxies, a forwarded address of %s counts as %s', (proxies, forwarded, expected) => {
  const socket = { remoteAddress: '::ffff:192.0.2.1', remoteFamily: 'IPv6' };
  expect(addressOf({ headers: { 'x-forwarded-for': forwarded }, socket }, proxies)).toBe(expected);
});
