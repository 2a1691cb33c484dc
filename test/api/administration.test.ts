import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  keyPlayer,
  listen,
  newKey,
  SIGN_IN_KEY_PLAYER,
  tablesHolding,
  TOKEN_ENDED,
  viewerId,
} from '../support/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { createDeck, readDeck } from '../support/decks.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { NO_PASS_EVENT, NO_PASS_GAME, NoPassApiGame } from '../support/no-pass-api.ts';
import { useServer } from '../support/server.ts';

const { Operator } = await globalThis.importBuilt('admin/operator.js');

const server = useServer();

const CLAIM = 'mutation ($secret: String!) { claimFirstAdmin(secret: $secret) { isAdmin } }';
const DISABLE = 'mutation ($id: ID!) { disablePlayer(playerId: $id) { disabledAt } }';
const ENABLE = 'mutation ($id: ID!) { enablePlayer(playerId: $id) { disabledAt } }';
const END =
  'mutation ($id: ID!) { endGameAsAdmin(gameId: $id) { status result { winner { name } } } }';
const SET_SIGN_UPS = 'mutation ($isOpen: Boolean!) { setSignUpsOpen(isOpen: $isOpen) }';
const SEARCH = `query ($search: String, $first: Int, $after: String) {
  allAccounts(search: $search, first: $first, after: $after) {
    nodes { name } pageInfo { hasNextPage endCursor }
  }
}`;

let admin, member;

describe('with no admin yet', () => {
  let accounts, secrets;
  beforeAll(async () => {
    accounts = [await server.account('First'), await server.account('Second')];
    secrets = [await server.services.firstAdmin.offer(), await server.services.firstAdmin.offer()];
  });

  test('a link is stored only as a hash, and a wrong one or a guest does not use it up', async () => {
    expect(await tablesHolding(server, secrets[0])).toEqual([]);
    expect(await accounts[0].refusal(CLAIM, { secret: secrets[0].slice(1) })).toMatchObject({
      code: 'NOT_FOUND',
      field: 'secret',
    });
    const guest = await server.guest();
    expect((await guest.refusal(CLAIM, { secret: secrets[0] })).code).toBe('FORBIDDEN');
    expect(await server.services.prisma.adminLink.count()).toBe(2);
  });

  test('of two links used at once, one makes an admin, and no link is offered again', async () => {
    const refusals = await Promise.all(
      accounts.map((account, index) =>
        account.refusal(CLAIM, { secret: secrets[index] }, 'socket'),
      ),
    );
    expect(refusals.map((refusal) => refusal?.code).sort()).toEqual(['NOT_FOUND', undefined]);
    [admin, member] = refusals[0] ? accounts.toReversed() : accounts;
    const isAdmin = async (client) =>
      (await client.request('{ viewer { isAdmin } }', {}, 'socket')).viewer.isAdmin;
    expect([await isAdmin(admin), await isAdmin(member)]).toEqual([true, false]);
    for (const secret of secrets) {
      expect((await member.refusal(CLAIM, { secret })).code).toBe('NOT_FOUND');
      expect(server.logLines.join()).not.toContain(secret);
    }
    expect(await server.services.firstAdmin.offer()).toBeNull();
  });
});

test('an admin ends any game, which leaves the list of live games and has no result', async () => {
  const players = [await server.guest('Ann'), await server.guest('Bo')];
  const { id } = await openDistraction(players);
  await makeMove(players[0], id, 'startGame');
  const live = () => admin.request('{ allLiveGames { nodes { id } } serverHealth { liveGames } }');
  expect(await live()).toEqual({
    allLiveGames: { nodes: [{ id }] },
    serverHealth: { liveGames: 1 },
  });
  const updates = players[1].subscribe(
    'subscription ($id: ID!) { gameUpdated(gameId: $id) { events { text } } }',
    { id },
  );
  await updates.next();

  expect(await admin.request(END, { id })).toEqual({
    endGameAsAdmin: { status: 'ABANDONED', result: null },
  });
  expect((await updates.next()).events).toEqual([{ text: 'An admin ended the game.' }]);
  expect(await live()).toEqual({ allLiveGames: { nodes: [] }, serverHealth: { liveGames: 0 } });
  expect((await admin.refusal(END, { id })).code).toBe('WRONG_PHASE');
  expect((await admin.refusal(END, { id: 'made-up' })).code).toBe('NOT_FOUND');
});

test('an admin sees of a live game just what a spectator sees', async () => {
  const game = await NoPassApiGame.open([await server.guest('Ann'), await server.guest('Bo')]);
  await game.call('request', 0, 'startGame');
  const phrases = ['one', 'two', 'three', 'four'].map((noun) => ({
    ...{ personSeat: 0, adjective: 'classified', noun },
  }));
  await game.call('request', 0, 'writeCard', { phrases });
  const spectator = await server.guest();
  await spectator.request('mutation ($code: String!) { watchGame(code: $code) { id } }', game);

  const fields = `${NO_PASS_GAME} events { ${NO_PASS_EVENT} }`;
  const one = `query ($id: ID!) { game(id: $id) { ${fields} } }`;
  const { allLiveGames } = await admin.request(
    `{ allLiveGames(first: 2) { nodes { ${fields} } } }`,
  );
  expect(allLiveGames.nodes).toEqual([(await spectator.request(one, { id: game.id })).game]);
  expect(JSON.stringify(allLiveGames)).not.toContain('classified');
  expect(JSON.stringify(await game.players[0].request(one, { id: game.id }))).toContain(
    'classified',
  );
});

test("the server's health counts players, and games whose timer is late", async () => {
  const read = async () =>
    (await admin.request('{ serverHealth { accounts guests overdueGames databaseBytes } }'))
      .serverHealth;
  const before = await read();
  expect(before).toMatchObject({ accounts: 2, overdueGames: 0 });
  expect(before.databaseBytes).toBeGreaterThan(1e6);
  await server.guest();
  server.clock.jump(3_600_000);
  expect(await read()).toMatchObject({ guests: before.guests + 1, overdueGames: 1 });
});

test('players are found by part of a name, by username or by id, a page at a time', async () => {
  for (const name of ['Zed one', 'Zed two', '100% zed']) {
    server.clock.jump(1);
    await server.guest(name);
  }
  const find = async (variables) => (await admin.request(SEARCH, variables)).allAccounts;
  const names = async (variables) => (await find(variables)).nodes.map(({ name }) => name);
  const { pageInfo, nodes } = await find({ search: ' ZED', first: 2 });
  expect(nodes).toEqual([{ name: '100% zed' }, { name: 'Zed two' }]);
  expect(await names({ search: 'zed', after: pageInfo.endCursor })).toEqual(['Zed one']);
  expect(await names({ search: '%' })).toEqual(['100% zed']);
  expect(await names({ search: '\\' })).toEqual([]);
  expect(await names({ search: member.username })).toEqual([member.name]);
  expect(await names({ search: member.id })).toEqual([member.name]);
});

test('disabling closes the sockets of a player, their key and its players, and enabling lets all back', async () => {
  const key = await newKey(server, member);
  const clients = [member, key, await keyPlayer(server, key, 'u1')];
  const streams = await Promise.all(clients.map(listen));
  await admin.request(DISABLE, { id: member.id });
  for (const stream of streams) expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
  for (const client of clients) expect(await viewerId(client)).toBeNull();
  const signIn = `mutation { signIn(username: "${member.username}", password: "${PASSWORD}") { token } }`;
  expect((await server.client().refusal(signIn)).code).toBe('FORBIDDEN');

  expect(await admin.request(ENABLE, { id: member.id })).toEqual({
    enablePlayer: { disabledAt: null },
  });
  for (const client of clients) expect(await viewerId(client)).toBe(client.id);

  await admin.request(DISABLE, { id: clients[2].id });
  const again = await key.refusal(SIGN_IN_KEY_PLAYER, { externalId: 'u1', name: 'Back' });
  expect(again.code).toBe('FORBIDDEN');
});

test('an admin cannot disable themselves or a made-up player', async () => {
  expect(await admin.refusal(DISABLE, { id: admin.id })).toMatchObject({ field: 'playerId' });
  expect((await admin.refusal(DISABLE, { id: 'made-up' })).code).toBe('NOT_FOUND');
});

test('an unpublished deck is hidden from all but its owner, and the log says who did it', async () => {
  const deck = await createDeck(member, { visibility: 'PUBLIC' });
  await admin.request('mutation ($id: ID!) { unpublishDeck(deckId: $id) }', { id: deck.id });
  expect(await readDeck(admin, deck)).toBeNull();
  expect((await readDeck(member, deck)).visibility).toBe('PRIVATE');
  expect(server.logLines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ adminId: admin.id, deckId: deck.id }),
  );
});

test('closed sign-ups stop new accounts, while guests come in and play', async () => {
  const areOpen = async () =>
    (await server.client().request('{ serverInfo { areSignUpsOpen } }')).serverInfo.areSignUpsOpen;
  const signUp = `mutation { signUp(username: "late", password: "${PASSWORD}") { token } }`;
  await admin.request(SET_SIGN_UPS, { isOpen: false });
  const guest = await server.guest();
  expect(await areOpen()).toBe(false);
  expect((await server.client().refusal(signUp)).code).toBe('FORBIDDEN');
  expect((await guest.refusal(signUp)).code).toBe('FORBIDDEN');
  expect((await openDistraction([guest])).code).toHaveLength(6);

  await admin.request(SET_SIGN_UPS, { isOpen: true });
  expect(await areOpen()).toBe(true);
  expect(await guest.refusal(signUp)).toBeNull();
});

test('losing the role ends the subscriptions that were opened with it', async () => {
  const stream = await listen(admin);
  await new Operator(server.services).setAdmin(admin.username, false);
  expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
  expect((await admin.refusal(SEARCH)).code).toBe('FORBIDDEN');
});
