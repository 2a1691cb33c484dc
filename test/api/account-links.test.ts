import { beforeAll, expect, test } from '@jest/globals';
import { keyPlayer, newKey, tablesHolding, viewerId } from '../support/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { createDeck } from '../support/decks.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ settings: { rateLimit: true } });
let owner, key, mia, eve;
let userCount = 0;

beforeAll(async () => {
  [owner, mia, eve] = await Promise.all(['Owner', 'Mia', 'Eve'].map((n) => server.account(n)));
  key = await newKey(server, owner);
});

const chatUser = (name = 'mia_k') => keyPlayer(server, key, `U${++userCount}`, name);
const codeFor = async (user) =>
  (await user.request('mutation { createLinkCode { code } }')).createLinkCode.code;
const linking = (code) => ['linkKeyPlayer', { 'code: String!': code }, '{ notes player { id } }'];
const link = async (account, user) => mutate(account, ...linking(await codeFor(user)));
const unlink = (account, { id }) => mutate(account, 'unlinkKeyPlayer', { 'id: ID!': id }, '');
const linkedIds = async (account) =>
  (await account.request('{ linkedPlayers { id } }')).linkedPlayers.map(({ id }) => id);

/** The bot hosts a league game, which the first wins as the second leaves. */
async function play({ id: leagueId }, winner, loser = owner) {
  const { id } = await openDistraction([key, winner, loser], { leagueId, takeSeat: false });
  await makeMove(key, id, 'startGame');
  await makeMove(loser, id, 'leaveGame');
}

async function winsIn(league) {
  const { standings } = await league.read('standings { member { name } wins }');
  const winners = standings.filter(({ wins }) => wins > 0);
  return Object.fromEntries(winners.map(({ member, wins }) => [member.name, wins]));
}

test('linking makes one member of both histories, and later games count for her until she unlinks', async () => {
  const [league, user] = [await TestLeague.create(owner), await chatUser()];
  await league.admit(mia);
  await play(league, mia);
  await play(league, user);
  expect(await winsIn(league)).toEqual({ Mia: 1, mia_k: 1 });

  expect((await link(mia, user)).notes).toEqual([]);
  await play(league, user);
  expect(await winsIn(league)).toEqual({ Mia: 3 });
  expect((await league.read('memberCount')).memberCount).toBe(2);

  expect([await unlink(eve, user), await unlink(mia, user)]).toEqual([false, true]);
  await play(league, user);
  expect(await winsIn(league)).toEqual({ Mia: 3, mia_k: 1 });
});

test('she is one member too when she joins the league only after playing in its chat', async () => {
  const [before, after] = [await TestLeague.create(owner), await TestLeague.create(owner)];
  const user = await chatUser();
  await play(before, user);
  await link(mia, user);
  await play(after, user);
  for (const league of [before, after]) {
    expect(await league.read('id', mia)).toBeNull();
    await league.admit(mia);
    await play(league, mia);
    expect(Object.values(await winsIn(league))).toEqual([2]);
  }
  const { code } = await before.invite();
  expect(await refused(user, 'acceptLeagueInvite', { 'code: String!': code })).toBe('CONFLICT');
});

test('the key gains none of her decks, league roles, games or settings', async () => {
  const [league, deck] = [await TestLeague.create(mia), await createDeck(mia)];
  const [game, user] = [await openDistraction([mia, eve]), await chatUser()];
  await league.admit(user);
  await link(mia, user);
  const query = `{ league(id: "${league.id}") { id } deck(id: "${deck.id}") { id } game(id: "${game.id}") { id } }`;
  for (const client of [user, key]) {
    expect(await client.request(query)).toEqual({ league: null, deck: null, game: null });
    expect((await client.refusal('{ linkedPlayers { id } }')).code).toBe('FORBIDDEN');
  }
  expect(await viewerId(user)).toBe(user.id);
  expect(await league.read('memberCount me { role }')).toEqual({
    memberCount: 1,
    me: { role: 'OWNER' },
  });
});

test('two who played each other keep their earlier results apart, and are told why', async () => {
  const [league, user] = [await TestLeague.create(owner), await chatUser()];
  await league.admit(mia);
  await play(league, user, mia);
  expect((await link(mia, user)).notes).toEqual([
    expect.stringMatching(/in Thursdays stay under two names. Mia and mia_k played each other/),
  ]);
  await play(league, user);
  await play(league, user, mia);
  expect(await winsIn(league)).toEqual({ Mia: 1, mia_k: 2 });
});

test('a name that an organiser merged under the chat user’s claim becomes the account’s', async () => {
  const [league, user] = [await TestLeague.create(owner), await chatUser()];
  await play(league, mia);
  await league.admit(user);
  const { members } = await league.read('members { id name }');
  const idOf = (wanted) => members.find(({ name }) => name === wanted).id;
  const pair = { 'keepId: ID!': idOf('mia_k'), 'dropId: ID!': idOf('Mia') };
  await mutate(owner, 'mergeLeagueMembers', pair, '{ id }');
  expect((await link(mia, user)).notes).toEqual([]);
  await play(league, user);
  expect(await winsIn(league)).toEqual({ mia_k: 2 });
  expect(await league.read('me { name }', mia)).toEqual({ me: { name: 'mia_k' } });
});

test('a member cannot take another name’s results by claiming it as a chat user', async () => {
  const [league, user] = [await TestLeague.create(owner, ['Star']), await chatUser()];
  await league.record('Star Owner');
  await league.admit(eve);
  await league.admit(user, { claim: 'Star' });
  expect((await link(eve, user)).notes).toEqual([expect.stringMatching(/An organiser can merge/)]);
  expect(await winsIn(league)).toEqual({ Star: 1 });
});

test('a code is stored as a hash, works for one account, and may be sent again by that one', async () => {
  const user = await chatUser();
  const code = await codeFor(user);
  expect(await tablesHolding(server, code.replaceAll('-', ''))).toEqual([]);
  const preview = `{ playerToLink(code: "${code.toLowerCase()}") { name keyName keyOwnerName } }`;
  expect((await eve.request(preview)).playerToLink).toEqual({
    name: 'mia_k',
    keyName: 'Chat bot',
    keyOwnerName: 'Owner',
  });
  const outcomes = await Promise.all([mia, eve].map((each) => refused(each, ...linking(code))));
  expect(outcomes.toSorted()).toEqual(['NOT_FOUND code', null]);
  const winner = [mia, eve][outcomes.indexOf(null)];
  expect(await refused(winner, ...linking(code))).toBeNull();
  expect((await user.refusal('mutation { createLinkCode { code } }')).code).toBe('CONFLICT');

  expect(await user.request('mutation { unlinkAccount }')).toEqual({ unlinkAccount: true });
  expect(await refused(winner, ...linking(code))).toBe('NOT_FOUND code');
});

test('a code ends with a newer one, and after ten minutes', async () => {
  const user = await chatUser();
  const [older, newer] = [await codeFor(user), await codeFor(user)];
  expect(await refused(mia, ...linking(older))).toBe('NOT_FOUND code');
  await server.clock.advance(600_000);
  expect(await refused(mia, ...linking(newer))).toBe('NOT_FOUND code');
});

test('guessing at codes is stopped after ten, and an account has at most 20 links', async () => {
  const guesser = await server.account('Guesser');
  for (let count = 0; count < 20; count++) await link(guesser, await chatUser());
  expect(await refused(guesser, ...linking(await codeFor(await chatUser())))).toBe(
    'LIMIT_EXCEEDED',
  );
  const outcomes = [];
  for (let guess = 10; guess <= 20; guess++)
    outcomes.push(await refused(guesser, ...linking(`CCCC-CCCC-CC${guess}`)));
  expect(outcomes).toEqual([...Array(10).fill('NOT_FOUND code'), 'RATE_LIMITED']);
});

test('a link ends with the key, and with the account', async () => {
  const [leaver, otherKey] = [await server.account('Leaver'), await newKey(server, owner)];
  const [user, other] = [await chatUser(), await keyPlayer(server, otherKey, 'U')];
  for (const each of [user, other]) await link(leaver, each);
  await mutate(owner, 'revokeApiKey', { 'id: ID!': otherKey.keyId }, '');
  expect(await linkedIds(leaver)).toEqual([user.id]);
  await mutate(leaver, 'deleteAccount', { 'password: String': PASSWORD }, '');
  expect(await codeFor(user)).toMatch(/^\w{4}-\w{4}-\w{4}$/);
});
