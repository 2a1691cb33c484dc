import { describe, expect, test } from '@jest/globals';
import { makeMove, moveRequest } from '../support/distraction-api.ts';
import { follow, look, nextMove, range, seqsUpTo, startedGame } from '../support/following.ts';
import { onBothStreams, useServer } from '../support/server.ts';

const server = useServer();

const typesOf = (events) => events.map((event) => event.__typename);

// First, while it is the server's only game.
test('a game that has left memory comes back for its timer', async () => {
  const { id, first } = await startedGame(server, { input: { turnSeconds: 600 } });
  expect(server.services.live.gamesInMemory).toBe(1);
  await server.clock.advance(400_000);
  expect(server.services.live.gamesInMemory).toBe(0);
  await server.clock.advance(200_000);
  expect((await look(first, id)).pileSize).toBe(1);
});

describe.each(['http', 'socket'])('over %s', (transport) => {
  test('a move sent twice is made once, and the retry has its events with the game as it now stands', async () => {
    const { id, game, first } = await startedGame(server, { transport });
    const draw = { key: 'draw', step: game.step };
    const [once, twice] = await Promise.all(
      [1, 2].map(() => makeMove(first, id, 'drawCard', draw)),
    );
    expect(twice.events).toEqual(once.events);
    expect(twice.game.pileSize).toBe(1);

    const recited = await makeMove(first, id, 'recite', { numbers: [1] });
    const late = await makeMove(first, id, 'drawCard', draw);
    expect(late).toEqual({ game: recited.game, events: once.events });
  });

  test('a key is CONFLICT with another move or other arguments, but each player has their own keys', async () => {
    const { id, first, other } = await startedGame(server, { transport });
    await makeMove(first, id, 'drawCard', { key: 'a' });
    const conflict = { code: 'CONFLICT', field: 'key' };
    expect(
      await first.refusal(...moveRequest(id, 'recite', { key: 'a', numbers: [1] })),
    ).toMatchObject(conflict);
    await makeMove(first, id, 'recite', { key: 'b', numbers: [1] });
    expect(
      await first.refusal(...moveRequest(id, 'recite', { key: 'b', numbers: [2] })),
    ).toMatchObject(conflict);
    expect(typesOf((await makeMove(other, id, 'waiveChallenge', { key: 'a' })).events)).toContain(
      'ChallengeWaived',
    );
  });

  test('a move is checked for identity, visibility, key, role, step, phase, turn and input, in that order', async () => {
    const { id, code, first, other } = await startedGame(server, { transport });
    const [stranger, watcher] = [
      await server.guest('S', { transport }),
      await server.guest('W', { transport }),
    ];
    await watcher.request('mutation ($code: String!) { watchGame(code: $code) { id } }', { code });
    const codeOf = async (client, input) =>
      (await client.refusal(...moveRequest(id, 'recite', { numbers: [0], ...input }))).code;

    expect(await codeOf(server.client({ transport }), { step: 99 })).toBe('UNAUTHENTICATED');
    expect(await codeOf(stranger, { step: 99 })).toBe('NOT_FOUND');
    expect(await codeOf(watcher, { step: 99 })).toBe('FORBIDDEN');
    expect(await codeOf(other, { step: 99 })).toBe('STALE_MOVE');
    expect(await codeOf(other)).toBe('WRONG_PHASE');
    await makeMove(first, id, 'drawCard', { key: 'used' });
    expect(await codeOf(first, { step: 99, key: 'used' })).toBe('CONFLICT');
    expect(await codeOf(other)).toBe('NOT_YOUR_TURN');
    expect(await codeOf(first, { key: 'kept' })).toBe('BAD_USER_INPUT');
    const { game } = await makeMove(first, id, 'recite', { key: 'kept', numbers: [1] });
    expect(game.distractionPhase).toBe('CHALLENGE_WINDOW');
  });
});

test('a retry gives what was said aloud only while it is in earshot', async () => {
  const { id, first } = await startedGame(server, { input: { earshotSeconds: 3 } });
  const drawn = await makeMove(first, id, 'drawCard', { key: 'draw' });
  await server.clock.advance(3000);
  const again = await makeMove(first, id, 'drawCard', { key: 'draw' });
  expect([drawn.events[0].card, again.events[0].card]).toEqual([drawn.game.topCard, null]);
});

test('a retry is known after a restart, and after the move that ended the game', async () => {
  const { id, players, first } = await startedGame(server);
  const drawn = await makeMove(first, id, 'drawCard', { key: 'draw' });
  await server.restart();
  expect(await makeMove(first, id, 'drawCard', { key: 'draw' })).toEqual(drawn);
  const ended = await makeMove(players[0], id, 'abandonGame', { key: 'end' });
  expect(await makeMove(players[0], id, 'abandonGame', { key: 'end' })).toEqual(ended);
});

onBothStreams(server, () => {
  test('a client that reconnects in mid-game gets every event once, in order, while play goes on', async () => {
    const table = await startedGame(server);
    const listener = server.client(table.other);
    let { game } = table;
    const play = async (moves) => {
      for (let count = 0; count < moves; count++) ({ game } = await nextMove(table.players, game));
    };
    const before = follow(listener, table.id, 0);
    await play(4);
    const seqs = await seqsUpTo(before, game.seq);
    await listener.disconnect();
    await play(4);
    const after = follow(listener, table.id, seqs.at(-1));
    await play(8);
    seqs.push(...(await seqsUpTo(after, game.seq)));
    expect(seqs).toEqual(range(1, game.seq));
  });

  test('a stream starts with the game as it stands, and completes after the message that ends it', async () => {
    const { id, game, players } = await startedGame(server);
    const stream = follow(players[1], id);
    expect(await stream.next()).toMatchObject({ game: { seq: game.seq, mySeat: 1 }, events: [] });
    await makeMove(players[0], id, 'leaveGame');
    expect((await stream.next()).game.result.winner.name).toBe('Ben');
    expect(await stream.next()).toBeNull();

    const late = follow(players[1], id, game.seq);
    expect(typesOf((await late.next()).events)).toEqual([
      'PlayerLeft',
      'HostChanged',
      'GameFinished',
    ]);
    expect(await late.next()).toBeNull();
  });

  test('a stream is refused to a stranger, and for an event that does not exist', async () => {
    const { id, game, first } = await startedGame(server);
    const refusalOf = async (...args) => (await follow(...args).nextResult()).errors[0].extensions;
    expect(await refusalOf(await server.guest(), id)).toEqual({ code: 'NOT_FOUND' });
    expect(await refusalOf(server.client(), id)).toEqual({ code: 'UNAUTHENTICATED' });
    for (const after of [-1, game.seq + 1]) {
      expect(await refusalOf(first, id, after)).toEqual({ code: 'BAD_USER_INPUT', field: 'after' });
    }
  });
});

test('events are paged the same way in a live game and an ended one', async () => {
  const { id, players } = await startedGame(server);
  const query =
    'query ($id: ID!, $first: Int!) { game(id: $id) { events(after: 1, first: $first) { seq } } }';
  const page = async () =>
    (await players[0].request(query, { id, first: 4 })).game.events.map(({ seq }) => seq);
  expect(await page()).toEqual([2, 3, 4, 5]);
  await makeMove(players[0], id, 'abandonGame');
  expect(await page()).toEqual([2, 3, 4, 5]);
  expect(await players[0].refusal(query, { id, first: 501 })).toMatchObject({ field: 'first' });
});

test('a deadline that is due is applied before the move that raced it', async () => {
  const { id, game, first } = await startedGame(server, { input: { turnSeconds: 10 } });
  server.clock.jump(10_000);
  expect((await first.refusal(...moveRequest(id, 'drawCard', { step: game.step }))).code).toBe(
    'STALE_MOVE',
  );
  await server.clock.advance();
  expect(await look(first, id)).toMatchObject({ distractionPhase: 'RECITING', pileSize: 1 });
});

test.each([
  ['long after', 60_000],
  ['just after', 11_000],
  ['just before', 9500],
])('a restart that ends %s a deadline starts it again, once', async (_when, downMs) => {
  const { id, first } = await startedGame(server, { input: { turnSeconds: 10 } });
  const { game } = await makeMove(first, id, 'drawCard');
  await server.restart(() => server.clock.jump(downMs));
  await server.clock.advance(1000);
  expect(await look(first, id)).toMatchObject({
    step: game.step,
    handSizes: game.handSizes,
    deadline: new Date(server.clock.now() + 10_000).toISOString(),
  });
  await server.clock.advance(10_000);
  expect((await look(first, id)).step).toBeGreaterThan(game.step);
});

test('a restart that leaves a player 5 s moves no deadline', async () => {
  const { id, first } = await startedGame(server, { input: { turnSeconds: 10 } });
  const { game } = await makeMove(first, id, 'drawCard');
  await server.restart(() => server.clock.jump(5000));
  await server.clock.advance(5000);
  expect((await look(first, id)).step).toBeGreaterThan(game.step);
});

test('a game with no human move for 24 hours is abandoned', async () => {
  const { id, first } = await startedGame(server, { input: { turnSeconds: 0 } });
  await server.clock.advance(24 * 60 * 60 * 1000 - 2000);
  expect((await look(first, id)).status).toBe('PLAYING');
  await server.clock.advance(2000);
  expect((await look(first, id)).status).toBe('ABANDONED');
});

test('a game that a newer release has written to is UNAVAILABLE, and others go on', async () => {
  const [newer, plain] = [await startedGame(server), await startedGame(server)];
  await server.services.prisma.move.updateMany({
    where: { gameId: newer.id },
    data: { format: 99 },
  });
  await server.restart();
  expect((await newer.first.refusal(...moveRequest(newer.id, 'drawCard'))).code).toBe(
    'UNAVAILABLE',
  );
  expect((await makeMove(plain.first, plain.id, 'drawCard')).game.pileSize).toBe(1);
});

test('a move that the database turns down spoils neither its batch nor the logs', async () => {
  const tables = [];
  for (let count = 0; count < 4; count++) tables.push(await startedGame(server));
  const { pool } = server.services.database;
  await pool.query("ALTER TABLE moves ADD CONSTRAINT no_poison CHECK (key <> 'poison')");
  const results = await Promise.allSettled(
    tables.map(({ id, first }, index) =>
      server.services.games.move(
        { playerId: first.id },
        { gameId: id, key: index === 1 ? 'poison' : 'fine' },
        { name: 'DRAW_CARD' },
      ),
    ),
  );
  expect(results.map(({ status }) => status)).toEqual([
    'fulfilled',
    'rejected',
    'fulfilled',
    'fulfilled',
  ]);

  const { id, first, game } = tables[1];
  const refusal = await first.refusal(...moveRequest(id, 'drawCard', { key: 'poison' }));
  expect(refusal).toEqual({
    code: 'INTERNAL_SERVER_ERROR',
    message: 'Something went wrong on the server.',
  });
  expect((await look(first, id)).seq).toBe(game.seq);
  expect(server.logLines.at(-1)).toContain('23514');
  expect(server.logLines.join()).not.toContain('CardDrawn');
  await pool.query('ALTER TABLE moves DROP CONSTRAINT no_poison');
});
