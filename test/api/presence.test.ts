import { describe, expect, jest, test } from '@jest/globals';
import { tablesHolding } from '../support/accounts.ts';
import { newDatabase } from '../support/database.ts';
import { makeMove, moveRequest, openDistraction } from '../support/distraction-api.ts';
import { follow, look, startedGame } from '../support/following.ts';
import { askForSeat, connect, connectedIn, hangUp, pass } from '../support/presence.ts';
import { eventually, RawSocket } from '../support/raw-socket.ts';
import { onBothStreams, TestServer, useServer } from '../support/server.ts';
import { withPostgres } from '../support/skip.ts';

const server = useServer();

const guests = (...names) => Promise.all(names.map((name) => server.guest(name)));
const approving = (id, asker) =>
  moveRequest(id, 'answerSeatRequest', { playerId: asker.id, approve: true });
const STILL_CONNECTED = { code: 'FORBIDDEN', message: expect.stringContaining('still connected') };

/** Ann hosts, Ben is connected, and Eve has asked for his seat. */
async function contestedSeat(home = server, bensServer = home) {
  const { id, code, players } = await startedGame(home, { input: { turnSeconds: 0 } });
  const [ann, eve, ben] = [players[0], await home.guest('Eve'), bensServer.client(players[1])];
  const stream = await connect(ben, id);
  await askForSeat(eve, code, 1);
  return { id, ann, ben, eve, stream };
}

test('a quiet game keeps its presence in memory while it is being read', async () => {
  const { id, players } = await startedGame(server, { input: { turnSeconds: 0 } });
  const { live } = server.services;
  const { readMoves } = live.store;
  server.clock.jump(2 * 60_000);
  const slowRead = jest.spyOn(live.store, 'readMoves').mockImplementationOnce((range) => {
    live.games.evictUnused();
    return readMoves.call(live.store, range);
  });
  await look(players[0], id);
  expect(slowRead).toHaveBeenCalledTimes(1);
  slowRead.mockRestore();
  expect(live.peek(id)).not.toBeNull();
});

onBothStreams(server, () => {
  test('followers who ask hear of it live, with no event and no new seq or step', async () => {
    const { id, game, players } = await startedGame(server, { input: { turnSeconds: 0 } });
    const [ann, ben] = players;
    const anns = await connect(ann, id);
    expect(connectedIn(anns.first)).toEqual([true, false]);
    const bens = follow(ben, id);
    const same = { events: [], game: { seq: game.seq, step: game.step } };
    const arrival = await anns.next();
    expect([connectedIn(arrival), arrival]).toMatchObject([[true, true], same]);

    await hangUp(ben, bens);
    await pass(10, server);
    const departure = await anns.next();
    expect([connectedIn(departure), departure]).toMatchObject([[true, false], same]);
  });

  test('a follower who does not ask gets no message without an event', async () => {
    const { id, players } = await startedGame(server);
    const plain = follow(players[0], id);
    await plain.next();
    await connect(players[1], id);
    await makeMove(players[0], id, 'pauseGame');
    expect((await plain.next()).events).toMatchObject([{ __typename: 'GamePaused' }]);
  });

  test('it lasts through a reload, and while any of the player’s streams is open', async () => {
    const { id, ann, ben, eve, stream } = await contestedSeat();
    await hangUp(ben, stream);
    await pass(9, server);
    expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);
    const [one] = [await connect(ben, id), await connect(ben, id)];
    await hangUp(ben, one);
    await pass(30, server);
    expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);
  });

  test('a stream that is ended or refused as it opens leaves nobody connected', async () => {
    const { id, players } = await startedGame(server, { input: { turnSeconds: 0 } });
    const [ann, ben] = players;
    const anns = await connect(ann, id);
    await ben.request('{ viewer { id } }', {}, 'socket');
    const opening = follow(ben, id);
    await anns.until((update) => connectedIn(update)[1]);
    opening.stop();
    expect((await follow(ben, id, 999).nextResult()).errors).toHaveLength(1);
    await pass(10, server);
    expect(connectedIn(await anns.next())).toEqual([true, false]);
  });
});

describe('being connected', () => {
  test('a socket that is cut while its stream opens leaves nobody connected', async () => {
    const { id, players } = await startedGame(server, { input: { turnSeconds: 0 } });
    const anns = await connect(players[0], id);
    const { live } = server.services;
    const subscriberCount = live.subscriberCount;
    const raw = await RawSocket.greeted(server, players[1]);
    raw.subscribe(1, `subscription { gameUpdated(gameId: "${id}") { serverTime } }`);
    raw.socket.close();
    await anns.until((update) => connectedIn(update)[1]);
    await look(players[0], id);
    await eventually(() => live.subscriberCount === subscriberCount);
    await pass(10, server);
    expect(connectedIn(await anns.next())).toEqual([true, false]);
  });
});

describe('a seat', () => {
  test('is handed over by its holder alone while they are connected, though the host may decline', async () => {
    const { id, ann, ben, eve, stream } = await contestedSeat();
    expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);
    const requestsSeenBy = async (client) => (await connect(client, id)).first.game.seatRequests;
    expect(await Promise.all([ann, ben, eve].map(requestsSeenBy))).toEqual([
      [{ mayApprove: false, mayDecline: true }],
      [{ mayApprove: true, mayDecline: true }],
      [{ mayApprove: false, mayDecline: false }],
    ]);
    await ben.request(...approving(id, eve));
    const update = await stream.until(({ game }) => game.mySeat === null);
    expect(update.events).toEqual([
      { text: 'Ben handed the seat of Ben to Eve, on another device.' },
    ]);
  });

  test('is the host’s to give once its holder has gone, and the log names who asked and who gave', async () => {
    const { id, ann, ben, eve, stream } = await contestedSeat();
    await hangUp(ben, stream);
    await pass(10, server);
    await ann.request(...approving(id, eve));
    const { game } = await ben.request(`{ game(id: "${id}") {
      events { text ... on SeatRequestAnswered { name answeredBy } } } }`);
    expect(game.events.slice(-2)).toEqual([
      { text: 'Eve asks to take a seat back on another device.' },
      {
        text: 'Ann handed the seat of Ben to Eve, on another device.',
        name: 'Eve',
        answeredBy: 'Ann',
      },
    ]);
  });

  test('keeps neither name of a hand-over once their accounts are deleted', async () => {
    const [host, ann, ben, eve] = await guests('Hortensia', 'Ann', 'Ben', 'Evangeline');
    const { id, code } = await openDistraction([host, ann, ben], { takeSeat: false });
    await askForSeat(eve, code, 1);
    await host.request(...approving(id, eve));
    await makeMove(host, id, 'abandonGame');
    for (const client of [host, eve]) {
      expect(await tablesHolding(server, client.name)).toContain('moves');
      await client.request('mutation { deleteAccount }');
      await server.clock.advance(120_000);
      expect(await tablesHolding(server, client.name)).toEqual([]);
    }
  });

  test('stays its holder’s across a restart of any length, until they have had time to come back', async () => {
    const own = await new TestServer().start();
    try {
      const { id, ann, eve } = await contestedSeat(own);
      await own.running.stop();
      await own.restart(() => own.clock.jump(600_000));
      await pass(24, own);
      expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);
      await pass(1, own);
      expect(await ann.refusal(...approving(id, eve))).toBeNull();
    } finally {
      await own.stop();
    }
  });
});

describe('taking over as host', () => {
  const takingOver = (id) => moveRequest(id, 'takeOverAsHost');

  test('any seated person may, once the host has been gone for a minute, and the table is told', async () => {
    const [tv, ann, ben, wes] = await guests('TV', 'Ann', 'Ben', 'Wes');
    const { id, code } = await openDistraction([tv, ann, ben], { takeSeat: false });
    await wes.request(`mutation { watchGame(code: "${code}") { id } }`);
    await hangUp(tv, await connect(tv, id));
    const stream = await connect(ben, id);
    await pass(59, server);
    expect((await stream.next()).game.isHostConnected).toBe(false);
    expect((await ben.refusal(...takingOver(id))).code).toBe('WRONG_PHASE');
    await pass(6, server);
    expect((await stream.next()).game.legalMoves).toContain('TAKE_OVER_AS_HOST');
    expect((await wes.refusal(...takingOver(id))).code).toBe('FORBIDDEN');

    await ben.request(...takingOver(id));
    expect((await stream.next()).events).toEqual([
      { text: 'Ben took over as host, as TV has been gone for a minute.' },
    ]);
    expect((await ann.refusal(...takingOver(id))).code).toBe('WRONG_PHASE');
    await makeMove(ben, id, 'startGame');
    expect(await look(tv, id)).toMatchObject({ status: 'PLAYING', host: { id: ben.id } });
  });

  test('nobody may from a host who never followed the game, or who has come back', async () => {
    const [ann, ben] = await guests('Ann', 'Ben');
    const [polled, left] = [await openDistraction([ann, ben]), await openDistraction([ann, ben])];
    await hangUp(ann, await connect(ann, left.id));
    await server.clock.advance(120_000);
    await connect(ann, left.id);
    for (const { id } of [polled, left])
      expect((await ben.refusal(...takingOver(id))).code).toBe('WRONG_PHASE');
  });
});

withPostgres.describe('on two instances', () => {
  async function withTwo(work) {
    const database = await newDatabase();
    const [a, b] = await Promise.all(
      [1, 2].map((seed) => new TestServer({ database, seed }).start()),
    );
    try {
      await work(a, b);
    } finally {
      await Promise.all([a.stop(), b.stop()]);
      database.remove();
    }
  }

  test('a seat is guarded on both, is freed when its instance falls silent, and is guarded again if that wakes', () =>
    withTwo(async (a, b) => {
      const { id, ann, eve } = await contestedSeat(a, b);
      const anns = await connect(ann, id);
      await pass(60, a, b);
      expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);

      // Both stand still, as when the database is away, and only one comes back.
      a.clock.jump(600_000);
      await pass(20, a);
      expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);
      await pass(10, a);
      expect(connectedIn(await anns.next())).toEqual([true, false]);

      await b.clock.advance(630_000);
      expect(connectedIn(await anns.next())).toEqual([true, true]);
      expect(await ann.refusal(...approving(id, eve))).toMatchObject(STILL_CONNECTED);
    }));
});
