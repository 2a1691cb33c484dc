import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { backupOf } from '../support/backups.ts';
import { newDatabase } from '../support/database.ts';
import { runCommand } from '../support/process.ts';
import { TestServer } from '../support/server.ts';
import { withEmbedded } from '../support/skip.ts';

const { openDatabase } = await globalThis.importBuilt('db/open.js');
const { describe, test } = withEmbedded;

function digestOf(folder) {
  const hash = createHash('sha1');
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true })) {
    if (entry.isFile())
      hash.update(entry.name).update(readFileSync(join(entry.parentPath, entry.name)));
  }
  return hash.digest('hex');
}

describe('a damaged data folder', () => {
  let sound,
    backupDir,
    playersFile,
    laterBackup,
    copies = 0;
  beforeAll(async () => {
    sound = await newDatabase();
    backupDir = join(sound.dataDir, "Ann's cloud drive");
    const server = await new TestServer({ database: sound, settings: { backupDir } }).start();
    await server.guest('Ann');
    await server.clock.advance(24 * 60 * 60_000);
    await server.guest('Ben');
    await server.clock.advance(24 * 60 * 60_000);
    const { pool } = server.services.database;
    playersFile = (await pool.query("SELECT pg_relation_filepath('players') AS path")).rows[0].path;
    laterBackup = await backupOf({ pool }, { createdAt: new Date('2029-01-01') });
    await server.stop();
    writeFileSync(join(backupDir, 'recall-night-2030-01-01-00000000.backup'), 'cut off');
  });
  afterAll(() => sound.remove());

  function damagedCopy(damage) {
    const dataDir = join(sound.dataDir, `copy ${++copies}`);
    mkdirSync(dataDir);
    cpSync(join(sound.dataDir, 'database'), join(dataDir, 'database'), { recursive: true });
    damage((name) => join(dataDir, 'database', name));
    return dataDir;
  }

  test.each([
    ['an empty version file', (at) => writeFileSync(at('PG_VERSION'), '')],
    ['no version file', (at) => rmSync(at('PG_VERSION'))],
    ['no log', (at) => rmSync(at('pg_wal/000000010000000000000001'))],
    ['a missing table', (at) => rmSync(at(playersFile))],
    ['a garbled table', (at) => writeFileSync(at(playersFile), Buffer.alloc(8192, 'junk'))],
  ])('with %s is refused, with the newest whole backup named', async (_name, damage) => {
    const dataDir = damagedCopy(damage);
    await expect(openDatabase({ databaseUrl: null, dataDir, backupDir })).rejects.toThrow(
      /is damaged: .* restore .*recall-night-2027-01-1[78]-/,
    );
  });

  test('is left as it is, and the command in the message brings the data back', async () => {
    const dataDir = damagedCopy((at) =>
      writeFileSync(at('global/pg_control'), Buffer.alloc(8192, 7)),
    );
    const digest = digestOf(join(dataDir, 'database'));
    const refused = await runCommand([
      '--port=0',
      '--data-dir',
      dataDir,
      '--backup-dir',
      backupDir,
    ]);
    expect(refused).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/^error: .*\n$/) });

    const whole = readFileSync(join(backupDir, readdirSync(backupDir)[0]));
    const cutOff = join(sound.dataDir, 'cut-off');
    writeFileSync(cutOff, whole.subarray(0, -30));
    expect((await runCommand(['restore', cutOff, '--data-dir', dataDir])).stderr).toMatch(
      /cut off/,
    );
    expect(readdirSync(dataDir).sort()).toEqual(['database', 'lock']);

    const env = { PATH: process.env.PATH };
    execSync(refused.stderr.split('run: ')[1], { env, stdio: 'pipe' });
    const kept = readdirSync(dataDir).find((name) => name.startsWith('database.damaged-'));
    expect(digestOf(join(dataDir, kept))).toBe(digest);
    const database = await openDatabase({ databaseUrl: null, dataDir });
    const { rows } = await database.pool.query('SELECT name FROM players ORDER BY name');
    await database.close();
    expect(rows.map(({ name }) => name)).toEqual(['Ann', 'Ben']);
  });

  test("names its own backup, and not another server's later one, also with no --backup-dir", async () => {
    const dataDir = damagedCopy((at) => rmSync(at('PG_VERSION')));
    const others = join(backupDir, 'recall-night-2029-01-01-0123abcd.backup');
    writeFileSync(others, laterBackup);
    const advice = (settings) =>
      openDatabase({ databaseUrl: null, dataDir, ...settings }).catch(({ message }) => message);
    const withNoNote = await advice({ backupDir });
    cpSync(join(sound.dataDir, 'last-backup'), join(dataDir, 'last-backup'));
    const withNote = [await advice({ backupDir }), await advice()];
    rmSync(others);

    expect(withNoNote).toMatch(/may be another database's, run: .*-0123abcd/);
    for (const message of withNote) expect(message).toMatch(/Z, run: .*-2027-01-1[78]-/);
  });

  test('with no backup says so, and how to go on', async () => {
    const dataDir = damagedCopy((at) => rmSync(at('PG_VERSION')));
    await expect(openDatabase({ databaseUrl: null, dataDir })).rejects.toThrow(
      /There is no backup in .*move the damaged folder away/,
    );
  });
});
