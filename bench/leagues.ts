import { cpus } from 'node:os';
import { seededRandom } from '../test/support/random.ts';
import { countStatements } from './league-statements.ts';
import { post } from './load/graphql.ts';
import { connectToRecallNight } from './load/recall-night.ts';
import { Table } from './load/table.ts';
import { percentile, rounded } from './numbers.ts';
import { DurablePostgres } from './postgres.ts';
import { ServerProcess } from './server-process.ts';

const MEMBERS = 100;
const SIZES = [
  { results: 1000, titles: 20 },
  { results: 10_000, titles: 200 },
];
const REFEREED = ['Distraction', 'No Pass'];
const TABLES_A_NIGHT = 20;
const WARM_UP_SAMPLES = 200;
const READ_SAMPLES = 300;
const VOID_SAMPLES = 9;
const PLAY_MS = 4000;

const TRIVIAL = '{ result: viewer { id } }';
const ofLeague = (fields: string): string =>
  `query ($id: ID!) { result: league(id: $id) { ${fields} } }`;
const STANDINGS = 'standings { rank member { id name } played wins points }';
const RATINGS = 'members { titles(first: 100) { rating { mu } } }';
const ONE_RATING = 'members { rating(kind: DISTRACTION) { mu } }';
const PAGE = `${STANDINGS} ${RATINGS} members { player { name } } titles { name resultCount }
  results { nodes { playedAt title places { place team member { name } } } } log { nodes { action by { name } } }`;

interface League {
  readonly id: string;
  readonly results: number;
  readonly oldestId: string;
}

/** The benchmark's organiser. */
class Organiser {
  private constructor(
    private readonly url: string,
    readonly token: string,
  ) {}

  static async signUp(url: string): Promise<Organiser> {
    const query =
      'mutation { result: signUp(username: "Member 0", password: "only for a benchmark") { token } }';
    return new Organiser(url, (await post<{ token: string }>(url, null, query)).token);
  }

  send<Result>(query: string, variables?: object): Promise<Result> {
    return post<Result>(this.url, this.token, query, variables);
  }

  async time(query: string, variables?: object): Promise<number> {
    const startedAt = performance.now();
    await this.send(query, variables);
    return performance.now() - startedAt;
  }

  async makeLeague({ results, titles }: { results: number; titles: number }): Promise<League> {
    const { id } = await this.send<{ id: string }>(
      'mutation { result: createLeague(name: "Bench") { id } }',
    );
    const file = {
      name: 'results.csv',
      base64: Buffer.from(historyOf(results, titles)).toString('base64'),
    };
    await this.send(
      'mutation ($input: ImportResultsInput!) { result: importResults(input: $input) { notes } }',
      { input: { leagueId: id, file } },
    );
    const oldest = await this.send<{ id: string }>(
      `mutation ($id: ID!, $places: [PlaceInput!]!) { result: recordResult(input: {
        leagueId: $id, kind: DISTRACTION, playedAt: "1999-01-01T20:00:00Z", places: $places }) { id } }`,
      { id, places: await this.twoPlaces(id) },
    );
    const held = await this.send<{ resultCount: number; titles: object[] }>(
      ofLeague('resultCount titles { name }'),
      { id },
    );
    if (held.resultCount !== results || held.titles.length !== titles)
      throw new Error(`The league has ${held.resultCount} results in ${held.titles.length} games.`);
    return { id, results, oldestId: oldest.id };
  }

  /** From the request until standings and that game's ratings have been read again. It then undoes it. */
  async timeVoid({ id, oldestId }: League): Promise<number> {
    const ms =
      (await this.time('mutation ($id: ID!) { result: voidResult(id: $id) { id } }', {
        id: oldestId,
      })) + (await this.time(ofLeague(`${STANDINGS} ${ONE_RATING}`), { id }));
    await this.send('mutation ($id: ID!) { result: restoreResult(id: $id) { id } }', {
      id: oldestId,
    });
    return ms;
  }

  private async twoPlaces(id: string): Promise<object[]> {
    const { members } = await this.send<{ members: { id: string }[] }>(ofLeague('members { id }'), {
      id,
    });
    if (members.length !== MEMBERS) throw new Error(`The league has ${members.length} members.`);
    return members.slice(0, 2).map((member, index) => ({ memberId: member.id, place: index + 1 }));
  }
}

/** A player's place, team, score and outcome. The games take turns at four ways to be played. */
function finishOf(title: number, ahead: number, isWon: boolean): string {
  if (title < REFEREED.length || title % 4 === 0) return `${ahead + 1},,,`;
  if (title % 4 === 1) return `${ahead + 1},,${90 - ahead},`;
  if (title % 4 === 2) return ahead % 2 ? '2,Blue,,' : '1,Red,,';
  return `1,,,${isWon ? 'won' : 'lost'}`;
}

/** One result short of `results`: weekly nights of tables of 3 to 6. */
function historyOf(results: number, titles: number): string {
  const random = seededRandom(results);
  const rows = ['date,table,game,name,place,team,score,outcome'];
  for (let index = 1; index < results; index++) {
    const date = new Date(Date.UTC(2000, 0, 1 + 7 * Math.floor(index / TABLES_A_NIGHT)))
      .toISOString()
      .slice(0, 10);
    const title = index % titles;
    const occasion = `${date},${1 + (index % TABLES_A_NIGHT)},${REFEREED[title] ?? `Game ${title}`}`;
    const players = new Set<number>();
    for (const size = 3 + random(4); players.size < size;) players.add(random(MEMBERS));
    const isWon = random(2) === 0;
    for (const [ahead, player] of [...players].entries())
      rows.push(`${occasion},Member ${player},${finishOf(title, ahead, isWon)}`);
  }
  return rows.join('\n');
}

const median = (samples: readonly number[]): number => percentile(samples, 0.5);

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
