import { runSql } from '../scripts/lib/run-sql.ts';
import type { Venue } from './contenders.ts';
import { post, signInAsGuest } from './load/graphql.ts';
import { connectToRecallNight } from './load/recall-night.ts';
import { Table } from './load/table.ts';
import { percentile, rounded } from './numbers.ts';
import { ServerProcess } from './server-process.ts';

const GAME_COUNTS = [10_000, 100_000];
const WARM_UP_SAMPLES = 100;
const SAMPLES = 300;
const PAGE_SIZE = 20;

const FIRST_PAGE = `{ result: games(first: ${PAGE_SIZE}) {
  nodes { id kind status createdAt seats { name } result { winner { name } } }
  pageInfo { hasNextPage endCursor }
} }`;

// Column by column through JSON, so that it keeps working when the tables gain columns.
const COPY_GAME = `
  WITH model AS (SELECT * FROM games WHERE status = 'FINISHED' LIMIT 1),
  copies AS (
    INSERT INTO games
    SELECT copy.* FROM model, generate_series(1, $1) AS n, LATERAL (SELECT md5(n::text) AS id) AS made,
      jsonb_populate_record(NULL::games, to_jsonb(model) || jsonb_build_object(
        'id', made.id, 'rematch_of_id', null, 'created_at', model.created_at - n * interval '1 minute',
        'final_state', model.final_state || jsonb_build_object('id', made.id)
      )) AS copy
    RETURNING id, created_at
  )
  INSERT INTO participants
  SELECT copy.* FROM copies, participants AS seat,
    jsonb_populate_record(seat, jsonb_build_object(
      'game_id', copies.id, 'game_created_at', copies.created_at,
      'player_id', CASE WHEN seat.player_id = (SELECT final_state->>'hostId' FROM model) THEN $2 ELSE seat.player_id END
    )) AS copy
  WHERE seat.game_id = (SELECT id FROM model)`;

export interface HistoryFigures {
  readonly games: number;
  readonly firstPageMs: number;
}

/** Plays one real game, and gives a new player `count` copies of it. Returns their token. */
async function fillHistory(url: string, databaseUrl: string, count: number): Promise<string> {
  const table = await Table.open(connectToRecallNight([url], 'socket'));
  const hasFinished = async (): Promise<boolean> =>
    (await runSql(databaseUrl, "SELECT FROM games WHERE status = 'FINISHED'")).length > 0;
  while (!(await hasFinished())) await table.play(performance.now() + 500, []);
  table.close();
  const { token, player } = await signInAsGuest(url, 'Regular');
  await runSql(databaseUrl, COPY_GAME, [count, player.id]);
  await runSql(databaseUrl, 'VACUUM ANALYZE');
  return token;
}

async function timeFirstPage(url: string, token: string): Promise<number> {
  const startedAt = performance.now();
  const { nodes } = await post<{ nodes: unknown[] }>(url, token, FIRST_PAGE);
  if (nodes.length !== PAGE_SIZE) throw new Error(`The first page has ${nodes.length} games.`);
  return performance.now() - startedAt;
}

/** The worst case for a list: the caller played in every game. The two sizes take turns. */
export async function measureHistory({ postgres }: Venue): Promise<HistoryFigures[]> {
  const servers: ServerProcess[] = [];
  try {
    const sizes = [];
    for (const games of GAME_COUNTS) {
      console.error(`Making a history of ${games} games...`);
      const databaseUrl = await postgres.newDatabase();
      const server = await ServerProcess.recallNight(['--database-url', databaseUrl]);
      servers.push(server);
      const { url } = server;
      sizes.push({
        games,
        url,
        token: await fillHistory(url, databaseUrl, games),
        times: [] as number[],
      });
    }
    for (let sample = 0; sample < WARM_UP_SAMPLES + SAMPLES; sample++) {
      for (const { url, token, times } of sizes) times.push(await timeFirstPage(url, token));
    }
    return sizes.map(({ games, times }) => ({
      games,
      firstPageMs: rounded(percentile(times.slice(WARM_UP_SAMPLES), 0.5), 2),
    }));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
