import { NOTIFY_CHANNEL } from '../../db/listener.ts';
import { statement } from '../../db/prepared.ts';
import { LOG_FORMAT } from './format.ts';

// $1 is the moves as JSON, $2 their games' ids, and $3 the notice for other instances.
//
// The rows are locked in id order first, because unsorted batches deadlock. Everything else hangs
// on `advanced`, so a move that lost the race for its `seq` writes nothing at all.
const ADVANCE = `
  WITH batch AS (
    SELECT * FROM json_to_recordset($1::json) AS move (
      "gameId" text, "fromSeq" int, seq int, id text, "actorId" text, key text, hash text,
      events json, status text, "dueAt" float8, "endedAt" float8, "finalState" jsonb, facts jsonb,
      roster json
    )
  ), advanced AS (
    UPDATE games SET
      seq = batch.seq, status = batch.status, format = ${LOG_FORMAT},
      due_at = to_timestamp(batch."dueAt" / 1000), ended_at = to_timestamp(batch."endedAt" / 1000),
      code = CASE WHEN batch."endedAt" IS NULL THEN games.code END,
      final_state = batch."finalState", facts = batch.facts
    FROM batch
    WHERE games.id = ANY (ARRAY(
        SELECT id FROM games WHERE id = ANY ($2::text[]) ORDER BY id FOR UPDATE
      ))
      AND games.id = batch."gameId" AND games.seq = batch."fromSeq"
    RETURNING batch.*, games.created_at
  ), logged AS (
    INSERT INTO moves (game_id, seq, id, format, actor_id, key, hash, events)
    SELECT "gameId", seq, id, ${LOG_FORMAT}, "actorId", key, hash, events FROM advanced
  )`;

const UPDATE_ROSTER = `
  , roster AS (
    SELECT "gameId", created_at, entry.*
    FROM advanced, json_to_recordset(roster) AS entry ("playerId" text, "hasSeat" bool, "isGone" bool)
  ), came AS (
    INSERT INTO participants (game_id, player_id, has_seat, game_created_at)
    SELECT "gameId", "playerId", "hasSeat", created_at FROM roster WHERE NOT "isGone"
    ON CONFLICT (game_id, player_id) DO UPDATE SET has_seat = excluded.has_seat,
      waiting_since = CASE WHEN NOT excluded.has_seat THEN participants.waiting_since END
  ), still_watching AS (
    UPDATE participants SET has_seat = false FROM roster
    WHERE "isGone" AND game_id = "gameId" AND player_id = "playerId" AND is_watcher
  ), gone AS (
    DELETE FROM participants USING roster
    WHERE "isGone" AND game_id = "gameId" AND player_id = "playerId" AND NOT is_watcher
  )`;

const REPORT = `
  SELECT ARRAY(SELECT id FROM advanced) AS ids,
    CASE WHEN $3::text IS NOT NULL THEN pg_notify('${NOTIFY_CHANNEL}', $3) END`;

export const COMMIT_MOVES = statement(ADVANCE + REPORT);
export const COMMIT_MOVES_AND_ROSTERS = statement(ADVANCE + UPDATE_ROSTER + REPORT);

export const FIND_COMMITTED = `
  SELECT moves.id FROM moves
  JOIN unnest($1::text[], $2::int[]) AS sent (game_id, seq) USING (game_id, seq)`;
