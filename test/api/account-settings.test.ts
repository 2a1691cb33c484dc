import { describe, expect, jest, test } from '@jest/globals';
import { SETTLE_MS } from '../../server/src/accounts/deletions.ts';
import {
  keyPlayer,
  listen,
  newKey,
  tablesHolding,
  TOKEN_ENDED,
  viewerId,
} from '../support/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { createDeck, readDeck } from '../support/decks.ts';
import { makeMove, openDistraction, playDistraction } from '../support/distraction-api.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { playNoPassGame } from '../support/no-pass-api.ts';
import { TestServer, useServer } from '../support/server.ts';
import { withPostgres } from '../support/skip.ts';

const server = useServer();

const SIGN_IN = `mutation ($username: String!, $password: String!, $device: String) {
  signIn(username: $username, password: $password, device: $device) { token player { id } }
}`;
const LOGINS = '{ logins { nodes { id device isCurrent } } }';
const END_LOGIN = 'mutation ($id: ID!) { endLogin(id: $id) }';
const CHANGE_PASSWORD = `mutation ($current: String!, $next: String!) {
  changePassword(currentPassword: $current, newPassword: $next)
}`;
const DELETE = 'mutation ($password: String) { deleteAccount(password: $password) }';
const NAMES =
  'status host { name } seats { name hasLeft player { name } } events(first: 500) { text }';

async function signIn({ username }, device, password = PASSWORD) {
  server.clock.jump(1);
  const reply = await server.client().request(SIGN_IN, { username, password, device });
  return server.client(reply.signIn);
}

async function namesIn(client, { id }) {
  return (await client.request(`query ($id: ID!) { game(id: $id) { ${NAMES} } }`, { id })).game;
}

test('a new name shows at once, while a seat keeps the name under which it was taken', async () => {
  const guest = await server.guest('Ann', { transport: 'socket' });
  const game = await openDistraction([guest]);
  await namesIn(guest, game);
  await guest.request('mutation { changeName(name: " Annika ") { id } }');
  expect((await guest.request('{ viewer { name } }')).viewer.name).toBe('Annika');
  expect((await namesIn(guest, game)).seats).toMatchObject([
    { name: 'Ann', player: { name: 'Annika' } },
  ]);
});

test('a player lists their logins, and ends one or all the others, but no API key', async () => {
  const first = await server.account();
  const key = await newKey(server, first);
  const [phone, tablet] = [await signIn(first, 'Phone'), await signIn(first, 'Tablet')];
  const { nodes } = (await phone.request(LOGINS)).logins;
  expect(nodes).toMatchObject([
    { device: 'Tablet', isCurrent: false },
    { device: 'Phone', isCurrent: true },
    { device: null, isCurrent: false },
  ]);

  const stream = await listen(tablet);
  await phone.request(END_LOGIN, nodes[0]);
  expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
  expect(await phone.request('mutation { endOtherLogins }')).toEqual({ endOtherLogins: 1 });
  const whoIsLeft = await Promise.all([first, tablet, phone, key].map((each) => viewerId(each)));
  expect(whoIsLeft).toEqual([null, null, first.id, first.id]);
});

test('a new password needs the old one, and ends the other logins', async () => {
  const account = await server.account();
  const other = await signIn(account);
  const change = (current, next) => account.refusal(CHANGE_PASSWORD, { current, next });
  expect(await change('not this one', 'brand new words')).toMatchObject({
    code: 'BAD_USER_INPUT',
    field: 'currentPassword',
  });
  expect(await change(PASSWORD, 'short')).toMatchObject({ field: 'newPassword' });
  expect(await viewerId(other)).toBe(account.id);

  expect(await change(PASSWORD, 'brand new words')).toBeNull();
  expect([await viewerId(account), await viewerId(other)]).toEqual([account.id, null]);
  await expect(signIn(account)).rejects.toThrow('UNAUTHENTICATED');
  expect((await signIn(account, null, 'brand new words')).id).toBe(account.id);
});

describe('deleting an account', () => {
  test('needs the password, ends keys and sockets, frees the username and hands decks over', async () => {
    const [owner, editor] = [await server.account('Quentin'), await server.account()];
    const shared = await createDeck(owner, { editors: [editor] });
    const alone = await createDeck(owner, { visibility: 'PUBLIC' });
    const key = await newKey(server, owner);
    const clients = [owner, key, await keyPlayer(server, key, 'u1')];
    for (const password of [null, 'not this one']) {
      expect(await owner.refusal(DELETE, { password })).toMatchObject({ field: 'password' });
    }
    const streams = await Promise.all(clients.map(listen));

    expect(await owner.refusal(DELETE, { password: PASSWORD }, 'socket')).toBeNull();
    for (const stream of streams) expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
    for (const client of clients) expect(await viewerId(client)).toBeNull();
    expect(await tablesHolding(server, 'Quentin')).toEqual([]);
    expect(await tablesHolding(server, `,${owner.username},`)).toEqual([]);
    expect((await readDeck(editor, shared)).myRole).toBe('OWNER');
    expect(await readDeck(editor, alone)).toBeNull();
  });

  test("leaves others' games whole, with the name in no answer and no table", async () => {
    const [going, ann, bo] = await Promise.all(['Xanthe', 'Ann', 'Bo'].map((n) => server.guest(n)));
    const won = await playDistraction([going, ann]);
    const lost = await playNoPassGame([ann, going], { winner: 0 });
    const running = await openDistraction([going, ann, bo]);
    await makeMove(going, running.id, 'startGame');
    const [leftLobby, leftAndEnded] = [
      await openDistraction([ann, going]),
      await openDistraction([ann, going]),
    ];
    for (const { id } of [leftLobby, leftAndEnded]) await makeMove(going, id, 'leaveGame');
    await makeMove(ann, leftAndEnded.id, 'abandonGame');
    const before = JSON.stringify(await namesIn(ann, won));
    expect(await tablesHolding(server, 'Xanthe')).toEqual(['games', 'moves', 'players']);

    await going.request(DELETE);
    const after = await namesIn(ann, won);
    expect(after.host.name).toMatch(/^Former player \w{4}$/);
    expect(after).toEqual(JSON.parse(before.replaceAll('Xanthe', after.host.name)));
    expect(await namesIn(ann, running)).toMatchObject({
      status: 'PLAYING',
      host: { name: 'Ann' },
      seats: [{ name: after.host.name, hasLeft: true }, { name: 'Ann' }, { name: 'Bo' }],
    });
    for (const game of [lost, running, leftLobby, leftAndEnded]) {
      expect(JSON.stringify(await namesIn(ann, game))).not.toContain('Xanthe');
    }
    expect(await tablesHolding(server, 'Xanthe')).toEqual([]);
  });

  test('hands a league to an organiser, with its standings whole under an anonymous name', async () => {
    const [owner, organiser] = [await server.account('Rosalind'), await server.account('Org')];
    const league = await TestLeague.create(owner, ['Ann']);
    await league.admit(organiser, { role: 'ORGANISER' });
    const id = await league.record('Rosalind Ann');
    await mutate(owner, 'correctResult', { 'input: CorrectResultInput!': { id, kind: 'NO_PASS' } });
    await playDistraction([owner, organiser], { input: { leagueId: league.id } });
    const fields = 'me { role } standings { member { name } points } log { nodes { by { name } } }';
    const before = await league.read(fields, organiser);

    await owner.request(DELETE, { password: PASSWORD });
    const after = await league.read(fields, organiser);
    expect(after.me.role).toBe('OWNER');
    expect(after.standings[0]).toEqual({
      member: { name: expect.stringMatching(/^Former player/) },
      points: before.standings[0].points,
    });
    expect(JSON.stringify(after)).not.toContain('Rosalind');
    expect(await tablesHolding(server, 'Rosalind')).toEqual([]);
  });

  test('takes the name off a seat that moved to another device', async () => {
    const [host, going, newPhone] = await Promise.all(
      ['Host', 'Yorick', 'New phone'].map((name) => server.guest(name)),
    );
    const { id, code } = await openDistraction([host, going]);
    await makeMove(host, id, 'startGame');
    await newPhone.request(`mutation { requestSeat(code: "${code}", seat: 1) { id } }`);
    await host.request(`mutation {
      answerSeatRequest(move: { gameId: "${id}" }, playerId: "${newPhone.id}", approve: true) { serverTime }
    }`);
    await makeMove(host, id, 'abandonGame');
    await going.request(DELETE);
    expect(await tablesHolding(server, 'Yorick')).toEqual([]);
  });

  test('that is cut short is finished after a restart, with nothing done twice', async () => {
    const [going, ann] = [await server.guest('Wilhelmina'), await server.guest('Ann')];
    await playDistraction([going, ann]);
    const lobby = await openDistraction([ann, going]);
    jest.spyOn(server.services.deletions.names, 'replace').mockRejectedValue(new Error('Cut off'));
    await going.request(DELETE);
    expect(await viewerId(going)).toBeNull();
    expect(await tablesHolding(server, 'Wilhelmina')).toEqual(['games', 'moves']);
    const seen = await namesIn(ann, lobby);

    await server.restart();
    await server.clock.advance(SETTLE_MS);
    expect(await tablesHolding(server, 'Wilhelmina')).toEqual([]);
    expect(await namesIn(ann, lobby)).toEqual(seen);
    const unfinished = { where: { deletedAt: { not: null }, erasedAt: null } };
    expect(await server.services.prisma.player.count(unfinished)).toBe(0);
  });

  test('at the same moment as another at the table takes both names out', async () => {
    const pair = [await server.guest('Vashti one'), await server.guest('Vashti two')];
    for (let game = 0; game < 4; game++) {
      await makeMove(pair[0], (await openDistraction(pair)).id, 'abandonGame');
    }
    await Promise.all(pair.map((player) => player.request(DELETE)));
    expect(await tablesHolding(server, 'Vashti')).toEqual([]);
  });

  withPostgres.test('reaches the sockets and memory of another instance', async () => {
    const { database, clock } = server;
    const other = await new TestServer({ database, clock, seed: 2 }).start();
    try {
      const [going, ann] = [await server.guest('Ursula'), await other.guest('Ann')];
      const lobby = await openDistraction([going, ann]);
      expect(JSON.stringify(await namesIn(ann, lobby))).toContain('Ursula');
      const stream = await listen(other.client(going));
      await going.request(DELETE);
      expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
      expect(JSON.stringify(await namesIn(ann, lobby))).not.toContain('Ursula');
      expect((await other.services.players.find(going.id)).name).toMatch(/^Former player/);
    } finally {
      await other.stop();
    }
  });
});
