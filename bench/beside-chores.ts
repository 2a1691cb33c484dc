import { type ChildProcess, fork } from 'node:child_process';
import type { Venue } from './contenders.ts';
import { connectToRecallNight } from './load/recall-night.ts';
import { openTables, type Table } from './load/table.ts';
import { median, percentile, rounded } from './numbers.ts';
import { ServerProcess } from './server-process.ts';

const TABLES = 50;
const WARM_UP_MS = 3000;
const ROUNDS = 2;
const TURN_MS = 15_000;

function answerOf(worker: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    worker.once('message', resolve).once('exit', () => reject(new Error('A chore failed.')));
  });
}

async function playAtHumanPace(tables: readonly Table[], latencies: number[]): Promise<void> {
  const endsAt = performance.now() + TURN_MS;
  await Promise.all(tables.map((table) => table.playAtHumanPace(endsAt, latencies)));
}

async function takeTurns(tables: readonly Table[], worker: ChildProcess): Promise<object> {
  const [alone, beside] = [[] as number[], [] as number[]];
  let chores = 0;
  for (let round = 0; round < ROUNDS; round++) {
    await playAtHumanPace(tables, alone);
    worker.send(TURN_MS);
    const [done] = await Promise.all([answerOf(worker), playAtHumanPace(tables, beside)]);
    chores += done;
  }
  const [aloneP99, besideP99] = [percentile(alone, 0.99), percentile(beside, 0.99)];
  return {
    chores,
    moves: beside.length,
    aloneP50Ms: rounded(median(alone), 1),
    besideP50Ms: rounded(median(beside), 1),
    aloneP99Ms: rounded(aloneP99, 1),
    besideP99Ms: rounded(besideP99, 1),
    slowestMs: rounded(percentile(beside, 1), 0),
    p99Times: rounded(besideP99 / aloneP99, 1),
  };
}

async function measureRun({ postgres, nodeFlags }: Venue): Promise<object> {
  const flags = ['--database-url', await postgres.newDatabase()];
  const server = await ServerProcess.recallNight(flags, nodeFlags);
  const worker = fork(new URL('chores.ts', import.meta.url), [server.url]);
  let tables: Table[] = [];
  try {
    await answerOf(worker);
    tables = await openTables(TABLES, connectToRecallNight([server.url], 'socket'));
    await Promise.all(tables.map((table) => table.play(performance.now() + WARM_UP_MS, [])));
    return await takeTurns(tables, worker);
  } finally {
    worker.kill();
    for (const table of tables) table.close();
    await server.stop();
  }
}

/** Tables play at a human pace, in turns alone and beside one import, export or correction after another. */
export async function measureBesideChores(venue: Venue, runs: number): Promise<object[]> {
  const rows: object[] = [];
  while (rows.length < runs) rows.push(await measureRun(venue));
  return rows;
}
