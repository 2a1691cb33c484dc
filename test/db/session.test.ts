// The tests' PostgreSQL has AWKWARD_SETTINGS, so every other test of the server is one of this too.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { backupOf, contentsOf, restoreInto } from '../support/backups.ts';
import { connectTo, newDatabase, onPostgres, runSql } from '../support/database.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { hasPgBouncer, startPgBouncer } from '../support/pgbouncer.ts';
import { stageNight } from '../support/sample-night.ts';
import { TestServer } from '../support/server.ts';
import { onlyIf, withPostgres } from '../support/skip.ts';

const { openAsItIs, openDatabase } = await globalThis.importBuilt('db/open.js');
const { lockMigrations } = await globalThis.importBuilt('db/migrate.js');

const withPgBouncer = onlyIf(
  onPostgres && hasPgBouncer,
  'It needs TEST_DATABASE=postgres, and PgBouncer installed.',
);

const SETTINGS = `SELECT current_setting('TimeZone') AS zone, current_schema()::text AS schema,
  current_setting('transaction_isolation') AS isolation, current_setting('synchronous_commit') AS commit,
  0.1::float8 + 0.2 AS sum, '\\' AS backslash, '2026-12-11 22:30Z'::timestamptz AS at`;
const EXPECTED = {
  zone: 'UTC',
  schema: 'Club night',
  isolation: 'read committed',
  commit: 'on',
  sum: 0.1 + 0.2,
  backslash: '\\',
  at: '2026-12-11T22:30:00.000Z',
};

function testSessions(reach) {
  let direct;
  let server;
  beforeAll(async () => {
    direct = await newDatabase();
    const database = { ...direct, databaseUrl: reach(direct.databaseUrl) };
    server = await new TestServer({
      database,
      settings: { listenUrl: direct.databaseUrl },
    }).start();
  });
  afterAll(async () => {
    await server.stop();
    direct.remove();
  });

  test('every way to send a statement has the same settings, also after an error', async () => {
    const { pool, prisma } = server.services.database;
    const read = (client) => client.$queryRawUnsafe(SETTINGS);
    const client = await pool.connect();
    await expect(client.query('SELECT 1 / 0')).rejects.toThrow('division by zero');
    await expect(prisma.$transaction((tx) => tx.$queryRaw`SELECT 1 / 0`)).rejects.toBeDefined();
    const answers = await Promise.all([
      client.query(SETTINGS).then(({ rows }) => rows),
      pool.query(SETTINGS).then(({ rows }) => rows),
      read(prisma),
      prisma.$transaction(read),
    ]).finally(() => client.release());
    expect(JSON.parse(JSON.stringify(answers.flat()))).toEqual(Array(4).fill(EXPECTED));
  });

  test('a transaction can still choose its isolation, and is undone as a whole', async () => {
    const undone = server.services.database.prisma.$transaction(
      async (tx) => {
        await tx.adminLink.create({ data: { hash: 'undone' } });
        throw new Error((await tx.$queryRawUnsafe(SETTINGS))[0].isolation);
      },
      { isolationLevel: 'RepeatableRead' },
    );
    await expect(undone).rejects.toThrow('repeatable read');
    expect(await runSql(direct.databaseUrl, 'SELECT FROM admin_links')).toEqual([]);
  });

  test('a result keeps its instant, in the reply and in the table', async () => {
    const league = await TestLeague.create(await server.account(), ['Cy', 'Di']);
    const recording = league.recording('Cy Di', { playedAt: EXPECTED.at });
    const { id, playedAt } = await mutate(league.owner, ...recording, '{ id playedAt }');
    const sql = 'SELECT played_at FROM league_results WHERE id = $1';
    const [{ played_at }] = await runSql(direct.databaseUrl, sql, [id]);
    expect([playedAt, played_at.toISOString()]).toEqual([EXPECTED.at, EXPECTED.at]);
  });

  test('a timer fires on time after a restart', async () => {
    const players = [await server.guest('Ann'), await server.guest('Ben')];
    const { id } = await openDistraction(players, { turnSeconds: 30 });
    await makeMove(players[0], id, 'startGame');
    const seq = async () =>
      (await runSql(direct.databaseUrl, 'SELECT seq FROM games WHERE id = $1', [id]))[0].seq;
    const before = await seq();
    await server.restart();
    await server.clock.advance(29_000);
    expect(await seq()).toBe(before);
    await server.clock.advance(1000);
    expect(await seq()).toBeGreaterThan(before);
    await makeMove(players[0], id, 'abandonGame');
  });

  test('a whole night can be played, backed up and restored', async () => {
    const night = await stageNight(server);
    expect(await night.finish()).toEqual([0, 1]);
    await night.league.standings();
    const place = await newDatabase();
    const copy = await openAsItIs({ ...place, databaseUrl: reach(place.databaseUrl) });
    try {
      await restoreInto(copy, await backupOf(server.services.database));
      expect(await contentsOf(copy)).toEqual(await contentsOf(server.services.database));
    } finally {
      await copy.close();
      place.remove();
    }
  });
}

withPostgres.describe('on a direct connection', () => {
  testSessions((url) => url);

  test("a start waits for another's migration, whatever the role's time limits", async () => {
    const place = await newDatabase();
    await (await openDatabase(place)).close();
    const other = await connectTo(place.databaseUrl);
    await other.query('BEGIN');
    await lockMigrations(other);
    const databaseUrl = `${place.databaseUrl}?options=-c%20lock_timeout%3D1`;
    const opening = openDatabase({ ...place, databaseUrl });
    await other.query('SELECT pg_sleep(0.5)').finally(() => other.end());
    const database = await opening;
    const { rows } = await database.pool.query('SHOW lock_timeout').finally(() => database.close());
    expect(rows).toEqual([{ lock_timeout: '1ms' }]);
    place.remove();
  });
});

withPgBouncer.describe('behind PgBouncer in transaction mode', () => {
  let pgBouncer;
  beforeAll(async () => (pgBouncer = await startPgBouncer(process.env.TEST_POSTGRES_URL)));
  testSessions((url) => pgBouncer.through(url));
  afterAll(() => pgBouncer.stop());
});
