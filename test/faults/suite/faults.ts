import { setTimeout } from 'node:timers/promises';
import { Client } from '../../support/client.ts';
import { answersCommit, until } from '../support/lines.ts';

/** Far above what is usual, as the suite must hold on a busy machine. */
const PATIENCE_MS = 30_000;
const REPLIES_TO_DROP = 5;

/** Waits for something that the service owes, and ends the run if it does not come. */
export async function expectSoon(what, isSo) {
  await until(isSo, AbortSignal.timeout(PATIENCE_MS)).catch((error) => {
    throw error.name === 'AbortError' ? new Error(`Waited in vain for ${what}.`) : error;
  });
}

export function movesGoOn({ records }, count) {
  const target = records.acknowledged + count;
  return expectSoon('moves to go on', () => records.acknowledged >= target);
}

function anyNode({ cluster, random }) {
  return cluster.nodes[random(cluster.nodes.length)];
}

/** The database is gone when this is called, and `bringBack` returns it. */
async function outage({ cluster, records, random }, bringBack) {
  const asking = cluster.nodes.map(async (node) => {
    const [isReady, refusal] = await Promise.all([
      node.isReady(),
      new Client(node.server.url).refusal('{ game(id: "any") { id } }'),
    ]);
    if (isReady) records.complain('prompt', '/readyz passed with no database.');
    if (refusal?.code !== 'UNAVAILABLE')
      records.complain('prompt', `A query gave ${refusal?.code}.`);
  });
  let isAnswered = false;
  const answers = Promise.all(asking).finally(() => (isAnswered = true));
  await Promise.all([answers, expectSoon('an answer with no database', () => isAnswered)]);
  await setTimeout(random(1000));
  await bringBack();
  const backAt = performance.now();
  for (const node of cluster.nodes) await expectSoon('/readyz to pass again', () => node.isReady());
  records.slowestRecoveryMs = Math.max(records.slowestRecoveryMs, performance.now() - backAt);
}

async function dropReplies(line, isWanted) {
  let left = REPLIES_TO_DROP;
  line.onReply = (bytes) => (isWanted(bytes) && left-- > 0 ? null : bytes);
  await expectSoon('replies to drop', () => left <= 0);
}

/** Faults that leave the processes running. Each mends what it broke before it resolves. */
export const OUTER_FAULTS = {
  async 'crash-postgres'(run) {
    const { postgres } = run.cluster;
    await postgres.stop('immediate');
    await outage(run, postgres.start);
  },

  async 'restart-postgres'(run) {
    const { postgres } = run.cluster;
    await postgres.stop('fast');
    await outage(run, postgres.start);
  },

  async 'hang-postgres'(run) {
    const lines = run.cluster.nodes.flatMap(({ line, listenLine }) => [line, listenLine]);
    for (const line of lines) line.hang();
    await outage(run, () => lines.forEach((line) => line.comeBack()));
  },

  async 'cut-listen'(run) {
    const { listenLine } = anyNode(run);
    listenLine.goDown();
    await movesGoOn(run, 40);
    listenLine.comeBack();
  },

  'drop-replies-to-clients': (run) =>
    dropReplies(anyNode(run).front, (bytes) => bytes.includes('{"reply":{"game"')),

  'drop-replies-to-commits': (run) => dropReplies(anyNode(run).line, answersCommit),
};

export const FAULTS = {
  ...OUTER_FAULTS,

  async 'kill-instance'(run) {
    const node = anyNode(run);
    await node.stop('SIGKILL');
    await movesGoOn(run, 10);
    await node.server.start();
  },

  async 'rolling-restart'({ cluster }) {
    for (const node of cluster.nodes) {
      await node.stop('SIGTERM');
      await node.server.start();
    }
  },
};

/** The names without end, shuffled, with each coming once before any comes again. */
export function* inSeededOrder(faults, random) {
  for (;;) {
    const names = Object.keys(faults);
    while (names.length > 0) yield* names.splice(random(names.length), 1);
  }
}
