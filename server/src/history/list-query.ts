import { Prisma } from '../db/generated/client.ts';
import type { Position } from '../support/pages.ts';

const { sql, join, empty } = Prisma;
type Sql = Prisma.Sql;

export interface HistoryFilter {
  readonly kind?: string | null;
  readonly status?: string | null;
  readonly playerId?: string | null;
  readonly leagueId?: string | null;
  readonly createdFrom?: Date | null;
  readonly createdBefore?: Date | null;
}

/** Whose list it is. */
export interface Reader {
  readonly playerId: string;
  readonly isAdmin: boolean;
  readonly leagueIds: readonly string[];
}

export interface ListRequest {
  readonly reader: Reader;
  readonly filter: HistoryFilter;
  /** Every kind of game that there is. */
  readonly kinds: readonly string[];
  readonly take: number;
  readonly after: Position | null;
}

export interface ListedGame {
  readonly id: string;
  readonly createdAt: Date;
}

const ENDED_STATUSES = ['FINISHED', 'ABANDONED'];
const SHORT_LIST = 250;

function isSet<T>(value: T | null | undefined): value is T {
  return value !== null && value !== undefined;
}

function all(conditions: readonly (Sql | false)[]): Sql {
  return join([sql`true`, ...conditions.filter((condition) => condition !== false)], ' AND ');
}

/** The kinds and statuses of ended games that the filter lets through, as a table. */
function shelves({ filter, kinds }: ListRequest): Sql {
  const statuses = ENDED_STATUSES.filter((status) => status === (filter.status ?? status));
  return sql`(
    SELECT * FROM unnest(${isSet(filter.kind) ? [filter.kind] : kinds}::text[]) AS kind,
      unnest(${statuses}::text[]) AS status
  ) AS shelf`;
}

function matchesFilter({ filter: { kind, status, leagueId } }: ListRequest): Sql {
  return all([
    isSet(kind) && sql`games.kind = ${kind}`,
    isSet(status) && sql`games.status = ${status}`,
    isSet(leagueId) && sql`games.league_id = ${leagueId}`,
  ]);
}

/** Ends a WHERE clause with the dates, the cursor, the order and the page size. */
function newest({ filter, after, take }: ListRequest, at: Sql, id: Sql): Sql {
  const { createdFrom, createdBefore } = filter;
  const range = all([
    isSet(createdFrom) && sql`${at} >= ${createdFrom}`,
    isSet(createdBefore) && sql`${at} < ${createdBefore}`,
    after !== null && sql`(${at}, ${id}) < (${after.at}, ${after.id})`,
  ]);
  // If the planner sees the limit, it may read all of one kind and status and sort it.
  return sql`${range} ORDER BY ${at} DESC, ${id} DESC LIMIT (SELECT ${take}::int)`;
}

function gamesOfPlayer(request: ListRequest, who: Sql, condition: Sql): Sql {
  // The shelf named '' holds live games, and a watcher who came just as the game ended. OFFSET 0
  // keeps the planner from starting at the games, which it may do where it has no statistics.
  return sql`
    SELECT found.* FROM (SELECT kind || ' ' || status FROM ${shelves(request)} UNION ALL SELECT '') AS shelf (name),
    LATERAL (
      SELECT game_id AS id, game_created_at AS created_at FROM participants
      WHERE ${who} AND participants.shelf = shelf.name
        AND EXISTS (
          SELECT FROM games WHERE id = game_id AND ${matchesFilter(request)} AND ${condition} OFFSET 0
        )
        AND ${newest(request, sql`game_created_at`, sql`game_id`)}
    ) AS found`;
}

/** Of some leagues, or of the whole server. */
function gamesOfLeagues(request: ListRequest, leagueIds: readonly string[] | null): Sql[] {
  const page = newest(request, sql`created_at`, sql`id`);
  const live = sql`
    SELECT id, created_at FROM games
    WHERE ended_at IS NULL AND ${all([matchesFilter(request), leagueIds !== null && sql`league_id = ANY (${leagueIds}::text[])`])} AND ${page}`;
  const ended = sql`
    SELECT found.* FROM ${shelves(request)},
    ${leagueIds ? sql`unnest(${leagueIds}::text[]) AS league (league_id),` : empty}
    LATERAL (
      SELECT id, created_at FROM games
      WHERE ended_at IS NOT NULL AND games.kind = shelf.kind AND games.status = shelf.status
        ${leagueIds ? sql`AND games.league_id = league.league_id` : empty} AND ${page}
    ) AS found`;
  return [live, ended];
}

function isListedFor({ playerId, isAdmin, leagueIds }: Reader): Sql {
  if (isAdmin) return sql`true`;
  return sql`(
    games.league_id = ANY (${leagueIds}::text[]) OR
    EXISTS (SELECT FROM participants AS own WHERE own.game_id = games.id AND own.player_id = ${playerId} OFFSET 0)
  )`;
}

function gamesOfReader(request: ListRequest): Sql[] {
  const { playerId, isAdmin, leagueIds } = request.reader;
  if (isAdmin) return gamesOfLeagues(request, null);
  const own = gamesOfPlayer(request, sql`player_id = ${playerId}`, sql`true`);
  return leagueIds.length === 0 ? [own] : [own, ...gamesOfLeagues(request, leagueIds)];
}

function merge(sources: readonly Sql[], take: number): Sql {
  const union = join(
    sources.map((source) => sql`(${source})`),
    ' UNION ',
  );
  return sql`SELECT * FROM (${union}) AS merged ORDER BY created_at DESC, id DESC LIMIT ${take}`;
}

/**
 * The games that are in two lists: `other`, and a player's. No index holds those, so one list is
 * walked. It is `other` if that proves short, and otherwise the player's.
 */
function gamesInBoth(request: ListRequest, who: Sql, other: (request: ListRequest) => Sql[]): Sql {
  const isListed = isListedFor(request.reader);
  return sql`
    WITH other AS MATERIALIZED (${merge(other({ ...request, take: SHORT_LIST }), SHORT_LIST)})
    SELECT * FROM other
    WHERE (SELECT count(*) FROM other) < ${SHORT_LIST}
      AND EXISTS (SELECT FROM participants WHERE game_id = other.id AND ${who} OFFSET 0)
      AND EXISTS (SELECT FROM games WHERE games.id = other.id AND ${isListed} OFFSET 0)
    UNION ALL
    SELECT * FROM (${gamesOfPlayer(request, who, isListed)}) AS walked
    WHERE (SELECT count(*) FROM other) = ${SHORT_LIST}`;
}

/** Where the games come from. Each source starts from the narrowest index that the filter allows. */
function sources(request: ListRequest): Sql[] {
  const {
    reader,
    filter: { playerId, leagueId },
  } = request;
  const seated = isSet(playerId) && sql`player_id = ${playerId} AND has_seat`;
  if (isSet(leagueId)) {
    const ofLeague = (each: ListRequest): Sql[] => gamesOfLeagues(each, [leagueId]);
    if (!seated && (reader.isAdmin || reader.leagueIds.includes(leagueId)))
      return ofLeague(request);
    return [gamesInBoth(request, seated || sql`player_id = ${reader.playerId}`, ofLeague)];
  }
  if (!seated) return gamesOfReader(request);
  if (reader.isAdmin || playerId === reader.playerId)
    return [gamesOfPlayer(request, seated, sql`true`)];
  return [gamesInBoth(request, seated, gamesOfReader)];
}

/** A page of `ListedGame`s, newest first. */
export function listQuery(request: ListRequest): Sql {
  return sql`
    SELECT id, created_at AS "createdAt" FROM (${merge(sources(request), request.take)}) AS listed
    ORDER BY created_at DESC, id DESC`;
}
