import { type Contender, type ContenderName, CONTENDERS, type Venue } from './contenders.ts';
import { openTables, type Table } from './load/table.ts';
import { percentile, rounded } from './numbers.ts';

const WARM_UP_MS = 5000;
const TURN_MS = 2500;
/** Lets a server that answers before it has stored a move finish, before the next one's turn. */
const REST_MS = 300;

export interface Plan {
  readonly names: readonly ContenderName[];
  readonly tableCounts: readonly number[];
  readonly rounds: number;
}

export interface MoveFigures {
  readonly server: ContenderName;
  readonly tables: number;
  readonly movesPerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  readonly serverCpuMicros: number;
  readonly postgresCpuMicros: number;
}

interface Entrant extends Contender {
  readonly name: ContenderName;
  tables: readonly Table[];
}

interface Tally {
  readonly entrant: Entrant;
  readonly tableCount: number;
  readonly latencies: number[];
  serverCpuMs: number;
  postgresCpuMs: number;
}

async function playFor(ms: number, tables: readonly Table[], latencies: number[]): Promise<void> {
  const endsAt = performance.now() + ms;
  await Promise.all(tables.map((table) => table.play(endsAt, latencies)));
  await new Promise((resolve) => setTimeout(resolve, REST_MS));
}

async function takeTurn({ postgres }: Venue, tally: Tally): Promise<void> {
  const { servers, tables } = tally.entrant;
  const serverCpuMs = async (): Promise<number> =>
    (await Promise.all(servers.map((server) => server.ask('cpuMs')))).reduce((a, b) => a + b);
  const before = { server: await serverCpuMs(), postgres: postgres.cpuMs() };
  await playFor(TURN_MS, tables.slice(0, tally.tableCount), tally.latencies);
  tally.serverCpuMs += (await serverCpuMs()) - before.server;
  tally.postgresCpuMs += postgres.cpuMs() - before.postgres;
}

function figuresOf(
  { entrant, tableCount, latencies, serverCpuMs, postgresCpuMs }: Tally,
  rounds: number,
): MoveFigures {
  return {
    server: entrant.name,
    tables: tableCount,
    movesPerSecond: Math.round((latencies.length * 1000) / (rounds * TURN_MS)),
    p50Ms: rounded(percentile(latencies, 0.5), 1),
    p99Ms: rounded(percentile(latencies, 0.99), 1),
    serverCpuMicros: Math.round((serverCpuMs * 1000) / latencies.length),
    postgresCpuMicros: Math.round((postgresCpuMs * 1000) / latencies.length),
  };
}

/** The servers, and the numbers of tables, take turns in each round, because speed drifts. */
export async function measureMoves(venue: Venue, plan: Plan): Promise<MoveFigures[]> {
  const entrants: Entrant[] = [];
  try {
    for (const name of plan.names) {
      console.error(`Seating players on ${name}...`);
      const entrant: Entrant = { name, tables: [], ...(await CONTENDERS[name](venue)) };
      entrants.push(entrant);
      entrant.tables = await openTables(Math.max(...plan.tableCounts), entrant.connect);
      await playFor(WARM_UP_MS, entrant.tables, []);
    }
    const tallies = plan.tableCounts.flatMap((tableCount) =>
      entrants.map((entrant): Tally => ({
        entrant,
        tableCount,
        latencies: [],
        serverCpuMs: 0,
        postgresCpuMs: 0,
      })),
    );
    for (let round = 1; round <= plan.rounds; round++) {
      console.error(`Round ${round} of ${plan.rounds}...`);
      for (const tally of tallies) await takeTurn(venue, tally);
    }
    return tallies.map((tally) => figuresOf(tally, plan.rounds));
  } finally {
    for (const { tables, servers } of entrants) {
      await Promise.all(servers.map((server) => server.stop()));
      for (const table of tables) table.close();
    }
  }
}
