import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Command, Option } from 'commander';
import { type ContenderName, CONTENDERS, type Venue } from './contenders.ts';
import { measureHistory } from './history.ts';
import { measureIdleSockets } from './idle-sockets.ts';
import { measureMoves, type MoveFigures, type Plan } from './moves.ts';
import { rounded } from './numbers.ts';
import { DurablePostgres } from './postgres.ts';

const HEADLINE_TABLES = 50;
const ALL_SERVERS = Object.keys(CONTENDERS) as ContenderName[];
const QUICK_SERVERS = ALL_SERVERS.slice(0, 4);
const PARTS = ['moves', 'sockets', 'history'];

interface Options {
  readonly quick?: boolean;
  readonly json?: string;
  readonly parts?: string[];
  readonly servers?: ContenderName[];
  readonly profile?: string;
}

const options = new Command('npm run bench --')
  .option('--quick', `only moves at ${HEADLINE_TABLES} tables, against the three peers`)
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

function printMoves(moves: readonly MoveFigures[]): void {
  const ourRate = (tables: number): number =>
    moves.find((row) => row.server === 'recall-night' && row.tables === tables)?.movesPerSecond ??
    NaN;
  console.table(
    moves.map((row) => ({
      ...row,
      oursTimes: rounded(ourRate(row.tables) / row.movesPerSecond, 2),
    })),
  );
}

async function measure(venue: Venue): Promise<object> {
  const parts = options.parts ?? (options.quick ? ['moves'] : PARTS);
  const plan: Plan = {
    names: options.servers ?? (options.quick ? QUICK_SERVERS : ALL_SERVERS),
    tableCounts: options.quick ? [HEADLINE_TABLES] : [1, HEADLINE_TABLES, 500],
    rounds: 3,
  };
  const machine = `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, PostgreSQL ${venue.postgres.version}`;
  console.log(machine);
  const moves = parts.includes('moves') ? await measureMoves(venue, plan) : [];
  if (moves.length > 0) printMoves(moves);
  const idleSockets = parts.includes('sockets') ? await measureIdleSockets(venue) : undefined;
  if (idleSockets) console.table([idleSockets]);
  const history = parts.includes('history') ? await measureHistory(venue) : undefined;
  if (history) console.table(history);
  const headline = {
    movesPerSecond: atHeadline(moves, 'movesPerSecond'),
    p99Ms: atHeadline(moves, 'p99Ms'),
  };
  return { machine, ...headline, moves, idleSockets, history };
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
