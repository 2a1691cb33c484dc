import type { Prisma } from '../../db/generated/client.ts';
import { checkRoomFor } from '../../db/counted-limits.ts';
import { insertRows } from '../../db/insert-rows.ts';
import { MAX_RESULTS } from '../limits.ts';
import type { Locked } from '../snapshot/cache.ts';
import type { StoredResult } from '../snapshot/rows.ts';

/** What an organiser can say of a result, and so what the log keeps of it. */
export type ResultDetails = Pick<
  StoredResult,
  'kind' | 'titleId' | 'isWon' | 'playedAt' | 'nightId' | 'round' | 'table' | 'places'
>;

export function asJson(value: object): Prisma.InputJsonValue {
  return value;
}

export function columnsOf(
  { kind, titleId = null, isWon = null, playedAt, nightId, round, table, places }: ResultDetails,
  revision: number,
): Omit<Prisma.LeagueResultCreateManyInput, 'id' | 'leagueId'> {
  const at = new Date(playedAt);
  return {
    kind,
    titleId,
    isWon,
    playedAt: at,
    nightId,
    round,
    tableNumber: table,
    places: asJson(places),
    revision,
  };
}

export interface ResultToInsert extends ResultDetails {
  readonly id: string;
  readonly originKey: string | null;
  readonly originHash?: string | null;
}

/** Stores any number of results whose places have been checked. */
export async function insertResults(
  { tx, snapshot, revise }: Locked,
  results: readonly ResultToInsert[],
): Promise<void> {
  checkRoomFor('results in a league', snapshot.results.length + results.length, MAX_RESULTS);
  await insertRows(tx, 'league_results', results, (result) => ({
    id: result.id,
    league_id: snapshot.league.id,
    revision: revise(),
    kind: result.kind,
    title_id: result.titleId ?? null,
    is_won: result.isWon ?? null,
    played_at: new Date(result.playedAt),
    night_id: result.nightId,
    round: result.round,
    table_number: result.table,
    places: result.places,
    origin_key: result.originKey,
    origin_hash: result.originHash ?? null,
  }));
}
