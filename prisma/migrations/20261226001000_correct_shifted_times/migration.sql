-- Release 0.1.0 sent times through Prisma with no offset, so a PostgreSQL that was not on UTC read
-- them as its own local time: 22:30Z was stored as 22:30 in New York. This undoes that shift.
--
-- Always right, as they went another way: the times of games and moves, and plain dates.
--
-- A database may also hold rows that were written under another zone, as a restore keeps each
-- instant. So the zone is taken from "witnesses": results whose true time is also on record, in
-- their game or in the league's log. A time between two witnesses that disagree is left as it is.

-- AT TIME ZONE takes these four for abbreviations, with no summer time, unless a colon leads.
CREATE FUNCTION shift_zone(name text) RETURNS text LANGUAGE sql
  RETURN CASE WHEN upper(name) IN ('CET', 'EET', 'MET', 'WET') THEN ':' || name ELSE name END;
CREATE FUNCTION shift_done(sent timestamptz, zone text) RETURNS timestamptz LANGUAGE sql
  RETURN sent AT TIME ZONE 'UTC' AT TIME ZONE zone;
CREATE FUNCTION shift_undone(stored timestamptz, zone text) RETURNS timestamptz LANGUAGE sql
  RETURN coalesce(stored AT TIME ZONE zone AT TIME ZONE 'UTC', stored);
CREATE FUNCTION shift_time(ms text) RETURNS timestamptz LANGUAGE sql
  RETURN to_timestamp(ms::float8 / 1000)::timestamptz(3);

-- How this database began. A restore makes the tables and loads them in one transaction, whose rows
-- share an xmin until they are changed. A first start adds the built-in deck just after the tables.
CREATE TABLE shift_database AS
SELECT server_zone, first_zone, made_at, made_by, is_restoring,
  shift_zone(nullif(current_setting('recall_night.backup_time_zone', true), '')) AS stated_zone,
  is_restoring OR coalesce(
    first_zone IS NULL AND (deck_by = made_by OR deck_at < made_at - interval '15 hours'), false
  ) AS was_restored
FROM (SELECT shift_zone(reset_val) AS server_zone FROM pg_settings WHERE name = 'TimeZone') AS server
CROSS JOIN (
  SELECT finished_at AS made_at, xmin::text AS made_by, finished_at = now() AS is_restoring
  FROM _prisma_migrations WHERE migration_name = '20261225000000_core' AND rolled_back_at IS NULL
) AS core
LEFT JOIN (
  SELECT created_at AS deck_at, xmin::text AS deck_by FROM deck_versions
  WHERE deck_id = 'built-in' ORDER BY version LIMIT 1
) AS deck ON true
LEFT JOIN LATERAL (
  SELECT zone AS first_zone FROM unnest(ARRAY[server_zone, 'UTC']) AS zone
  WHERE shift_undone(deck_at, zone) BETWEEN made_at AND made_at + interval '1 minute'
  ORDER BY zone <> server_zone LIMIT 1
) AS first_start ON true;

-- The log holds the time that was sent, and a correction also the time that was found stored.
CREATE TABLE shift_entries AS
SELECT id, result_id, at, is_loaded, found, sent,
  coalesce(lead(found) OVER (PARTITION BY result_id ORDER BY id), played_at) AS stored
FROM (
  SELECT log.id, result_id, at, played_at, log.xmin::text = made_by AS is_loaded,
    shift_time(details -> 'before' ->> 'playedAt') AS found,
    shift_time(details -> 'after' ->> 'playedAt') AS sent
  FROM shift_database, league_log AS log JOIN league_results ON league_results.id = result_id
  WHERE action IN ('RECORDED', 'CORRECTED')
) AS entries;
CREATE INDEX ON shift_entries (result_id, id);
ANALYZE shift_entries;

-- Each result as it was first stored. `sent` is known here for one that came from a game.
CREATE TABLE shift_results AS
SELECT result.id, result.league_id, result.revision, game_id, ended_at,
  shift_time(coalesce(final_state ->> 'startedAt', final_state ->> 'createdAt')) AS sent,
  coalesce(
    (SELECT coalesce(found, stored) FROM shift_entries WHERE result_id = result.id ORDER BY id LIMIT 1),
    played_at
  ) AS stored
FROM league_results AS result LEFT JOIN games ON games.id = game_id;

-- "Inherited" is what was written before a restore brought it here.
CREATE TABLE shift_witnesses AS
SELECT sent, stored, written_at, logged_at,
  is_restoring OR was_restored AND (is_loaded OR written_at < made_at - slack) AS is_inherited
FROM shift_database, (
  SELECT sent, stored, ended_at AS written_at, NULL AS logged_at, false AS is_loaded, interval '0' AS slack
  FROM shift_results WHERE sent IS NOT NULL
  UNION ALL
  -- Until the zone is known, summer time can put this an hour off.
  SELECT sent, stored, at - (stored - sent), at, is_loaded, interval '1 hour' FROM shift_entries
) AS witnesses;

-- The zone that explains the most of the shifted witnesses. One witness a week is enough to tell.
CREATE TABLE shift_main_zones AS
SELECT is_inherited, CASE
  WHEN EXISTS (SELECT FROM shift_witnesses WHERE is_inherited = part.is_inherited AND sent <> stored)
  THEN (
    SELECT zone
    FROM (
      SELECT DISTINCT ON (date_trunc('week', sent)) sent, stored FROM shift_witnesses
      WHERE is_inherited = part.is_inherited AND sent <> stored
    ) AS sample, (
      SELECT name AS zone FROM pg_timezone_names WHERE name ~ '^[A-Z]\w+/' UNION SELECT server_zone
    ) AS zones
    WHERE shift_done(sent, zone) = stored
    GROUP BY zone
    ORDER BY count(*) DESC, zone <> server_zone, zone NOT IN (SELECT time_zone FROM leagues), zone
    LIMIT 1
  )
  WHEN is_inherited THEN 'UTC'
  ELSE server_zone
END AS main_zone
FROM shift_database, (VALUES (true), (false)) AS part (is_inherited);

-- Stretches of time in which one zone was in force. The zone is null where none explains a witness.
CREATE TABLE shift_eras AS
WITH explained AS (
  SELECT is_inherited, written_at, logged_at, CASE
    WHEN shift_done(sent, main_zone) = stored THEN main_zone
    WHEN NOT is_inherited AND shift_done(sent, server_zone) = stored THEN server_zone
    WHEN sent = stored THEN 'UTC'
  END AS zone
  FROM shift_database, shift_witnesses JOIN shift_main_zones USING (is_inherited)
  WHERE NOT is_inherited OR stated_zone IS NULL
), points AS (
  SELECT is_inherited, zone, coalesce(shift_undone(logged_at, zone), written_at) AS at FROM explained
  UNION ALL
  SELECT false, coalesce(first_zone, main_zone), '-infinity' FROM shift_database, shift_main_zones
  WHERE NOT is_restoring AND NOT is_inherited
  UNION ALL
  SELECT false, server_zone, 'infinity' FROM shift_database WHERE NOT is_restoring
  UNION ALL
  SELECT true, coalesce(stated_zone, 'UTC'), made_at FROM shift_database
  WHERE was_restored AND NOT EXISTS (SELECT FROM explained WHERE is_inherited)
), runs AS (
  SELECT *, at = min(at) OVER part AS is_first, at = max(at) OVER part AS is_last,
    row_number() OVER (part ORDER BY at, zone)
      - row_number() OVER (PARTITION BY is_inherited, zone ORDER BY at) AS run
  FROM points WINDOW part AS (PARTITION BY is_inherited)
)
SELECT is_inherited, zone, was_restored,
  CASE WHEN NOT bool_or(is_first) THEN min(at)
    WHEN was_restored AND NOT is_inherited THEN made_at ELSE '-infinity' END AS first_at,
  CASE WHEN NOT bool_or(is_last) THEN max(at)
    WHEN is_inherited AND NOT is_restoring THEN made_at ELSE 'infinity' END AS last_at
FROM runs, shift_database
GROUP BY is_inherited, zone, run, was_restored, is_restoring, made_at;

-- The zone under which a time was written, `ahead` of when it says. `is_loaded` is null if it is not
-- known whether a restore brought the row. If the time may be right as it is, that reading wins.
CREATE FUNCTION shift_zone_of(stored timestamptz, is_loaded boolean, ahead interval DEFAULT '0')
RETURNS text LANGUAGE sql STABLE RETURN (
  SELECT zone FROM shift_eras
  WHERE shift_undone(stored, zone) - ahead BETWEEN first_at AND last_at
    AND (NOT was_restored OR is_loaded IS NULL OR is_inherited = is_loaded)
  ORDER BY zone <> 'UTC' LIMIT 1
);

-- A row that has changed since a restore can no longer be told from a new one by its xmin.
CREATE FUNCTION shift_corrected(stored timestamptz, written_by xid, ahead interval DEFAULT '0')
RETURNS timestamptz LANGUAGE sql STABLE RETURN shift_undone(stored, shift_zone_of(
  stored, (SELECT nullif(written_by::text = made_by, false) FROM shift_database), ahead
));

-- An imported result takes the zone of its import, whose log entry has the same revision. One that
-- has been changed since could be from any earlier import, and those must then agree.
CREATE TABLE shift_imports AS
SELECT league_id, right(id, 10)::int AS revision,
  coalesce(shift_zone_of(at, league_log.xmin::text = made_by), 'UTC') AS zone
FROM league_log, shift_database WHERE action = 'IMPORTED';
CREATE INDEX ON shift_imports (league_id, revision);

UPDATE shift_results AS result SET sent = shift_undone(stored, coalesce(
  (SELECT min(zone) FROM shift_imports WHERE league_id = result.league_id AND revision = result.revision),
  (SELECT min(zone) FROM shift_imports WHERE league_id = result.league_id
    AND revision < result.revision HAVING count(DISTINCT zone) = 1)
))
WHERE game_id IS NULL;

-- A correction that left the time alone sent the stored time back, which shifted it once more.
CREATE FUNCTION shift_meant(result text, first_meant timestamptz, before_entry text)
RETURNS timestamptz LANGUAGE sql STABLE RETURN coalesce((
  SELECT sent FROM shift_entries
  WHERE result_id = result AND (before_entry IS NULL OR id < before_entry)
    AND sent IS DISTINCT FROM found
  ORDER BY id DESC LIMIT 1
), first_meant);

UPDATE league_results SET played_at = meant
FROM (SELECT id, shift_meant(id, coalesce(sent, stored), NULL) AS meant FROM shift_results) AS result
WHERE league_results.id = result.id AND played_at <> meant;

DO $$
BEGIN
  -- Most databases have only ever been on UTC.
  IF NOT EXISTS (SELECT FROM shift_eras WHERE zone NOT IN ('UTC', 'Etc/UTC', 'GMT')) THEN
    RETURN;
  END IF;
  UPDATE players SET
    created_at = shift_corrected(created_at, xmin), disabled_at = shift_corrected(disabled_at, xmin),
    deleted_at = shift_corrected(deleted_at, xmin), erased_at = shift_corrected(erased_at, xmin);
  UPDATE api_keys SET
    created_at = shift_corrected(created_at, xmin), last_used_at = shift_corrected(last_used_at, xmin);
  UPDATE tokens SET
    created_at = shift_corrected(created_at, xmin),
    expires_at = shift_corrected(expires_at, xmin, 90 * interval '24 hours');
  UPDATE decks SET
    created_at = shift_corrected(created_at, xmin), updated_at = shift_corrected(updated_at, xmin),
    deleted_at = shift_corrected(deleted_at, xmin);
  UPDATE deck_editors SET added_at = shift_corrected(added_at, xmin);
  UPDATE deck_versions SET created_at = shift_corrected(created_at, xmin);
  UPDATE leagues SET created_at = shift_corrected(created_at, xmin);
  UPDATE league_invites SET created_at = shift_corrected(created_at, xmin);
  UPDATE check_ins SET created_at = shift_corrected(created_at, xmin);
  -- Nothing has ever changed an entry of the log, so its xmin does tell.
  UPDATE league_log SET at = shift_undone(at, shift_zone_of(at, league_log.xmin::text = made_by))
  FROM shift_database;
  -- A watcher's copy was read and written back, which moved it in the hour that comes twice.
  UPDATE participants SET game_created_at = created_at
  FROM games WHERE games.id = game_id AND game_created_at <> created_at;
END
$$;

UPDATE league_log SET details = jsonb_set(
  jsonb_set(details, '{before,playedAt}', to_jsonb(meant_ms)),
  '{after,playedAt}', CASE WHEN is_kept THEN to_jsonb(meant_ms) ELSE details #> '{after,playedAt}' END
)
FROM (
  SELECT entry.id, entry.sent = found AS is_kept, (extract(epoch FROM meant) * 1000)::bigint AS meant_ms
  FROM shift_entries AS entry JOIN shift_results AS result ON result.id = result_id,
    shift_meant(result_id, coalesce(result.sent, result.stored), entry.id) AS meant
  WHERE found <> meant
) AS correction
WHERE league_log.id = correction.id;

DROP FUNCTION shift_meant, shift_corrected, shift_zone_of, shift_time, shift_undone, shift_done, shift_zone;
DROP TABLE shift_imports, shift_eras, shift_main_zones, shift_witnesses, shift_results, shift_entries,
  shift_database;
