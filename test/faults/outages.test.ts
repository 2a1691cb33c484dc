import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { PLAYER_TOPIC } from '../../server/src/accounts/players.ts';
import { newDatabase } from '../support/database.ts';
import { makeMove, moveRequest } from '../support/distraction-api.ts';
import { follow, look, nextMove, range, seqsUpTo, startedGame } from '../support/following.ts';
import { readMetrics } from '../support/metrics.ts';
import { describeOnPostgres, Instance } from './support/instances.ts';

describeOnPostgres('an instance whose database goes wrong', () => {
  let database;
  let server;
  let healthy;
  beforeAll(async () => {
    database = await newDatabase();
    [server, healthy] = await Promise.all([1, 2].map((seed) => Instance.start(database, { seed })));
  });
  afterEach(async () => {
    Object.assign(server.line, { losesSent: () => false, onReply: (bytes) => bytes });
    await server.recover(healthy);
    expect(server.logLines.splice(0).filter((line) => line.includes('"level":"error"'))).toEqual(
      [],
    );
  });
  afterAll(async () => {
    await Promise.all([server.stop(), healthy.stop()]);
    database.remove();
  });

  const commitErrors = async () => (await readMetrics(server.url)).recall_night_commit_errors_total;

  /** A running game, a stream of it, and its next move under a key that shows on the wire. */
  async function watchedGame() {
    const table = await startedGame(server, { transport: 'socket' });
    const stream = follow(table.other, table.id);
    await stream.next();
    const draw = moveRequest(table.id, 'drawCard', { key: 'the-draw' });
    const countDraws = async () =>
      (await server.storedMoves(table.id)).filter(({ key }) => key === 'the-draw').length;
    const expectOneDraw = async ({ update }) => {
      expect(update.events[0].__typename).toBe('CardDrawn');
      const { seq } = (await nextMove(table.players, update.game)).game;
      expect(await seqsUpTo(stream, seq)).toEqual(range(table.game.seq + 1, seq));
      expect(await countDraws()).toBe(1);
    };
    return { ...table, stream, draw, countDraws, expectOneDraw };
  }

  // Only a commit's answer holds a list of ids, and the id of a move starts as the last one did.
  async function answerToCommit(gameId) {
    return `{${(await server.storedMoves(gameId)).at(-1).id.slice(0, 10)}`;
  }

  test.each([
    [
      'before',
      ({ line }, times = 1) =>
        (line.losesSent = (bytes) => bytes.includes('the-draw') && times-- > 0),
    ],
    ['after', async ({ line }, _times, id) => line.loseReplies(await answerToCommit(id))],
  ])(
    'a commit whose connection is lost %s it lands is made once, and answered',
    async (_, lose) => {
      const { id, first, draw, expectOneDraw } = await watchedGame();
      const errorsBefore = await commitErrors();
      await lose(server, 1, id);
      await expectOneDraw(await first.request(...draw));
      expect(await commitErrors()).toBe(errorsBefore + 1);
    },
  );

  test('a commit that lands only after its connection was lost is made once', async () => {
    const { id, first, draw, expectOneDraw } = await watchedGame();
    const lock = await server.lockGames(id);
    const answer = first.request(...draw);
    await lock.waitedForBy(1);
    server.line.cut();
    await lock.waitedForBy(2);
    await lock.release();
    await expectOneDraw(await answer);
  });

  test('a commit is not sent again on an idle connection that was lost with the first', async () => {
    const { first, draw, expectOneDraw } = await watchedGame();
    const { pool } = server.services.database;
    await Promise.all([1, 2, 3, 4].map(() => pool.query('SELECT pg_sleep(0.05)')));
    let times = 1;
    server.line.losesSent = (bytes) => {
      const isLost = bytes.includes('the-draw') && times-- > 0;
      if (isLost) server.line.forget();
      return isLost;
    };
    await expectOneDraw(await first.request(...draw));
  });

  test('a commit that never arrives is UNAVAILABLE, shown to nobody, and can be sent again', async () => {
    const { first, draw, stream, countDraws, expectOneDraw } = await watchedGame();
    server.line.losesSent = (bytes) => bytes.includes('the-draw');
    expect((await first.refusal(...draw)).code).toBe('UNAVAILABLE');
    expect(await countDraws()).toBe(0);
    expect(stream.results).toHaveLength(1);
    server.line.losesSent = () => false;
    await expectOneDraw(await first.request(...draw));
  });

  test('a commit that lands as the database goes is UNAVAILABLE, and its key finds it', async () => {
    const { id, first, draw, countDraws, expectOneDraw } = await watchedGame();
    const answer = await answerToCommit(id);
    server.line.onReply = (bytes) => (bytes.includes(answer) ? server.line.goDown() : bytes);
    expect((await first.refusal(...draw)).code).toBe('UNAVAILABLE');
    expect(await countDraws()).toBe(1);
    server.line.onReply = (bytes) => bytes;
    await server.recover(healthy);
    await expectOneDraw(await first.request(...draw));
  });

  test.each([
    ['refuses', 'goDown'],
    ['hangs', 'hang'],
  ])('while it %s every operation is UNAVAILABLE, and then all is well again', async (_, how) => {
    const { id, code, game, players, first, draw, stream } = await watchedGame();
    const owner = await server.account();
    await owner.request('{ viewer { id } }', {}, 'socket');
    const operations = [
      [first, ...draw],
      [first, ...moveRequest(id, 'recite', { numbers: [1] })],
      [first, `{ game(id: "${id}") { seq } }`],
      [first, '{ games { nodes { id } } }'],
      [first, '{ decks { nodes { id } } }'],
      [first, 'mutation { signInAsGuest(name: "Dee") { token } }'],
      [first, 'mutation { signIn(username: "nobody", password: "correct horse") { token } }'],
      [first, 'mutation { createNoPassGame { id } }'],
      [owner, `mutation { joinGame(code: "${code}") { id } }`],
      [owner, 'mutation { createLeague(name: "Ours") { id } }'],
      [owner, 'mutation { createDeck(input: { name: "Mine" }) { id } }'],
    ];
    server.line[how]();
    server.listenLine[how]();

    const [readiness, subscribed, greeted, ...refusals] = await Promise.all([
      server.readiness(),
      follow(first, id).nextResult(),
      follow(server.client(first), id).nextResult(),
      ...['socket', 'http'].flatMap((transport) =>
        operations.map(([client, query, variables]) => client.refusal(query, variables, transport)),
      ),
    ]);
    expect(refusals.map((refusal) => refusal?.code)).toEqual(refusals.map(() => 'UNAVAILABLE'));
    expect(subscribed.errors[0].extensions.code).toBe('UNAVAILABLE');
    expect(greeted).toEqual({ closeCode: 1013 });
    expect(readiness).toBe(503);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);

    const elsewhere = await nextMove(
      players.map((player) => healthy.client(player)),
      game,
    );
    await server.recover(healthy);
    await server.clock.advance(1000);
    const { seq } = (await nextMove(players, elsewhere.game)).game;
    expect(await seqsUpTo(stream, seq)).toEqual(range(game.seq + 1, seq));
  });

  test('a message that needs the database waits for it, and is not skipped', async () => {
    const { id, game, players } = await startedGame(server);
    const stream = players[1].subscribe(
      `subscription { gameUpdated(gameId: "${id}") { game { seq host { isGuest } } events { seq } } }`,
    );
    await stream.next();
    let failures = 0;
    server.line.losesSent = (bytes) => bytes.includes('"players"') && ++failures <= 2;
    server.services.bus.publish(PLAYER_TOPIC, players[0].id);
    const twins = players.map((player) => healthy.client(player));
    const drawn = await nextMove(twins, game);
    const { seq } = (await nextMove(twins, drawn.game)).game;
    expect(await seqsUpTo(stream, seq)).toEqual(range(game.seq + 1, seq));
    expect(failures).toBeGreaterThan(2);
  });

  test('a transaction that hangs is cut, and leaves no open connection for a move to use', async () => {
    const { first, draw, expectOneDraw } = await watchedGame();
    const owner = await server.account();
    // As after a failover: the old connections say nothing, and new ones work.
    server.line.losesSent = (bytes) => {
      if (/INSERT INTO "[^"]+"\."league_members"/.test(bytes)) server.line.fallSilent();
    };
    const refusal = await owner.refusal('mutation { createLeague(name: "Club") { id } }');
    expect(refusal.code).toBe('UNAVAILABLE');
    await server.recover(healthy);
    await expectOneDraw(await first.request(...draw));
  });

  test('a slow statement is not taken for an outage', async () => {
    const { rows } = await server.services.database.pool.query('SELECT 1 AS one, pg_sleep(4)');
    expect(rows[0].one).toBe(1);
  });

  test('a notice that could not be sent is made up for', async () => {
    const { id, players } = await startedGame(server);
    const stream = follow(healthy.client(players[0]), id);
    await stream.next();
    let losses = 0;
    server.line.losesSent = (bytes) => bytes.includes(` player ${players[0].id}`) && ++losses;
    await players[0].request('mutation { signOut }');
    expect(await stream.nextResult()).toEqual({ closeCode: 4403 });
    expect(losses).toBe(1);
  });

  test('a game whose log was cut back is refused once, and then read afresh', async () => {
    const { id, game, players, first } = await startedGame(server);
    const drawn = await nextMove(players, game);
    await server.sql('DELETE FROM moves WHERE game_id = $1 AND seq > $2', [id, game.seq]);
    await server.sql('UPDATE games SET seq = $2 WHERE id = $1', [id, game.seq]);
    await expect(nextMove(players, drawn.game)).rejects.toThrow('UNAVAILABLE');
    expect((await look(first, id)).seq).toBe(game.seq);
    expect((await makeMove(first, id, 'drawCard')).game.seq).toBe(drawn.game.seq);
  });

  test('moves go on behind a pooler that forgets named statements', async () => {
    const { game, players } = await startedGame(server);
    const drawn = await nextMove(players, game);
    const { pool } = server.services.database;
    const clients = await Promise.all(range(1, pool.totalCount).map(() => pool.connect()));
    for (const client of clients) await client.query('DEALLOCATE ALL');
    let complaints = 0;
    server.line.onReply = (bytes) => {
      if (bytes.includes('prepared statement')) complaints++;
      return bytes;
    };
    // The pool hands out the connection that came back last.
    for (const client of clients.toReversed()) client.release();

    const recited = await nextMove(players, drawn.game);
    expect((await nextMove(players, recited.game)).game.distractionPhase).toBe('DRAWING');
    expect(complaints).toBe(1);
  });
});
