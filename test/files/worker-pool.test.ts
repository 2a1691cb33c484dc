import { getPriority } from 'node:os';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { EXPORT_DECK } from '../../server/src/decks/export.ts';
import { WorkerPool as PoolFromSource } from '../../server/src/files/workers/pool.ts';
import { lowerPriority } from '../../server/src/files/workers/priority.ts';
import { ManualClock } from '../support/clock.ts';

const { WorkerPool } = await globalThis.importBuilt('files/workers/pool.js');
const JOB = { moduleUrl: new URL('jobs/sample-jobs.js', import.meta.url).href, index: 0 };

let clock, pool;
const run = (what, owner = 'Ada') => pool.run(owner, JOB, what);
const failure = (running) => running.then(null, (error) => error);

beforeEach(() => (pool = new WorkerPool((clock = new ManualClock()), 1)));
afterEach(() => pool.close());

test('a thread starts for the first job, serves the next, and ends when idle', async () => {
  expect(pool.threadCount).toBe(0);
  const [first, second] = await Promise.all([run('work'), run('work')]);
  expect([second, pool.threadCount]).toEqual([first, 1]);
  await clock.advance(10_000);
  expect(pool.threadCount).toBe(0);
  expect(await run('work')).toBeGreaterThan(first);
});

test.each([
  ['refuse', { code: 'BAD_USER_INPUT', message: 'That will not do.', details: { field: 'file' } }],
  ['throw', { name: 'TypeError', message: 'A bug' }],
  ['exit', { message: 'A worker ended with code 3.' }],
  ['fill', { code: 'LIMIT_EXCEEDED', message: expect.stringContaining('192 MB of memory') }],
])('a job that fails (%s) says why, and the one behind it is done', async (what, error) => {
  const [failed, behind] = await Promise.all([failure(run(what)), run('work')]);
  expect(failed).toMatchObject(error);
  expect(behind).toBeGreaterThan(0);
});

test('a full queue refuses at once, and a job that never ends is stopped', async () => {
  const hanging = failure(run('hang'));
  const waiting = Array.from({ length: 7 }, () => run('work'));
  expect((await failure(run('work'))).message).toContain('You have 8 files');
  waiting.push(...Array.from({ length: 24 }, (_, owner) => run('work', `Guest ${owner}`)));
  expect(await failure(run('work', 'Ben'))).toMatchObject({
    code: 'RATE_LIMITED',
    details: { retryAfterMs: 2000 },
  });
  await clock.advance(60_000);
  expect((await hanging).message).toContain('over 60 seconds');
  expect(new Set(await Promise.all(waiting)).size).toBe(1);
});

test('on Linux a job gives way to the server, but not so far that a busy one starves it', async () => {
  const own = getPriority();
  const wanted = process.platform === 'linux' ? Math.min(own + 10, 19) : own;
  expect([await run('priority'), getPriority()]).toEqual([wanted, own]);
});

test('a worker goes on where it may not change its priority', () => {
  const forbidden = () => {
    throw new Error('EPERM');
  };
  expect(() => lowerPriority(forbidden)).not.toThrow();
});

test('the pool works from source too', async () => {
  pool = new PoolFromSource(clock);
  const cards = [{ blue: 'Why?', purple: null }];
  const file = await pool.run('Ada', EXPORT_DECK, { name: 'D', description: '' }, cards, 'CSV');
  expect(Buffer.from(file.base64, 'base64').toString()).toBe('\uFEFFblue,purple\r\nWhy?,\r\n');
});
