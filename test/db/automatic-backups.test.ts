import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { daysToKeep } from '../../server/src/db/backup/series.ts';
import { packagePath } from '../../server/src/support/package.ts';
import { newAdmin } from '../support/accounts.ts';
import { linesOf } from '../support/backups.ts';
import { ManualClock } from '../support/clock.ts';
import { newDatabase, onPostgres } from '../support/database.ts';
import { makeMove } from '../support/distraction-api.ts';
import { range, startedGame } from '../support/following.ts';
import { TestServer } from '../support/server.ts';
import { withPostgres } from '../support/skip.ts';

const { draftFor } = await globalThis.importBuilt('db/backup/drafts.js');

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const STATUS =
  '{ serverHealth { automaticBackups { folder problem last { file bytes takenAt } } } }';

test('a week of days and a month of weeks are kept, counting only days with a backup', () => {
  const march = range(1, 31).map((day) => `2027-03-${String(day).padStart(2, '0')}`);
  expect([...daysToKeep(['2027-02-28', ...march])].sort()).toEqual(
    [7, 14, 21, 25, 26, 27, 28, 29, 30, 31].map((day) => march[day - 1]),
  );
  const rare = ['2024-12-31', '2025-06-01', '2025-12-31', '2027-03-01'];
  expect([...daysToKeep(rare)].sort()).toEqual(rare);
});

withPostgres.test('PostgreSQL has none unless it is given a folder', async () => {
  const server = await new TestServer().start();
  const { serverHealth } = await (
    await newAdmin(server)
  )
    .request(STATUS)
    .finally(() => server.stop());
  expect(serverHealth.automaticBackups).toBeNull();
});

describe('a server that backs itself up', () => {
  let place, server, folder, admin;
  beforeAll(async () => {
    place = await newDatabase();
    folder = join(place.dataDir, onPostgres ? 'synced/recall-night' : 'backups');
    server = await new TestServer({
      database: place,
      // In the morning by this machine's calendar, which the files' names go by.
      clock: new ManualClock(new Date(2027, 2, 1, 8).getTime()),
      settings: onPostgres ? { backupDir: folder } : {},
    }).start();
  });
  afterAll(async () => {
    await server.stop();
    place.remove();
  });
  const days = () => readdirSync(folder).map((name) => /2027-03-(\d\d)/.exec(name)?.[1] ?? name);
  const status = async () => (await admin.request(STATUS)).serverHealth.automaticBackups;
  const newestText = async () => linesOf(readFileSync((await status()).last.file)).join('\n');
  const pass = (ms) => server.clock.advance(ms);

  test('takes none until somebody has used it, and then shows admins the last', async () => {
    await pass(MINUTE);
    expect(days()).toEqual([]);
    admin = await newAdmin(server);
    expect(await status()).toEqual({ folder, last: null, problem: null });
    await pass(MINUTE);
    expect(days()).toEqual(['01']);
    const file = join(folder, readdirSync(folder)[0]);
    const takenAt = new Date(server.clock.now()).toISOString();
    expect((await status()).last).toEqual({ file, bytes: readFileSync(file).length, takenAt });
    expect(await newestText()).toContain(admin.username);
  });

  test("waits for a game to end, and then brings the day's backup up to date", async () => {
    const { id, players } = await startedGame(server, { input: { turnSeconds: 0 } });
    await pass(HOUR);
    expect(await newestText()).not.toContain(id);
    await makeMove(players[0], id, 'abandonGame');
    await pass(MINUTE);
    expect(await newestText()).toContain(id);
    expect(days()).toEqual(['01']);
  });

  test('takes one as it stops, also with a game left paused', async () => {
    const { id, players } = await startedGame(server);
    await makeMove(players[0], id, 'pauseGame');
    await server.restart();
    expect(await newestText()).toContain(id);
    await makeMove(players[0], id, 'abandonGame');
    await pass(MINUTE);
  });

  test('takes none on a day when nothing changed, also after a restart', async () => {
    const { last } = await status();
    await pass(DAY);
    await server.restart();
    await pass(DAY);
    expect(days()).toEqual(['01']);
    expect((await status()).last).toEqual(last);
  });

  test('takes none when only the record of who is connected has changed', async () => {
    // The last test's look at the status renewed the admin's token, which is a change.
    await pass(11 * MINUTE);
    const { last } = await status();
    const { presenceStore } = server.services.live;
    await presenceStore.enlist('other');
    await presenceStore.renew('other', [{ gameId: 'game', playerId: 'tv', leftAt: null }]);
    await pass(11 * MINUTE);
    expect((await status()).last).toEqual(last);
  });

  test('removes its own old backups, and no other file', async () => {
    const others = ['notes.txt', 'recall-night-2020-01-01-0123abcd.backup'];
    for (const name of others) writeFileSync(join(folder, name), '');
    for (const day of range(4, 15)) {
      await server.guest(`Guest ${day}`);
      await pass(DAY);
    }
    expect(days()).toEqual([...others, '07', '09', '10', '11', '12', '13', '14', '15']);
  });

  test('warns when one fails, until one succeeds', async () => {
    rmSync(folder, { recursive: true });
    writeFileSync(folder, 'in the way');
    await pass(HOUR);
    expect((await status()).problem).toContain(`Cannot use the folder ${folder}`);
    expect(server.logLines.join()).toContain('The automatic backup failed');
    rmSync(folder);
    await pass(HOUR);
    expect((await status()).problem).toBeNull();
    expect(days()).toEqual(['15']);
  });

  test('warns when games leave no break for a day, and goes ahead if that is allowed', async () => {
    const playOn = async (hours) => {
      for (let passed = 0; passed < hours; passed += 13) {
        await startedGame(server, { input: { turnSeconds: 0 } });
        await pass(13 * HOUR);
      }
    };
    await playOn(39);
    expect((await status()).problem).toMatch(/in play for a day.*--backups-during-play/);
    expect(days()).toEqual(['15']);
    await server.restart(() => (server.settings.backupsDuringPlay = true));
    await playOn(39);
    expect((await status()).problem).toBeNull();
    expect(days()).toHaveLength(2);
  });

  test("removes a killed backup's draft at its start, and none that is still being written", async () => {
    const drafts = pathToFileURL(packagePath('server/dist/db/backup/drafts.js'));
    const killed = `
      const { draftFor } = await import(${JSON.stringify(drafts)});
      (await import('node:fs')).writeFileSync(draftFor(process.argv[1]), 'half');
      process.kill(process.pid, 'SIGKILL');`;
    const partials = () => readdirSync(folder).filter((name) => name.endsWith('.partial'));
    const staying = [
      basename(draftFor('running.backup')),
      `elsewhere.backup.00000000-1-${'a'.repeat(20)}.partial`,
      'film.mp4.partial',
    ];
    const stale = `night.backup.${'b'.repeat(20)}.partial`;
    await server.restart(() => {
      spawnSync(process.execPath, ['--input-type=module', '-e', killed, join(folder, 'killed')]);
      for (const name of [...staying, stale]) writeFileSync(join(folder, name), 'half');
      for (const name of ['film.mp4.partial', stale]) utimesSync(join(folder, name), 0, 0);
      expect(partials()).toHaveLength(5);
    });
    await status();
    expect(partials().sort()).toEqual(staying.sort());
  });
});
