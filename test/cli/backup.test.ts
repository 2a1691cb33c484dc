import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { contentsOf } from '../support/backups.ts';
import { newDatabase } from '../support/database.ts';
import { databaseFlags, runCommand } from '../support/process.ts';
import { stageNight } from '../support/sample-night.ts';
import { TestServer } from '../support/server.ts';

// With TEST_DATABASE=postgres the middle one is PostgreSQL, and of another major version.
let first, middle, last;
let server;
let night;
const pathOf = (name) => join(first.dataDir, name);
const run = (command, name, place) => runCommand([command, pathOf(name), ...databaseFlags(place)]);
const refusal = (pattern) => ({ exitCode: 1, stdout: '', stderr: expect.stringMatching(pattern) });

beforeAll(async () => {
  first = await newDatabase({ embedded: true });
  middle = await newDatabase();
  last = await newDatabase({ embedded: true });
  server = await new TestServer({ database: first }).start();
  night = await stageNight(server);
}, 120_000);
afterAll(async () => {
  await server.stop();
  for (const place of [first, middle, last]) place.remove();
});

test('a backup of an embedded database that is in use points to the dashboard', async () => {
  expect(await run('backup', 'busy', first)).toEqual(refusal(/^error: .*in use.*dashboard\.\n$/));
  expect(existsSync(pathOf('busy'))).toBe(false);
});

test('neither command makes a data folder for a wrong path or file', async () => {
  const nowhere = { dataDir: pathOf('nowhere') };
  writeFileSync(pathOf('notes'), 'Buy crisps');
  expect(await run('backup', 'notes', nowhere)).toEqual(refusal(/^error: There is no database/));
  expect(await run('restore', 'notes', nowhere)).toEqual(refusal(/not a Recall Night backup/));
  expect(await run('restore', 'missing', nowhere)).toEqual(refusal(/no such file/));
  expect(existsSync(nowhere.dataDir)).toBe(false);
  expect(readFileSync(pathOf('notes'), 'utf8')).toBe('Buy crisps');
});

test('games in mid-play, decks and a league go to another database and back, row for row', async () => {
  const before = await contentsOf(server.services.database);
  await server.restart(async () => {
    for (const step of [
      ['backup', 'out', first],
      ['restore', 'out', middle],
      ['backup', 'back', middle],
      ['restore', 'back', last],
    ]) {
      const stderr = expect.stringMatching(/100% \(\d+ of \d+ rows\)\n(Saved|Restored) \d+ rows/);
      expect(await run(...step)).toEqual({ exitCode: 0, stdout: '', stderr });
    }
    server.database = last;
  });
  expect(await contentsOf(server.services.database)).toEqual(before);

  expect(await night.finish()).toEqual([0, 1]);
  expect(await night.league.read('resultCount')).toEqual({ resultCount: 5 });
}, 180_000);
