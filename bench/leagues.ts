import { cpus } from 'node:os';
import { countStatements } from './league-statements.ts';
import { connectToRecallNight } from './load/recall-night.ts';
import { Table } from './load/table.ts';
import { median, percentile, rounded } from './numbers.ts';
import { type League, ofLeague, Organiser, STANDINGS } from './organiser.ts';
import { DurablePostgres } from './postgres.ts';
import { ServerProcess } from './server-process.ts';

const SIZES = [
  { results: 1000, titles: 20 },
  { results: 10_000, titles: 200 },
];
const WARM_UP_SAMPLES = 200;
const READ_SAMPLES = 300;
const VOID_SAMPLES = 9;
const PLAY_MS = 4000;

const TRIVIAL = '{ result: viewer { id } }';
const RATINGS = 'members { titles(first: 100) { rating { mu } } }';
const PAGE = `${STANDINGS} ${RATINGS} members { player { name } } titles { name resultCount }
  results { nodes { playedAt title places { place team member { name } } } } log { nodes { action by { name } } }`;

/** The sizes, and the trivial query, take turns, so that a busy machine slows all alike. */
async function measureSizes(organiser: Organiser, leagues: readonly League[]): Promise<object[]> {
  const all = leagues.map((league) => ({
    league,
    trivial: [] as number[],
    standings: [] as number[],
    voids: [] as number[],
  }));
  for (let sample = 0; sample < WARM_UP_SAMPLES + READ_SAMPLES; sample++) {
    for (const { league, trivial, standings } of all) {
      trivial.push(await organiser.time(TRIVIAL));
      standings.push(await organiser.time(ofLeague(STANDINGS), { id: league.id }));
    }
  }
  for (let sample = 0; sample < VOID_SAMPLES; sample++) {
    for (const { league, voids } of all) voids.push(await organiser.timeVoid(league));
  }
  return all.map(({ league, trivial, standings, voids }) => {
    const [trivialMs = NaN, standingsMs = NaN] = [trivial, standings].map((times) =>
      median(times.slice(WARM_UP_SAMPLES)),
    );
    return {
      results: league.results,
      trivialMs: rounded(trivialMs, 2),
      standingsMs: rounded(standingsMs, 2),
      timesTrivial: rounded(standingsMs / trivialMs, 1),
      voidMs: rounded(median(voids), 0),
      voidMsPer1000: rounded((1000 * median(voids)) / league.results, 1),
    };
  });
}

/** The server's own CPU time, which other work on the machine disturbs far less than the clock. */
async function measureCpu(
  server: ServerProcess,
  organiser: Organiser,
  league: League,
): Promise<object> {
  const cpuMsOf = async (times: number, work: () => Promise<unknown>): Promise<number> => {
    const before = await server.ask('cpuMs');
    for (let done = 0; done < times; done++) await work();
    return ((await server.ask('cpuMs')) - before) / times;
  };
  const voidMs = await cpuMsOf(VOID_SAMPLES, () => organiser.timeVoid(league));
  const trivialMs = await cpuMsOf(READ_SAMPLES, () => organiser.send(TRIVIAL));
  const standingsMs = await cpuMsOf(READ_SAMPLES, () =>
    organiser.send(ofLeague(STANDINGS), { id: league.id }),
  );
  return {
    results: league.results,
    trivialCpuMs: rounded(trivialMs, 2),
    standingsCpuMs: rounded(standingsMs, 2),
    timesTrivial: rounded(standingsMs / trivialMs, 1),
    voidAndRestoreCpuMs: rounded(voidMs, 0),
  };
}

/** One table plays flat out, alone and then beside one recomputation after another. */
async function measurePlay(url: string, recompute: () => Promise<number>): Promise<object[]> {
  const table = await Table.open(connectToRecallNight([url], 'socket'));
  await table.play(performance.now() + PLAY_MS, []);
  const rows = [];
  for (const isRecomputing of [false, true]) {
    const latencies: number[] = [];
    const endsAt = performance.now() + PLAY_MS;
    const playing = table.play(endsAt, latencies);
    let recomputations = 0;
    for (; isRecomputing && performance.now() < endsAt; recomputations++) await recompute();
    await playing;
    const [medianMs, p99Ms, slowestMs] = [0.5, 0.99, 1].map((share) =>
      rounded(percentile(latencies, share), 1),
    );
    rows.push({ recomputations, moves: latencies.length, medianMs, p99Ms, slowestMs });
  }
  table.close();
  return rows;
}

const postgres = await DurablePostgres.start();
let server: ServerProcess | undefined;
try {
  console.log(
    `${cpus().length} x ${cpus()[0]?.model}, Node ${process.versions.node}, PostgreSQL ${postgres.version}`,
  );
  const databaseUrl = await postgres.newDatabase();
  server = await ServerProcess.recallNight([
    '--database-url',
    databaseUrl,
    '--rate-limit-multiplier',
    '1000',
  ]);
  const organiser = await Organiser.signUp(server.url);
  const leagues: League[] = [];
  for (const size of SIZES) leagues.push(await organiser.makeLeague(size));
  console.table(await measureSizes(organiser, leagues));
  const cpuTimes = [];
  for (const league of leagues) cpuTimes.push(await measureCpu(server, organiser, league));
  console.table(cpuTimes);

  const statements = [];
  for (const { id, results } of leagues) {
    statements.push({
      results,
      ...(await countStatements(databaseUrl, organiser.token, ofLeague(PAGE), { id })),
    });
  }
  console.table(statements);
  const [largest] = leagues.slice(-1);
  if (largest) console.table(await measurePlay(server.url, () => organiser.timeVoid(largest)));
} finally {
  await server?.stop();
  await postgres.remove();
}
