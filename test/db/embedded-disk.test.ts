import { existsSync, readFileSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect } from '@jest/globals';
import { packagePath } from '../../server/src/support/package.ts';
import { until } from '../faults/support/lines.ts';
import { newDatabase, onPostgres } from '../support/database.ts';
import { cardsOf, createDeck, readDeck } from '../support/decks.ts';
import { follow, nextMove, range, seqsUpTo, startedGame } from '../support/following.ts';
import { smallDisk, whyCannotMount } from '../support/mounts.ts';
import { runCommand, ServerProcess } from '../support/process.ts';
import { onlyIf, withEmbedded } from '../support/skip.ts';

const UNHURRIED = { input: { turnSeconds: 0, challengeSeconds: 60 } };

withEmbedded.describe('a server whose calls to the disk are watched', () => {
  let place, server, trace;
  beforeAll(async () => {
    place = await newDatabase();
    trace = join(place.dataDir, 'trace');
    const preload = JSON.stringify(packagePath('test/db/watch-disk.cjs'));
    const env = { DISK_TRACE: trace, NODE_OPTIONS: `--require ${preload}` };
    server = await new ServerProcess(place, undefined, { env }).start();
  });
  afterAll(async () => {
    await server.stop();
    place.remove();
  });
  const calls = () => readFileSync(trace, 'utf8').split('\n').slice(0, -1);

  withEmbedded.test('answers a move only when its log is written and synced', async () => {
    const table = await startedGame(server, UNHURRIED);
    for (let count = 0; count < 10; count++) {
      const before = calls().length;
      table.game = (await nextMove(table.players, table.game)).game;
      const onLog = calls()
        .slice(before)
        .filter((call) => call.includes('pg_wal'));
      expect(onLog.map((call) => call.split(' ')[0]).slice(-2)).toEqual(['write', 'sync']);
    }
  });

  withEmbedded.test(
    'starts a database again that a failed sync crashed, and play goes on',
    async () => {
      const table = await startedGame(server, UNHURRIED);
      const stream = follow(table.first, table.id, 0);
      const heard = await seqsUpTo(stream, table.game.seq);
      writeFileSync(`${trace}.fail`, '');
      for (let count = 0; count < 4; count++) {
        table.game = (await nextMove(table.players, table.game)).game;
      }
      expect(existsSync(`${trace}.fail`)).toBe(false);
      expect(server.command.stderr).toMatch(
        /EIO.*stopped, and will be started again[^]*runs again/,
      );
      heard.push(...(await seqsUpTo(stream, table.game.seq)));
      expect(heard).toEqual(range(1, table.game.seq));
    },
  );

  withEmbedded.test(
    'has synced every table that it wrote by the time that it has stopped',
    async () => {
      const before = calls().length;
      await server.guest('Last');
      expect((await server.stop()).exitCode).toBe(0);
      const onTables = calls()
        .slice(before)
        .filter((call) => /base.\d+.\d+$/.test(call));
      const lastCalls = new Map(onTables.map((call) => call.split(' ').reverse()));
      expect(new Set(lastCalls.values())).toEqual(new Set(['sync']));
    },
  );
});

const obstacle = onPostgres ? null : whyCannotMount(() => smallDisk(1));
const withSmallDisk = obstacle ? onlyIf(false, obstacle) : withEmbedded;

withSmallDisk.describe('on a small disk', () => {
  const FORK = 'mutation ($id: ID!) { deck: forkDeck(deckId: $id) { id } }';
  let disk, server;
  beforeAll(() => (disk = smallDisk(100)));
  afterAll(async () => {
    await server?.stop('SIGKILL');
    disk.unmount();
  });
  const filler = () => join(disk.folder, 'filler');
  const statusOf = async (path) => (await fetch(server.url + path)).status;

  function leaveFree(megabytes) {
    rmSync(filler(), { force: true });
    const { bavail, bsize } = statfsSync(disk.folder);
    writeFileSync(filler(), Buffer.alloc(bavail * bsize - megabytes * 2 ** 20));
  }

  withSmallDisk.test('a first start that does not fit says so in one line', async () => {
    leaveFree(10);
    const { exitCode, stderr } = await runCommand(['--port', '0', '--data-dir', disk.folder]);
    expect([exitCode, stderr]).toEqual([
      1,
      expect.stringMatching(/^error: .*the disk is full\.\n$/),
    ]);
    rmSync(filler());
  });

  withSmallDisk.test(
    'a log that cannot grow gives UNAVAILABLE with the cause, until space is freed',
    async () => {
      server = await new ServerProcess({ dataDir: disk.folder }).start();
      const table = await startedGame(server, UNHURRIED);
      const owner = await server.account();
      const cards = cardsOf(...range(1, 1000).map((n) => `Why ${n}?/${'Hum. '.repeat(20)}${n}`));
      const { id } = await createDeck(owner, { cards });
      const forks = [];
      const forkUntilRefused = async () => {
        for (;;) {
          const { data, errors } = await owner.send(FORK, { id });
          if (errors) return errors[0];
          forks.push(data.deck);
        }
      };
      const diskFull = {
        message: expect.stringMatching(/disk .* is full/),
        extensions: { code: 'UNAVAILABLE' },
      };

      // Room for the tables to grow, and none for another 16 MB of log.
      leaveFree(15);
      expect(await forkUntilRefused()).toMatchObject(diskFull);
      expect(server.command.stderr).toContain('"kind":"disk-full"');
      expect(await forkUntilRefused()).toMatchObject(diskFull);
      expect(await statusOf('/healthz')).toBe(200);

      rmSync(filler());
      await until(async () => (await statusOf('/readyz')) === 200, AbortSignal.timeout(30_000));
      expect((await readDeck(owner, forks.at(-1), 'cardCount')).cardCount).toBe(1000);
      expect((await nextMove(table.players, table.game)).game.seq).toBeGreaterThan(table.game.seq);

      leaveFree(0);
      expect(await forkUntilRefused()).toMatchObject(diskFull);
      const { exitCode, stderr } = await server.stop('SIGTERM');
      expect(exitCode).toBe(0);
      expect(stderr).not.toContain('"level":"error"');
    },
    180_000,
  );
});
