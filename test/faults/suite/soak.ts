import { setTimeout } from 'node:timers/promises';
import { readMetrics } from '../../support/metrics.ts';
import { expectSoon, inSeededOrder, OUTER_FAULTS } from './faults.ts';

export const SOAK_ENV = {
  NODE_OPTIONS: `--import=${new URL('collect-garbage.js', import.meta.url).href}`,
};

const SAMPLE_MS = 20_000;
/** From the middle third of the run to the last. The first is for compiling and filling caches. */
const MAX_GROWTH = 0.03;
const HELD = ['sockets', 'game_subscriptions', 'live_games'];

/** The least of a few readings, as the server goes on making garbage after each collection. */
async function heapMegabytes({ server }) {
  const readings = [];
  while (readings.length < 3) {
    server.command.stdout = '';
    server.command.child.kill('SIGUSR2');
    await server.command.printed(/Collected/);
    readings.push((await readMetrics(server.url)).nodejs_heap_size_used_bytes / 2 ** 20);
  }
  return Math.min(...readings);
}

function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function judge({ records, report }, heaps) {
  const third = Math.floor(heaps.length / 3);
  const [middle, last] = [heaps.slice(-2 * third, -third), heaps.slice(-third)].map(median);
  const finding = `${middle.toFixed(1)} MB in the middle third, and ${last.toFixed(1)} MB in the last`;
  report(`Heap: ${finding}`);
  if (last > middle * (1 + MAX_GROWTH)) records.complain('flat', finding);
}

/** The same two processes throughout, with a fault before each reading: error paths leak too. */
export function soak(run, minutes) {
  const { nodes } = run.cluster;
  const order = inSeededOrder(OUTER_FAULTS, run.random);
  const during = async () => {
    const samples = [];
    const startedAt = performance.now();
    while (samples.length * SAMPLE_MS < minutes * 60_000) {
      await run.inject(order.next().value);
      await setTimeout(
        Math.max(0, startedAt + (samples.length + 1) * SAMPLE_MS - performance.now()),
      );
      samples.push(await Promise.all(nodes.map(heapMegabytes)));
      const heaps = samples.at(-1).map((heap) => `${heap.toFixed(1)} MB`);
      run.report(
        `${(samples.length * SAMPLE_MS) / 1000} s, ${run.records.acknowledged} moves, heaps ${heaps.join(' and ')}`,
      );
    }
    for (const index of nodes.keys())
      judge(
        run,
        samples.map((sample) => sample[index]),
      );
  };
  const holdsNothing = async ({ server }) => {
    const figures = await readMetrics(server.url);
    return HELD.every((name) => figures[`recall_night_${name}`] === 0);
  };
  const afterwards = async () => {
    for (const node of nodes) {
      await expectSoon('sockets and games to leave memory', () => holdsNothing(node)).catch(
        (error) => run.records.complain('flat', error.message),
      );
    }
  };
  return run.play(during, afterwards);
}
