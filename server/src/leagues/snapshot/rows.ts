import { lockOwner } from '../../db/counted-limits.ts';
import type { Database, Transaction } from '../../db/database.ts';
import { runStatement, statement } from '../../db/prepared.ts';
import type { Adjustment, Day, Place } from '../figures/types.ts';
import type { StoredGame, TitleRow } from '../titles/catalogue.ts';
import type { FinalTableRow } from '../finals/final-tables.ts';

/** From the fewest rights to the most. A visitor only sat in on a game. */
export const MEMBER_ROLES = ['VISITOR', 'MEMBER', 'ORGANISER', 'OWNER'] as const;
export type MemberRole = (typeof MEMBER_ROLES)[number];

export function isAtLeast(role: MemberRole | undefined, least: MemberRole): boolean {
  return role !== undefined && MEMBER_ROLES.indexOf(role) >= MEMBER_ROLES.indexOf(least);
}

export interface LeagueRow {
  readonly id: string;
  readonly name: string;
  readonly timeZone: string;
  readonly isPublic: boolean;
  readonly showsNextNight: boolean;
  readonly isDemo: boolean;
  readonly revision: number;
}

export interface Member {
  readonly id: string;
  readonly name: string;
  readonly nameKey: string;
  readonly role: MemberRole;
  readonly playerId: string | null;
  readonly aliases: readonly string[];
  readonly isRetired: boolean;
  /** Made by an import that was undone. The row stays for the log's sake, and is listed nowhere. */
  readonly isRemoved?: boolean;
}

export interface Season {
  readonly id: string;
  readonly name: string;
  readonly startsOn: Day;
  readonly endsOn: Day;
  readonly pointsByPlace: readonly number[] | null;
  readonly bestNights: number | null;
  /** The games that it counts. Null for all. */
  readonly titleIds: readonly string[] | null;
}

export interface Night {
  readonly id: string;
  readonly date: Day;
  /** As 19:30, in the league's time zone. */
  readonly startTime: string | null;
  readonly place: string | null;
  readonly code: string;
  readonly seriesId: string | null;
  readonly endedAt: number | null;
}

/** A game may store more beside the feats, which must be kept. */
export type StoredPlace = Place;

export interface StoredResult extends StoredGame {
  readonly id: string;
  readonly isWon?: boolean | null;
  readonly playedAt: number;
  readonly nightId: string | null;
  readonly round: number | null;
  readonly table: number | null;
  readonly places: readonly StoredPlace[];
  readonly isVoid: boolean;
  readonly gameId: string | null;
  readonly wasTimeCalled: boolean;
  readonly wasPlayerRemoved: boolean;
}

export interface StoredAdjustment extends Adjustment {
  readonly id: string;
  readonly reason: string;
  readonly isVoid: boolean;
}

export interface LeagueRows extends LeagueRow {
  readonly members: readonly Member[];
  readonly titles: readonly TitleRow[];
  readonly seasons: readonly Season[];
  readonly nights: readonly Night[];
  readonly finalTables: readonly FinalTableRow[];
  /** The changes are all that there is, as rows have been deleted since the revision asked for. */
  readonly isWhole: boolean;
  /** A `StoredResult` in JSON on each line, so that they can be parsed a few at a time. */
  readonly changedResults: string | null;
  /** Likewise, a `StoredAdjustment` on each line. */
  readonly changedAdjustments: string | null;
}

/** One statement, and so one moment of the league, with the results changed after a revision. */
export async function readRows(
  db: Transaction,
  leagueId: string,
  afterRevision: number,
): Promise<LeagueRows | null> {
  const [rows] = await db.$queryRaw<LeagueRows[]>`
    SELECT id, name, time_zone AS "timeZone", is_public AS "isPublic", is_demo AS "isDemo", revision,
      read_after < 0 AS "isWhole",
      shows_next_night AS "showsNextNight",
      (SELECT coalesce(json_agg(m), '[]') FROM (
        SELECT id, name, name_key AS "nameKey", role, player_id AS "playerId", aliases,
          is_retired AS "isRetired", is_removed AS "isRemoved"
        FROM league_members WHERE league_id = league.id) m) AS members,
      (SELECT coalesce(json_agg(t), '[]') FROM (
        SELECT id, name, name_key AS "nameKey", lowest_wins AS "lowestWins",
          merged_into AS "mergedInto"
        FROM league_titles WHERE league_id = league.id) t) AS titles,
      (SELECT coalesce(json_agg(s), '[]') FROM (
        SELECT id, name, starts_on AS "startsOn", ends_on AS "endsOn",
          nullif(title_ids, '{}') AS "titleIds",
          nullif(points_by_place, '{}') AS "pointsByPlace", best_nights AS "bestNights"
        FROM seasons WHERE league_id = league.id ORDER BY starts_on DESC, ends_on, id) s) AS seasons,
      (SELECT coalesce(json_agg(n), '[]') FROM (
        SELECT id, date, start_time AS "startTime", series_id AS "seriesId", place, code,
          (extract(epoch FROM ended_at) * 1000)::bigint AS "endedAt"
        FROM nights WHERE league_id = league.id ORDER BY date DESC) n) AS nights,
      (SELECT coalesce(json_agg(f), '[]') FROM (
        SELECT table_id AS "tableId", season_id AS "seasonId", night_id AS "nightId", date AS "day",
          round, number AS "table", advancing, entrants, absent_ids AS "absentIds"
        FROM final_tables JOIN night_tables ON night_tables.id = table_id
          JOIN nights ON nights.id = night_id
        WHERE final_tables.league_id = league.id ORDER BY date, round, number) f) AS "finalTables",
      (SELECT string_agg(row_to_json(r)::text, chr(10)) FROM (
        SELECT id, kind, (extract(epoch FROM played_at) * 1000)::bigint AS "playedAt",
          night_id AS "nightId", round, table_number AS "table", places, is_void AS "isVoid",
          title_id AS "titleId", is_won AS "isWon",
          game_id AS "gameId", was_time_called AS "wasTimeCalled",
          was_player_removed AS "wasPlayerRemoved"
        FROM league_results WHERE league_id = league.id AND revision > read_after
        ORDER BY played_at) r) AS "changedResults",
      (SELECT string_agg(row_to_json(a)::text, chr(10)) FROM (
        SELECT id, member_id AS "memberId", date AS "day", hundredths / 100.0 AS points, reason,
          is_void AS "isVoid", EXISTS (
            SELECT FROM league_import_items item
            WHERE item.id = league_adjustments.id AND import_id IS NOT NULL
          ) AS "isNightScore"
        FROM league_adjustments WHERE league_id = league.id AND revision > read_after
        ) a) AS "changedAdjustments"
    FROM leagues league, LATERAL (
      SELECT CASE WHEN cleared_revision > ${afterRevision} THEN -1 ELSE ${afterRevision}::int END
    ) since (read_after) WHERE id = ${leagueId}`;
  return rows ?? null;
}

export interface Freshness {
  readonly id: string;
  readonly revision: number;
  readonly hasUntalliedGames: boolean;
}

// The lists are hidden from the planner, which would otherwise plan again for each.
const READ_FRESHNESS = statement(`
  SELECT id, revision, EXISTS (
    SELECT FROM games WHERE league_id = league.id AND status = 'FINISHED' AND NOT is_tallied
      AND id <> ALL((SELECT $2::text[])::text[])
  ) AS "hasUntalliedGames"
  FROM leagues league WHERE id = ANY((SELECT $1::text[])::text[])`);

/** Prepared, as every read of a league begins with it. */
export function readFreshness(
  database: Database,
  leagueIds: string[],
  setAsideIds: string[],
): Promise<Freshness[]> {
  return runStatement<Freshness>(database, READ_FRESHNESS, [leagueIds, setAsideIds]);
}

/** Holds off other changes to the league until the transaction ends. Null if there is none. */
export async function lockLeague(tx: Transaction, leagueId: string): Promise<number | null> {
  const row = await lockOwner<{ revision: number }>(tx, 'leagues', leagueId, 'revision');
  return row?.revision ?? null;
}
