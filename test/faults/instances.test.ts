import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { readMigrations } from '../../server/src/db/migrate.ts';
import { newDatabase } from '../support/database.ts';
import { makeMove, moveRequest, openDistraction } from '../support/distraction-api.ts';
import { follow, look, nextMove, range, seqsUpTo, startedGame } from '../support/following.ts';
import { TestLeague } from '../support/leagues.ts';
import { readMetrics } from '../support/metrics.ts';
import { TestServer } from '../support/server.ts';
import { describeOnPostgres, Instance } from './support/instances.ts';

describeOnPostgres('two instances on one PostgreSQL', () => {
  let database;
  let a;
  let b;
  beforeAll(async () => {
    database = await newDatabase();
    [a, b] = await Promise.all([1, 2].map((seed) => Instance.start(database, { seed })));
  });
  afterEach(() => b.recover(a));
  afterAll(async () => {
    await Promise.all([a.stop(), b.stop()]);
    database.remove();
  });

  const advanceBoth = (ms) => Promise.all([a.clock.advance(ms), b.clock.advance(ms)]);

  async function eventsUpTo(stream, seq) {
    const events = [];
    await stream.until((update) => events.push(...update.events) && update.game.seq >= seq);
    return events;
  }

  test('those that start together migrate once', async () => {
    const rows = await a.sql('SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1');
    expect(rows).toEqual(readMigrations().map(({ name }) => ({ name })));
    expect([...a.logLines, ...b.logLines].join()).not.toMatch(/"level":"(warn|error)"/);
  });

  test('players on different instances see the same events in the same order', async () => {
    const started = await startedGame(a, { names: ['Ann', 'Ben', 'Cy'] });
    const { id, players } = started;
    const twins = players.map((player) => b.client(player));
    const streams = [
      follow(players[0], id, started.game.seq),
      follow(twins[1], id, started.game.seq),
    ];
    await Promise.all(streams.map((stream) => stream.next()));

    let { game } = started;
    for (let count = 0; count < 30; count++) {
      ({ game } = await nextMove(count % 3 ? twins : players, game));
    }
    const [onA, onB] = await Promise.all(streams.map((stream) => eventsUpTo(stream, game.seq)));
    expect(onA.map(({ seq }) => seq)).toEqual(range(started.game.seq + 1, game.seq));
    expect(onB).toEqual(onA);
  });

  test('a client reads its own moves on an instance that has heard nothing', async () => {
    const { id, game, players, first } = await startedGame(a);
    const twins = players.map((player) => b.client(player));
    await look(twins[0], id);
    b.listenLine.goDown();

    const drawn = await nextMove(players, game, 'draw');
    const retry = await makeMove(b.client(first), id, 'drawCard', { key: 'draw' });
    expect(retry.events).toEqual(drawn.events);
    const recited = await nextMove(players, drawn.game);
    const waived = await nextMove(twins, recited.game);
    const { game: latest } = await nextMove(players, waived.game);
    expect((await look(twins[0], id)).seq).toBe(latest.seq);

    const { game: ended } = await makeMove(players[0], id, 'abandonGame');
    const { games } = await twins[0].request('{ games { nodes { events(first: 500) { seq } } } }');
    expect(games.nodes[0].events.map(({ seq }) => seq)).toEqual(range(1, ended.seq));
  });

  test('and resumes a subscription there from the newest event', async () => {
    const { id, game, players } = await startedGame(a);
    const twin = b.client(players[0]);
    await look(twin, id);
    b.listenLine.goDown();

    const drawn = await nextMove(players, game);
    const first = await follow(twin, id, drawn.game.seq).next();
    expect([first.game.seq, first.events]).toEqual([drawn.game.seq, []]);
  });

  test.each(['http', 'socket'])('and its own new account and name, by %s', async (transport) => {
    const ann = await a.guest('Ann');
    const twin = b.client({ ...ann, transport });
    const { id } = await openDistraction([ann]);
    const hostOn = async (client) =>
      (await client.request(`{ game(id: "${id}") { host { isGuest } } }`)).game.host;
    expect(await hostOn(twin)).toEqual({ isGuest: true });
    b.listenLine.goDown();

    await ann.request(
      `mutation { signUp(username: "ann-${transport}", password: "correct horse") { token } }`,
    );
    expect(await hostOn(twin)).toEqual({ isGuest: false });
    expect(
      await twin.refusal('mutation { createDeck(input: { name: "Mine" }) { id } }'),
    ).toBeNull();
  });

  test('and the games of a league that it has just joined', async () => {
    const league = await TestLeague.create(await a.account());
    const { id } = await openDistraction([league.owner], { leagueId: league.id });
    const ben = await a.guest('Ben');
    expect(await look(b.client(ben), id)).toBeNull();
    b.listenLine.goDown();
    await league.admit(ben);
    expect((await look(b.client(ben), id)).status).toBe('LOBBY');
  });

  test('the poll brings a subscriber the moves whose NOTIFY was lost', async () => {
    const { id, game, players } = await startedGame(a);
    const stream = follow(b.client(players[0]), id);
    await stream.next();
    b.listenLine.goDown();
    const drawn = await nextMove(players, game);
    const recited = await nextMove(players, drawn.game);
    expect(stream.results).toHaveLength(1);

    await advanceBoth(1000);
    expect(await seqsUpTo(stream, recited.game.seq)).toEqual(range(game.seq + 1, recited.game.seq));
  });

  test('a player is told of a seat that was given while LISTEN was cut', async () => {
    const { id, players } = await startedGame(a);
    await makeMove(players[0], id, 'abandonGame');
    const twin = b.client({ ...players[1], transport: 'socket' });
    const seats = twin.subscribe('subscription { seated { id } }');
    await look(twin, id);
    b.listenLine.goDown();
    const { rematch } = await players[0].request(`mutation { rematch(gameId: "${id}") { id } }`);
    await b.recover(a);
    expect(await seats.next()).toEqual(rematch);
  });

  test('a revoked token ends everywhere, also where its notice was lost', async () => {
    for (const isLost of [false, true]) {
      const { id, players } = await startedGame(a);
      const twin = b.client(players[0]);
      const stream = follow(twin, id);
      await stream.next();
      if (isLost) b.listenLine.goDown();
      await players[0].request('mutation { signOut }');
      const refusal = await twin.refusal(...moveRequest(id, 'pauseGame'));
      expect(refusal.code).toBe('UNAUTHENTICATED');
      b.listenLine.comeBack();
      expect(await stream.nextResult()).toEqual({ closeCode: 4403 });
    }
  });

  test('a LISTEN connection that falls silent is noticed and replaced', async () => {
    b.listenLine.fallSilent();
    await b.recover(a);
    expect(b.logLines.join()).toContain('LISTEN hears nothing');
  });

  test('of two racing moves one is stored, and of the other nothing at all', async () => {
    const [host, ben, cy] = await Promise.all(['Ann', 'Ben', 'Cy'].map((name) => a.guest(name)));
    const { id, code } = await openDistraction([host]);
    for (let bots = 0; bots < 10; bots++) await makeMove(host, id, 'addBot');
    const join = `mutation { joinGame(code: "${code}") { id } }`;

    const lock = await a.lockGames(id);
    const racing = Promise.all([ben.refusal(join), b.client(cy).refusal(join)]);
    await lock.waitedForBy(2);
    await lock.release();
    const refusals = await racing;

    expect(refusals.map((refusal) => refusal?.code).sort()).toEqual(['GAME_FULL', undefined]);
    const loser = refusals[0] ? ben : cy;
    expect(JSON.stringify(await a.storedMoves(id))).not.toContain(loser.id);
    expect(await a.sql('SELECT 1 FROM participants WHERE player_id = $1', [loser.id])).toEqual([]);
  });

  test('one key sent to both at once is one move, and batches in any order never deadlock', async () => {
    const tables = await Promise.all(
      range(1, 12).map(() => startedGame(a, { transport: 'socket' })),
    );
    for (const table of tables) table.twins = table.players.map((player) => b.client(player));
    for (const round of range(1, 9)) {
      const key = `round-${round}`;
      const [onA, onB] = await Promise.all([
        Promise.all(tables.map(({ players, game }) => nextMove(players, game, key))),
        Promise.all(tables.toReversed().map(({ twins, game }) => nextMove(twins, game, key))),
      ]);
      expect(onB.toReversed().map(({ game }) => game)).toEqual(onA.map(({ game }) => game));
      for (const [index, { game }] of onA.entries()) tables[index].game = game;
    }
    for (const { id } of tables) {
      const keys = (await a.storedMoves(id)).flatMap(({ key }) => key ?? []);
      expect(keys).toEqual(range(1, 9).map((round) => `round-${round}`));
    }
    const figures = await Promise.all([a, b].map(({ url }) => readMetrics(url)));
    expect(figures.map((each) => each.recall_night_commit_errors_total)).toEqual([0, 0]);
    expect(figures.some((each) => each.recall_night_lost_races_total > 0)).toBe(true);
  });

  test('one key opens one lobby, whichever instances get it', async () => {
    const ann = await a.guest('Ann');
    const open = (client) => openDistraction([client], { key: 'tonight' });
    const lobbies = await Promise.all([ann, b.client(ann), ann, b.client(ann)].map(open));
    expect(new Set(lobbies.map(({ id }) => id)).size).toBe(1);
  });

  /** Both instances find something due in the game, and both get as far as the commit. */
  async function raceTimers(id, host, ms) {
    await Promise.all([host, b.client(host)].map((client) => look(client, id)));
    const before = await a.storedMoves(id);
    const lock = await a.lockGames(id);
    const firing = advanceBoth(ms);
    await lock.waitedForBy(2);
    await lock.release();
    await firing;
    return (await a.storedMoves(id)).slice(before.length);
  }

  test('a deadline that both instances hold takes effect once', async () => {
    const { id, players } = await startedGame(a, { input: { turnSeconds: 3 } });
    const moves = await raceTimers(id, players[0], 3000);
    expect(moves.map(({ events }) => events[0].type)).toEqual(['CardDrawn']);
    await makeMove(players[0], id, 'abandonGame');
  });

  test('a bot that both instances run moves once', async () => {
    const host = await a.guest('Ann');
    const { id } = await openDistraction([host], { takeSeat: false, botDelayMs: 2000 });
    for (const name of ['addBot', 'addBot', 'startGame']) await makeMove(host, id, name);
    const moves = await raceTimers(id, host, 2000);
    expect(moves.map(({ events }) => events[0].type)).toEqual(['CardDrawn']);
    await makeMove(host, id, 'abandonGame');
  });

  test("a dead instance's timers are fired by one that never saw the game", async () => {
    // Its clock never runs, and its address has parameters that only Prisma knows.
    const databaseUrl = `${database.databaseUrl}?pool_timeout=9&connection_limit=5`;
    const doomed = new TestServer({ database: { ...database, databaseUrl }, seed: 3 });
    doomed.clock.jump(b.clock.now() - doomed.clock.now());
    const { id } = await startedGame(await doomed.start(), { input: { turnSeconds: 3 } });
    await doomed.stop();
    const before = await a.storedMoves(id);

    await b.clock.advance(3000);
    a.clock.jump(3000);
    const added = (await a.storedMoves(id)).slice(before.length);
    expect(added.map(({ events }) => events[0].type)).toEqual(['CardDrawn']);
  });
});
