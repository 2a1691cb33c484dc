import { expect, test } from '@jest/globals';
import { makeMove, moveRequest, openDistraction } from '../support/distraction-api.ts';
import { follow, look, startedGame } from '../support/following.ts';
import { TestLeague } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

const CREATE =
  'mutation ($input: DistractionGameInput!) { game: createDistractionGame(input: $input) { id code mySeat } }';
const JOIN =
  'mutation ($code: String!, $name: String) { game: joinGame(code: $code, name: $name) { id mySeat seq } }';
const WATCH = 'mutation ($code: String!) { game: watchGame(code: $code) { id mySeat legalMoves } }';
const REMATCH =
  'mutation ($id: ID!) { game: rematch(gameId: $id) { id host { id } seats { name } } }';

const guests = (...names) => Promise.all(names.map((name) => server.guest(name)));
const listedFor = async (client) =>
  (await client.request('{ games { nodes { id } } }')).games.nodes.map(({ id }) => id);

test('a join code has six characters with no look-alikes, and is read however it is typed', async () => {
  const [host, guest] = await guests('Ann', 'Ben');
  const { game } = await host.request(CREATE, { input: { takeSeat: false } });
  expect(game).toMatchObject({ code: expect.stringMatching(/^[^0O1IL2Z5S8B]{6}$/), mySeat: null });
  const code = ` ${game.code.slice(0, 3).toLowerCase()} - ${game.code.slice(3)}`;
  const joined = await guest.request(JOIN, { code });
  expect(joined.game).toMatchObject({ id: game.id, mySeat: 0 });
  expect(await guest.request(JOIN, { code })).toEqual(joined);
  expect(await guest.refusal(JOIN, { code: 'OOOOOO' })).toMatchObject({
    code: 'NOT_FOUND',
    field: 'code',
  });
});

test('of many who join at once, twelve get a seat each', async () => {
  const [host, ...others] = await guests(...Array.from({ length: 15 }, (_, index) => `P${index}`));
  const { id, code } = await openDistraction([host]);
  const refusals = await Promise.all(others.map((other) => other.refusal(JOIN, { code })));
  expect(refusals.filter(Boolean).map((refusal) => refusal.code)).toEqual(
    Array(3).fill('GAME_FULL'),
  );
  expect(new Set((await look(host, id)).seats.map((seat) => seat.player.id)).size).toBe(12);
});

test('opening a lobby twice with one key opens one, and the key is CONFLICT with other settings', async () => {
  const [host, other] = await guests('Ann', 'Ben');
  const [once, twice] = await Promise.all(
    [1, 2].map(() => host.request(CREATE, { input: { key: 'k' } })),
  );
  expect(twice).toEqual(once);
  expect(await host.refusal(CREATE, { input: { key: 'k', orangeCards: 1 } })).toMatchObject({
    code: 'CONFLICT',
  });
  expect((await other.request(CREATE, { input: { key: 'k' } })).game.id).not.toBe(once.game.id);
});

test('a game is seen and listed by those who host, play or watch it, and by nobody else', async () => {
  const [host, player, watcher, stranger] = await guests('TV', 'Ann', 'Wes', 'Sam');
  const { id, code } = await openDistraction([host, player], { takeSeat: false });
  expect((await watcher.request(WATCH, { code })).game).toEqual({
    id,
    mySeat: null,
    legalMoves: [],
  });
  await makeMove(host, id, 'abandonGame');
  for (const client of [host, player, watcher]) {
    expect([(await look(client, id)).id, await listedFor(client)]).toEqual([id, [id]]);
  }
  expect([await look(stranger, id), await listedFor(stranger)]).toEqual([null, []]);
  expect((await stranger.refusal(WATCH, { code })).code).toBe('NOT_FOUND');
});

test('whoever is removed from a lobby hears so, and then sees no more of it', async () => {
  const [host, pest] = await guests('Ann', 'Ben');
  const { id, code } = await openDistraction([host, pest]);
  const stream = follow(pest, id);
  await stream.next();
  await makeMove(host, id, 'removePlayer', { seat: 1 });
  await makeMove(host, id, 'addBot');
  expect((await stream.next()).events.map(({ text }) => text)).toEqual(['Ben was removed.']);
  expect(await stream.next()).toBeNull();
  expect([await look(pest, id), await listedFor(pest)]).toEqual([null, []]);
  expect((await pest.refusal(JOIN, { code })).code).toBe('FORBIDDEN');
});

test('leaving a lobby can be retried, and a watcher who sat down and left still watches', async () => {
  const [host, leaver, watcher] = await guests('Ann', 'Ben', 'Wes');
  const { id, code } = await openDistraction([host, leaver, watcher]);
  await watcher.request(WATCH, { code });
  const left = await makeMove(leaver, id, 'leaveGame', { key: 'bye' });
  expect((await makeMove(leaver, id, 'leaveGame', { key: 'bye' })).events).toEqual(left.events);
  await makeMove(watcher, id, 'leaveGame');
  expect([await listedFor(leaver), await listedFor(watcher)]).toEqual([[], [id]]);
});

const seatedWithin = (ms) => `subscription { seated(withinMs: ${ms}) { id } }`;

test('a rematch is one lobby for all who ask, tells the players, and takes the watchers along', async () => {
  const { id, code, players } = await startedGame(server);
  const [watcher] = await guests('TV');
  await watcher.request(WATCH, { code });
  expect((await players[0].refusal(REMATCH, { id })).code).toBe('WRONG_PHASE');
  await makeMove(players[0], id, 'abandonGame');
  expect((await watcher.refusal(REMATCH, { id })).code).toBe('FORBIDDEN');
  const opened = watcher.subscribe(
    'subscription ($id: ID!) { rematchOpened(gameId: $id) { id } }',
    { id },
  );
  const seated = players[1].subscribe('subscription { seated { id mySeat } }');
  await players[1].request('{ games { nodes { id } } }', {}, 'socket');

  const [mine, theirs] = await Promise.all(
    players.map((player) => player.request(REMATCH, { id })),
  );
  expect(theirs).toEqual(mine);
  expect(mine.game).toMatchObject({
    host: { id: players[0].id },
    seats: [{ name: 'Ann' }, { name: 'Ben' }],
  });
  expect(await seated.next()).toEqual({ id: mine.game.id, mySeat: 1 });
  expect([await opened.next(), await opened.next()]).toEqual([{ id: mine.game.id }, null]);
});

test("a seat moves to another device with the host's approval, and the old device loses it", async () => {
  const { id, code, players } = await startedGame(server);
  const [newPhone] = await guests('Ben again');
  await newPhone.request('mutation ($code: String!) { requestSeat(code: $code, seat: 1) { id } }', {
    code,
  });
  const answer = `mutation ($id: ID!, $playerId: ID!) {
    answerSeatRequest(move: { gameId: $id }, playerId: $playerId, approve: true) { serverTime }
  }`;
  expect((await newPhone.refusal(answer, { id, playerId: newPhone.id })).code).toBe('FORBIDDEN');
  await players[0].request(answer, { id, playerId: newPhone.id });
  expect(await look(newPhone, id)).toMatchObject({
    mySeat: 1,
    seats: [{ name: 'Ann' }, { name: 'Ben' }],
  });
  expect((await look(players[1], id)).mySeat).toBeNull();
  expect((await players[1].refusal(...moveRequest(id, 'leaveGame'))).code).toBe('FORBIDDEN');
  expect(await newPhone.subscribe(seatedWithin(0)).next()).toEqual({ id });
});

test('`seated` resumes with the seats given in its time, and not with older ones or those that were taken', async () => {
  const [ann, ben] = await guests('Ann', 'Ben');
  const rematch = async () => {
    const { id } = await openDistraction([ann, ben]);
    await makeMove(ann, id, 'abandonGame');
    return (await ann.request(REMATCH, { id })).game.id;
  };
  await rematch();
  server.clock.jump(1001);
  await openDistraction([ann, ben]);
  await openDistraction([ben]);
  server.clock.jump(1000);
  const id = await rematch();
  expect(await ben.subscribe(seatedWithin(2000)).next()).toEqual({ id });
  expect((await ben.refusal(seatedWithin(-1), {}, 'socket')).field).toBe('withinMs');
});

test('someone who only sat in on a league game comes along to its rematch, but cannot open it', async () => {
  const [owner, visitor] = [await server.account('Ann'), await server.guest('Vic')];
  const league = await TestLeague.create(owner);
  const { id } = await openDistraction([owner, visitor], { leagueId: league.id });
  await makeMove(owner, id, 'abandonGame');
  expect((await visitor.refusal(REMATCH, { id })).code).toBe('FORBIDDEN');
  const opened = await owner.request(REMATCH, { id });
  expect(await visitor.request(REMATCH, { id })).toEqual(opened);
});
