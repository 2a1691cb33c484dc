// A file of its own, as `npm start` builds the dashboard if that is stale.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/lib/steps.js';
import { newDatabase } from '../support/database.ts';
import { databaseFlags } from '../support/process.ts';

let database;
beforeAll(async () => (database = await newDatabase()));
afterAll(() => database.remove());

test('SIGTERM to `npm start` reaches the server, and not just the shell around it', async () => {
  const flags = ['--port', '0', ...databaseFlags(database)];
  const npm = spawn('npm', ['start', '--silent', '--', ...flags], { cwd: ROOT, detached: true });
  try {
    await once(npm.stdout, 'data');
    npm.kill();
    expect(await once(npm, 'exit')).toEqual([0, null]);
  } finally {
    if (npm.exitCode !== 0) process.kill(-npm.pid);
  }
}, 180_000);
