import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/lib/steps.js';
import { newDatabase } from '../support/database.ts';
import { onlyIf } from '../support/skip.ts';

const inCheckout = onlyIf(existsSync(join(ROOT, '.git')), 'This is no git checkout.');

inCheckout.test.each([
  'bin/recall-night.js',
  '.ci/run',
  'Dockerfile',
  'prisma/migrations/20261225000000_core/migration.sql',
])('a clone with autocrlf=true gives %s no CR', (path) => {
  const checkOut = ['-c', 'core.autocrlf=true', 'cat-file', '--filters', `HEAD:${path}`];
  expect(execFileSync('git', checkOut, { cwd: ROOT, encoding: 'utf8' })).not.toContain('\r');
});

test('`npm run game-night` lets other devices in with no flag, and tells of one that npm kept', async () => {
  const database = await newDatabase();
  const env = {
    ...process.env,
    RECALL_NIGHT_PORT: '0',
    RECALL_NIGHT_DATA_DIR: database.dataDir,
    DATABASE_URL: database.databaseUrl ?? '',
  };
  const npm = spawn('npm', ['run', 'game-night', '--silent', '--port=1'], { cwd: ROOT, env });
  const ended = once(npm, 'close');
  let printed = '';
  try {
    const port = await new Promise((resolve, reject) => {
      const read = (text) => {
        const match = /GraphQL +\S+:(\d+)\//.exec((printed += text));
        if (match) resolve(match[1]);
      };
      [npm.stdout, npm.stderr].forEach((stream) => stream.on('data', read));
      void ended.then(() => reject(new Error(printed)));
    });
    // A server that is bound to 127.0.0.1 alone does not answer here.
    expect((await fetch(`http://127.0.0.2:${port}/healthz`)).status).toBe(200);
    expect(printed).toContain('npm kept --port for itself');
  } finally {
    npm.kill();
    await ended;
    database.remove();
  }
}, 180_000);
