// The fixtures are backups by release 0.1.0 of the same five evenings, from July to December 2026,
// on a PostgreSQL in each zone. So the one from UTC says what the others should hold. They write
// every kind of time, also in the hours that summer time skips and repeats, and import, record,
// correct and void results. The zone changed to UTC after the second evening in `new-york-then-utc`,
// and in `utc-then-tokyo` 0.1.0 restored the first three evenings on a server in Tokyo.
import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { backupOf, contentsOf, restoreInto } from '../support/backups.ts';
import { newDatabase, onPostgres, runSql } from '../support/database.ts';
import { withPostgres } from '../support/skip.ts';

const { openAsItIs } = await globalThis.importBuilt('db/open.js');
const { migrate, readMigrations } = await globalThis.importBuilt('db/migrate.js');

const RELEASED = readMigrations().filter(({ name }) => name.startsWith('20261225'));
const CORRECTED = { migrations: readMigrations().slice(0, RELEASED.length + 1) };
const FIRST_START = '2026-07-01T17:59:59.200Z';
const HOUR_MS = 3_600_000;

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.backup`, import.meta.url));

async function inZone(zone, work) {
  const place = await newDatabase();
  if (onPostgres) {
    const name = new URL(place.databaseUrl).pathname.slice(1);
    await runSql(place.databaseUrl, `ALTER DATABASE ${name} SET timezone = '${zone}'`);
  }
  const database = await openAsItIs(place);
  try {
    return await work(database);
  } finally {
    await database.close();
    place.remove();
  }
}

/** Every stored time as text such as "players.created_at 2026-07-01T18:00:00.000Z", sorted. */
async function timesOf({ pool }) {
  const { rows: columns } = await pool.query(`
    SELECT table_name AS table, column_name AS value FROM information_schema.columns
    WHERE table_schema = current_schema() AND data_type LIKE 'timestamp%'
      AND table_name <> '_prisma_migrations'`);
  const logged = ['before', 'after'].map((side) => ({
    table: 'league_log',
    value: `to_timestamp((details#>>'{${side},playedAt}')::float8/1000)`,
  }));
  const times = [];
  for (const { table, value } of [...columns, ...logged]) {
    const { rows } = await pool.query(`SELECT ${value} AS at FROM ${table} WHERE ${value} NOTNULL`);
    times.push(...rows.map(({ at }) => `${table}.${value} ${at.toISOString()}`));
  }
  return times.sort();
}

function without(times, others) {
  const left = [...others];
  return times.filter((time) => !left.includes(time) || !left.splice(left.indexOf(time), 1));
}

/** The database as 0.1.0 left it, which made its tables at `madeAt`. */
async function stage(database, name, madeAt = FIRST_START, alsoThen = '') {
  await restoreInto(database, fixture(name), { migrations: RELEASED });
  await database.pool.query(`UPDATE _prisma_migrations SET finished_at = '${madeAt}'; ${alsoThen}`);
}

async function upgradedTimes(database) {
  await migrate(database, CORRECTED.migrations);
  return timesOf(database);
}

function restoredTimes(name, serverZone, options) {
  return inZone(serverZone, async (database) => {
    await restoreInto(database, fixture(name), { ...CORRECTED, ...options });
    return timesOf(database);
  });
}

const timeIn = (line) => Date.parse(line.split(' ')[1]);
const right = await restoredTimes('utc', 'UTC', { migrations: RELEASED });

withPostgres.describe('an upgrade in place', () => {
  test.each([
    ['new-york', 'America/New_York'],
    ['berlin', 'Europe/Berlin'],
    ['berlin', 'CET'],
  ])('corrects every time of %s on a server that is now in %s, and only once', (name, zone) =>
    inZone(zone, async (database) => {
      await stage(database, name);
      expect(without(await timesOf(database), right).length).toBeGreaterThan(right.length / 2);
      expect(await upgradedTimes(database)).toEqual(right);
      expect(await upgradedTimes(database)).toEqual(right);

      const backup = await backupOf(database, CORRECTED);
      await inZone('Asia/Tokyo', async (other) => {
        await restoreInto(other, backup, CORRECTED);
        expect(await timesOf(other)).toEqual(right);
      });
    }),
  );

  test("goes by the server's zone where no result shows one", () =>
    inZone('America/New_York', async (database) => {
      await stage(database, 'new-york', FIRST_START, 'DELETE FROM league_results');
      const isCompared = (line) => !/^league_(results|log\.to_timestamp)/.test(line);
      expect((await upgradedTimes(database)).filter(isCompared)).toEqual(right.filter(isCompared));
    }));

  test.each(['UTC', 'America/New_York'])(
    'changes nothing that was written under UTC, on a server that is now in %s',
    (zone) =>
      inZone(zone, async (database) => {
        await stage(database, 'utc');
        const before = await contentsOf(database);
        await migrate(database, CORRECTED.migrations);
        expect(await contentsOf(database)).toEqual(before);
      }),
  );

  test('after a change of zone, leaves only the times between the results on either side of it', () =>
    inZone('UTC', async (database) => {
      await stage(database, 'new-york-then-utc');
      expect(without(await upgradedTimes(database), right)).toEqual([
        'players.deleted_at 2026-11-01T10:24:00.000Z',
        'players.disabled_at 2026-11-01T10:24:00.000Z',
        'players.erased_at 2026-11-01T10:34:00.000Z',
      ]);
    }));

  test('spares what 0.1.0 restored from UTC, and corrects what it added, if that is sure', () =>
    inZone('Asia/Tokyo', async (database) => {
      const movedAt = '2026-12-25T09:43:00Z';
      // These rows are as the restore loaded them. All others count as changed since.
      const loaded = `UPDATE deck_versions SET version = version WHERE deck_id = 'built-in';
        UPDATE league_log SET at = at WHERE league_id IN (
          SELECT league_id FROM league_members WHERE name IN ('Ann1', 'Ann2', 'Ann3'))`;
      await stage(database, 'utc-then-tokyo', movedAt, loaded);
      const wrongBefore = without(await timesOf(database), right);
      const after = await upgradedTimes(database);
      expect(without(without(after, right), wrongBefore)).toEqual([]);

      // Nine hours early, a time from just after the move looks like one from before it.
      const missed = without(right, after).filter((line) => !line.startsWith('tokens.expires_at'));
      for (const line of missed) {
        expect(line).not.toMatch(/^league_(results|log)/);
        expect(timeIn(line) - Date.parse(movedAt)).toBeLessThan(9 * HOUR_MS);
      }
    }));
});

test.each([
  ['new-york', 'UTC'],
  ['berlin', 'America/New_York'],
  ['utc', 'America/New_York'],
])('the backup from %s has the right times once it is restored in %s', async (name, zone) => {
  expect(await restoredTimes(name, zone)).toEqual(right);
});

withPostgres.test(
  'a backup with no result to show its zone is corrected only if told it',
  async () => {
    const released = { migrations: RELEASED };
    const backup = await inZone('UTC', async (database) => {
      await stage(database, 'berlin', FIRST_START, 'DELETE FROM leagues');
      return backupOf(database, released);
    });
    const playerTimes = (options) =>
      inZone('Europe/Berlin', async (database) => {
        await restoreInto(database, backup, options);
        return (await timesOf(database)).filter((line) => line.startsWith('players.'));
      });
    expect(await playerTimes(CORRECTED)).toEqual(await playerTimes(released));
    expect(await playerTimes({ ...CORRECTED, timeZone: 'Europe/Berlin' })).toEqual(
      right.filter((line) => line.startsWith('players.')),
    );
    await expect(playerTimes({ timeZone: 'Europe/Berln' })).rejects.toThrow(
      'time zone "Europe/Berln" not recognized',
    );
  },
);

withPostgres.test('a zone is refused for a backup that has been corrected', () =>
  inZone('UTC', async (database) => {
    await migrate(database);
    await expect(
      restoreInto(database, await backupOf(database), { timeZone: 'Asia/Tokyo' }),
    ).rejects.toThrow('needs no --time-zone');
  }),
);
