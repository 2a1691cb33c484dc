/**
 * Writes the rows that lists read, for games `from` to `to`, one a minute in pairs that tie. The TV
 * hosts them all, `often` sits in every other one, and `seldom` only in the oldest. Few games are
 * No Pass, abandoned, live or of the small league, and those that are lie at the far end.
 */
export async function addGames(pool, from, to) {
  await pool.query(`
    INSERT INTO players (id, name, created_at)
    SELECT id, id, now() FROM unnest(ARRAY['tv', 'often', 'seldom', 'member']) AS id ON CONFLICT DO NOTHING`);
  await pool.query(
    `WITH made AS (
      INSERT INTO games (id, kind, status, format, seq, league_id, created_at, ended_at)
      SELECT 'g' || n,
        CASE WHEN n <= 200 AND n % 3 = 0 THEN 'NO_PASS' ELSE 'DISTRACTION' END,
        status, 1, 1,
        CASE WHEN n <= 200 AND n % 7 = 0 THEN 'small' WHEN n % 4 = 1 THEN 'big' END,
        opened, CASE WHEN status IN ('FINISHED', 'ABANDONED') THEN opened END
      FROM generate_series($1::int, $2::int) AS n,
        LATERAL (SELECT timestamptz '2027-01-01Z' + n / 2 * interval '1 minute' AS opened,
          CASE WHEN n > 200 THEN 'FINISHED' WHEN n % 11 = 0 THEN 'PLAYING' WHEN n % 13 = 0 THEN 'LOBBY'
            WHEN n % 5 = 0 THEN 'ABANDONED' ELSE 'FINISHED' END AS status) AS drawn
      RETURNING *, substr(id, 2)::int AS n
    )
    INSERT INTO participants (game_id, player_id, has_seat, game_created_at, shelf)
    SELECT id, player, player <> 'tv', created_at,
      CASE WHEN ended_at IS NULL THEN '' ELSE kind || ' ' || status END
    FROM made, unnest(ARRAY['tv', 'often', 'seldom']) AS player
    WHERE player = 'tv' OR (player = 'often' AND n % 4 < 2) OR (player = 'seldom' AND n <= 60)`,
    [from, to],
  );
}

export const READERS = {
  tv: { playerId: 'tv', isAdmin: false, leagueIds: [] },
  often: { playerId: 'often', isAdmin: false, leagueIds: ['big'] },
  seldom: { playerId: 'seldom', isAdmin: false, leagueIds: [] },
  member: { playerId: 'member', isAdmin: false, leagueIds: ['big', 'small'] },
  admin: { playerId: 'member', isAdmin: true, leagueIds: [] },
};
