import { upload } from '../test/support/large-data.ts';
import { seededRandom } from '../test/support/random.ts';
import { post } from './load/graphql.ts';

const MEMBERS = 100;
const REFEREED = ['Distraction', 'No Pass'];
const TABLES_A_NIGHT = 20;

export const ofLeague = (fields: string): string =>
  `query ($id: ID!) { result: league(id: $id) { ${fields} } }`;
export const STANDINGS = 'standings { rank member { id name } played wins points }';
const ONE_RATING = 'members { rating(kind: DISTRACTION) { mu } }';

export interface League {
  readonly id: string;
  readonly results: number;
  readonly oldestId: string;
}

/** The benchmark's organiser. */
export class Organiser {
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
    const file = upload('results.csv', historyOf(results, titles));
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
