import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { freePort } from '../../scripts/lib/postgres.js';
import { newDatabase } from '../support/database.ts';
import { Command, databaseFlags, runCommand, ServerProcess } from '../support/process.ts';
import { withEmbedded } from '../support/skip.ts';

const { openDatabase } = await globalThis.importBuilt('db/open.js');

let database;
beforeAll(async () => (database = await newDatabase()));
afterAll(() => database.remove());

async function expectOneLine(args, pattern, env) {
  const { exitCode, stdout, stderr } = await runCommand(args, env);
  expect({ exitCode, stdout, lines: stderr.trimEnd().split('\n') }).toEqual({
    exitCode: 1,
    stdout: '',
    lines: [expect.stringMatching(pattern)],
  });
  return stderr;
}

test('it takes its settings from the environment, binds loopback, says where all is, and stops cleanly', async () => {
  const port = await freePort();
  const command = new Command([], {
    RECALL_NIGHT_PORT: String(port),
    RECALL_NIGHT_DATA_DIR: database.dataDir,
    RECALL_NIGHT_NO_RATE_LIMIT: 'true',
    DATABASE_URL: database.databaseUrl ?? '',
  });
  try {
    const [, data] = await command.printed(/Data +(.*)\n/);
    expect(data).toContain(database.databaseUrl?.split('@')[1] ?? database.dataDir);
    expect(command.stdout).toContain(`http://127.0.0.1:${port}/graphql`);
    expect(command.stdout).toContain(`ws://127.0.0.1:${port}/graphql`);
    for (const path of ['healthz', 'readyz']) {
      expect((await fetch(`http://127.0.0.1:${port}/${path}`)).status).toBe(200);
    }
  } finally {
    await command.stop();
  }
  const { exitCode, stderr } = await command.ended;
  expect(exitCode).toBe(0);
  const logged = stderr
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).msg);
  expect(logged).toEqual(['Ready', 'Stopping']);
});

test('a port in use gets one line, and no data folder is made', async () => {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const { port } = holder.address();
  const dataDir = join(database.dataDir, 'untouched');
  try {
    await expectOneLine(
      ['--port', port, '--data-dir', dataDir],
      new RegExp(`Port ${port} is already in use`),
    );
  } finally {
    holder.close();
  }
  expect(existsSync(dataDir)).toBe(false);
});

test('data from a newer release gets one line, and stays as it is', async () => {
  const newer = await newDatabase();
  const opened = await openDatabase(newer);
  await opened.pool.query(
    "INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at) VALUES ('x', 'x', '29990101000000_later', now())",
  );
  await opened.close();
  await expectOneLine(
    ['--port', '0', ...databaseFlags(newer)],
    /newer release.*29990101000000_later/,
  );
  await expect(openDatabase(newer)).rejects.toThrow('29990101000000_later');
  newer.remove();
});

withEmbedded.describe('with no PostgreSQL', () => {
  test.each([
    [['--port', 'eighty'], {}, /--port.*whole number/],
    [[], { RECALL_NIGHT_PORT: '70000' }, /RECALL_NIGHT_PORT.*whole number/],
    [
      [],
      { RECALL_NIGHT_NO_RATE_LIMIT: 'perhaps' },
      /RECALL_NIGHT_NO_RATE_LIMIT must be true or false/,
    ],
    [['--public-url', 'example.org/games'], {}, /--public-url/],
    [['--prot', '1'], {}, /unknown option '--prot'/],
    [['--port', '0'], { DATABASE_URL: 'mysql://x' }, /must look like postgres:/],
  ])('the bad setting %j %j gets one line', async (args, env, pattern) => {
    await expectOneLine([...args, '--data-dir', database.dataDir], pattern, env);
  });

  test('a database that cannot be reached gets one line, without its password', async () => {
    const DATABASE_URL = `postgres://me:hunter2@127.0.0.1:${await freePort()}/games`;
    const line = await expectOneLine(['--port', '0'], /Cannot use the database.*ECONNREFUSED/, {
      DATABASE_URL,
    });
    expect(line).not.toContain('hunter2');
  });

  test('a data folder that a running server holds gets one line, and that server goes on', async () => {
    const holder = await new ServerProcess(database).start();
    try {
      await expectOneLine(['--port', '0', ...databaseFlags(database)], /in use by a running/);
      expect((await holder.guest('Ann')).name).toBe('Ann');
    } finally {
      await holder.stop();
    }
  });

  test("a newer Postgres version's folder gets one line, and is not opened", async () => {
    const newer = await newDatabase();
    const folder = join(newer.dataDir, 'database');
    writeFileSync(join(folder, 'PG_VERSION'), '99\n');
    const contents = () => [readdirSync(folder), readFileSync(join(folder, 'global/pg_control'))];
    const before = contents();
    await expectOneLine(['--port', '0', ...databaseFlags(newer)], /newer release/);
    expect(contents()).toEqual(before);
    newer.remove();
  });
});
