import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { wholeNumber } from '../server/src/cli/options.ts';
import { measureBesideChores } from './beside-chores.ts';
import { type ContenderName, CONTENDERS, type Venue } from './contenders.ts';
import { measureHistory } from './history.ts';
import { measureIdleSockets } from './idle-sockets.ts';
import { measureMoves, type MoveFigures, type Plan } from './moves.ts';
import { rounded, spreadOf } from './numbers.ts';
import { measurePhone } from './phone.ts';
import { DurablePostgres } from './postgres.ts';

const HEADLINE_TABLES = 50;
const ALL_SERVERS = Object.keys(CONTENDERS) as ContenderName[];
const QUICK_SERVERS = ALL_SERVERS.slice(0, 5);
const PARTS = ['moves', 'chores', 'phone', 'sockets', 'history'];
const NO_MOVES = { movesPerSecond: {}, p99Ms: {}, moves: [] };

interface Options {
  readonly quick?: boolean;
  readonly runs: number;
  readonly json?: string;
  readonly parts?: string[];
  readonly servers?: ContenderName[];
  readonly profile?: string;
}

const options = new Command('npm run bench --')
  .option('--quick', `only moves at ${HEADLINE_TABLES} tables, against the peers`)
  .option(
    '--runs <count>',
    'measure moves and chores this often, on new servers',
    wholeNumber(1, 100),
    1,
  )
  .option('--json <file>', 'also write the figures to this file')
  .addOption(new Option('--parts <names...>', 'only these parts').choices(PARTS))
  .addOption(new Option('--servers <names...>', 'only these servers').choices(ALL_SERVERS))
  .option('--profile <folder>', 'write CPU profiles of our own servers there')
  .parse()
  .opts<Options>();

function atHeadline(
  moves: readonly MoveFigures[],
  figure: 'movesPerSecond' | 'p99Ms',
): Record<string, number> {
  const rows = moves.filter(({ tables }) => tables === HEADLINE_TABLES);
  return Object.fromEntries(rows.map((row) => [row.server, row[figure]]));
}

/** How many times our rate is that of a row's server, at the same number of tables. */
function oursTimes(moves: readonly MoveFigures[], row: MoveFigures): number {
  const ours = moves.find(
    ({ server, tables }) => server === 'recall-night' && tables === row.tables,
  );
  return rounded((ours?.movesPerSecond ?? NaN) / row.movesPerSecond, 2);
}

/** Each ratio comes from one run. Several runs, each on new servers, give its median and spread. */
async function measureRuns(venue: Venue): Promise<object> {
  const plan: Plan = {
    names: options.servers ?? (options.quick ? QUICK_SERVERS : ALL_SERVERS),
    tableCounts: options.quick ? [HEADLINE_TABLES] : [1, HEADLINE_TABLES, 500],
    rounds: 3,
  };
  const runs: (MoveFigures & { oursTimes: number })[][] = [];
  while (runs.length < options.runs) {
    const moves = await measureMoves(venue, plan);
    runs.push(moves.map((row) => ({ ...row, oursTimes: oursTimes(moves, row) })));
    console.table(runs.at(-1));
  }
  const headlines = runs.flat().filter(({ tables }) => tables === HEADLINE_TABLES);
  const ratios = Object.fromEntries(
    plan.names.map((name) => [
      name,
      spreadOf(headlines.filter(({ server }) => server === name).map((row) => row.oursTimes)),
    ]),
  );
  if (runs.length > 1) console.table(ratios);
  // These three are of the first run.
  const [moves = []] = runs;
  const headline = {
    movesPerSecond: atHeadline(moves, 'movesPerSecond'),
    p99Ms: atHeadline(moves, 'p99Ms'),
  };
  return { ...headline, moves, runs, oursTimes: ratios };
}

async function measure(venue: Venue): Promise<object> {
  const parts = options.parts ?? (options.quick ? ['moves'] : PARTS);
  const machine = `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, PostgreSQL ${venue.postgres.version}`;
  console.log(machine);
  const moves = parts.includes('moves') ? await measureRuns(venue) : NO_MOVES;
  const besideChores = parts.includes('chores')
    ? await measureBesideChores(venue, options.runs)
    : undefined;
  if (besideChores) console.table(besideChores);
  const phone = parts.includes('phone') ? await measurePhone(venue) : undefined;
  if (phone) console.table(phone);
  const idleSockets = parts.includes('sockets') ? await measureIdleSockets(venue) : undefined;
  if (idleSockets) console.table([idleSockets]);
  const history = parts.includes('history') ? await measureHistory(venue) : undefined;
  if (history) console.table(history);
  return { machine, ...moves, besideChores, phone, idleSockets, history };
}

const postgres = await DurablePostgres.start();
const scratchFolder = mkdtempSync(join(tmpdir(), 'recall-night-bench-'));
const cleanUp = async (): Promise<void> => {
  await postgres.remove();
  rmSync(scratchFolder, { recursive: true, force: true });
};
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => void cleanUp().then(() => process.exit(1)));
try {
  const nodeFlags = options.profile
    ? ['--cpu-prof', `--cpu-prof-dir=${resolve(options.profile)}`]
    : [];
  const figures = await measure({ postgres, scratchFolder, nodeFlags });
  if (options.json) writeFileSync(options.json, `${JSON.stringify(figures, null, 2)}\n`);
} finally {
  await cleanUp();
}
