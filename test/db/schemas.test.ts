import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { backupOf, restoreInto } from '../support/backups.ts';
import { newDatabase, runSql } from '../support/database.ts';
import { runCommand } from '../support/process.ts';
import { TestServer } from '../support/server.ts';
import { withPostgres } from '../support/skip.ts';

const { openAsItIs, openDatabase } = await globalThis.importBuilt('db/open.js');
const { migrate, readMigrations } = await globalThis.importBuilt('db/migrate.js');

const RELEASED = readMigrations().filter(({ name }) => name.startsWith('20261225'));
const OLD_BACKUP = readFileSync(new URL('../compat/fixtures/0.1.0/data.backup', import.meta.url));

withPostgres.describe('the schema', () => {
  let place;
  beforeEach(async () => (place = await newDatabase()));
  afterEach(() => place.remove());

  const at = (query) => ({ ...place, databaseUrl: `${place.databaseUrl}?${query}` });
  const sql = (text) => runSql(place.databaseUrl, text);

  async function using(opening, work) {
    const database = await opening;
    return Promise.resolve(work(database)).finally(() => database.close());
  }

  /** Where a start finds its tables, and whether they hold any player. */
  const start = (query) =>
    using(openDatabase(at(query)), async ({ server, prisma }) => [
      server.schema,
      (await prisma.player.count()) > 0,
    ]);
  const storeAsFirstRelease = () =>
    using(openAsItIs(at('schema=public')), (database) =>
      restoreInto(database, OLD_BACKUP, { migrations: RELEASED }),
    );

  test.each([
    ['schema=Games%20%26%20more', 'Games & more'],
    ['options=-c%20search_path%3DGames,public', 'public'],
    ['options=-c%20search_path%3DGames', 'games'],
    ['options=-c%20search_path%3D', 'public'],
    ['', 'Club night'],
  ])('for ?%s is %s, and holds all the tables', async (query, schema) => {
    expect(await start(query)).toEqual([schema, false]);
    expect(await sql('SELECT DISTINCT schemaname FROM pg_stat_user_tables')).toEqual([
      { schemaname: schema },
    ]);
  });

  test('keeps two servers in one database apart, and their notices', async () => {
    const servers = [];
    try {
      for (const name of ['public', 'second', 'second']) {
        servers.push(await new TestServer({ database: at(`schema=${name}`) }).start());
      }
      const [first, second, twin] = servers.map(({ services }) => services);
      await servers[0].guest('Ann');
      expect(await second.database.prisma.player.count()).toBe(0);

      const heard = new Promise((resolve) => twin.bus.on('news', resolve));
      const notify = ({ bus }, key) => sql(`NOTIFY recall_night, '${bus.payload('news', key)}'`);
      await notify(first, 'from the first');
      await notify(second, 'from the second');
      expect(await heard).toBe('from the second');
    } finally {
      for (const server of servers) await server.stop();
    }
  });

  test('stays public for a server of 0.1.0, which ignored ?schema=, at every start', async () => {
    await storeAsFirstRelease();
    expect(await start('schema=games')).toEqual(['public', true]);
    expect(await start('schema=games')).toEqual(['public', true]);
  });

  test('is not one where 0.1.0 made its tables and crashed, if public has its data', async () => {
    await using(openAsItIs(at('schema=games')), (database) => migrate(database, RELEASED));
    await storeAsFirstRelease();
    expect(await start('schema=games')).toEqual(['public', true]);
  });

  test('can be changed by a backup and a restore with the same address', async () => {
    await storeAsFirstRelease();
    const file = join(place.dataDir, 'night.backup');
    writeFileSync(file, await using(openAsItIs(at('schema=games')), backupOf));
    const { databaseUrl } = at('schema=games');
    const { stderr } = await runCommand(['restore', file, '--database-url', databaseUrl]);
    expect(stderr).toMatch(/^Restored .*, schema games\.$/m);
    expect(await start('schema=games')).toEqual(['games', true]);
  });

  test('that the role may not make, or whose tables it may not write, gets one line', async () => {
    const role = new URL(place.databaseUrl).pathname.slice(1);
    await start('schema=games');
    await sql(`CREATE ROLE ${role} LOGIN; GRANT ALL ON SCHEMA games TO ${role};
      GRANT SELECT ON games._prisma_migrations TO ${role}`);
    const failure = (schema) =>
      runCommand([
        '--port',
        '0',
        '--database-url',
        at(`user=${role}&schema=${schema}`).databaseUrl,
      ]);
    expect(await failure('other')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(
        /^error: .*schema other: permission denied for database \w+\.\n$/,
      ),
    });
    expect(await failure('games')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^error: .*permission denied for table \w+\.\n$/),
    });
  });

  test('is not made in a database that cannot hold every name', async () => {
    const name = `${new URL(place.databaseUrl).pathname.slice(1)}_latin`;
    await sql(`CREATE DATABASE ${name} ENCODING LATIN1 TEMPLATE template0`);
    await expect(
      openDatabase({ ...place, databaseUrl: `${place.databaseUrl}_latin` }),
    ).rejects.toThrow('its encoding is LATIN1');
  });
});
