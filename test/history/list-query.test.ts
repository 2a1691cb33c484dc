import { beforeAll, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { listQuery } from '../../server/src/history/list-query.ts';
import { useServer } from '../support/server.ts';
import { addGames, READERS } from './many-games.ts';

const kinds = ['DISTRACTION', 'NO_PASS'];
const minute = (count) => new Date(Date.UTC(2027, 0, 1, 0, count));
// HISTORY_GAMES=100000 compares 10,000 games with 100,000.
const MANY = Number(process.env.HISTORY_GAMES ?? 20_000);

const server = useServer();
const query = async ({ text, values }, prefix = '') =>
  (await server.services.database.pool.query(prefix + text, values)).rows;

beforeAll(() => addGames(server.services.database.pool, 1, 400));

test('every filter, paged to its end, gives each reader exactly the games that match', async () => {
  const games = await server.services.prisma.game.findMany({
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    include: { participants: true },
  });
  const maybe = (...values) => fc.option(fc.constantFrom(...values), { freq: 2 });
  const filters = fc.record({
    kind: maybe(...kinds),
    status: maybe('FINISHED', 'ABANDONED', 'PLAYING', 'LOBBY'),
    playerId: maybe('often', 'seldom', 'tv'),
    leagueId: maybe('big', 'small'),
    createdFrom: maybe(minute(10), minute(25)),
    createdBefore: maybe(minute(25), minute(150)),
  });
  let listsOfSeveralPages = 0;
  const agrees = fc.asyncProperty(
    fc.constantFrom(...Object.values(READERS)),
    filters,
    async (reader, filter) => {
      const expected = games.filter(
        (game) =>
          (reader.isAdmin ||
            reader.leagueIds.includes(game.leagueId) ||
            game.participants.some((each) => each.playerId === reader.playerId)) &&
          ['kind', 'status', 'leagueId'].every((key) => game[key] === (filter[key] ?? game[key])) &&
          (!filter.playerId ||
            game.participants.some((each) => each.hasSeat && each.playerId === filter.playerId)) &&
          game.createdAt >= (filter.createdFrom ?? 0) &&
          game.createdAt < (filter.createdBefore ?? Infinity),
      );
      const listed = [];
      for (let page; page?.length !== 0; listed.push(...page)) {
        const last = listed.at(-1);
        const after = last ? { at: last.createdAt, id: last.id } : null;
        page = await query(listQuery({ reader, filter, kinds, take: 15, after }));
      }
      if (listed.length > 15) listsOfSeveralPages++;
      expect(listed.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
    },
  );
  await fc.assert(agrees, { seed: 1, numRuns: 150 });
  expect(listsOfSeveralPages).toBeGreaterThan(10);
});

function rowsRead(plan) {
  const own = (plan['Actual Rows'] + (plan['Rows Removed by Filter'] ?? 0)) * plan['Actual Loops'];
  return (plan.Plans ?? []).reduce(
    (sum, each) => sum + rowsRead(each),
    plan['Relation Name'] ? own : 0,
  );
}

async function costsOfFirstPages() {
  const costs = {};
  for (const [name, reader] of Object.entries(READERS)) {
    for (const filter of [
      {},
      { kind: 'NO_PASS' },
      { status: 'FINISHED' },
      { status: 'ABANDONED' },
      { status: 'PLAYING' },
      { kind: 'NO_PASS', status: 'FINISHED' },
      { playerId: 'seldom' },
      { playerId: 'often' },
      { playerId: 'often', kind: 'NO_PASS' },
      { leagueId: 'big' },
      { leagueId: 'small' },
      { leagueId: 'big', kind: 'NO_PASS' },
      { leagueId: 'small', playerId: 'often' },
      { createdBefore: minute(50) },
      { createdFrom: minute(10) },
    ]) {
      const sql = listQuery({ reader, filter, kinds, take: 21, after: null });
      const [row] = await query(sql, 'EXPLAIN (ANALYZE, FORMAT JSON) ');
      costs[`${name} ${JSON.stringify(filter)}`] = rowsRead(row['QUERY PLAN'][0].Plan);
    }
  }
  return costs;
}

test('a first page reads no more rows from a history ten times as long', async () => {
  const { pool } = server.services.database;
  await addGames(pool, 401, MANY / 10);
  const before = await costsOfFirstPages();
  await addGames(pool, MANY / 10 + 1, MANY);
  // Statistics may be yet to be gathered, so plans must hold with and without them.
  const unanalysed = await costsOfFirstPages();
  await pool.query('ANALYZE games, participants');
  for (const after of [unanalysed, await costsOfFirstPages()]) {
    const grown = Object.keys(after).filter((name) => after[name] > before[name] + 100);
    expect(grown.map((name) => `${name}: ${before[name]} to ${after[name]}`)).toEqual([]);
  }
});
