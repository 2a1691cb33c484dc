import type { Prisma } from '../../db/generated/client.ts';
import type { StoredResult } from '../snapshot/rows.ts';

/** What an organiser can say of a result, and so what the log keeps of it. */
export type ResultDetails = Pick<
  StoredResult,
  'kind' | 'playedAt' | 'nightId' | 'round' | 'table' | 'places'
>;

export function asJson(value: object): Prisma.InputJsonValue {
  return value;
}

export function columnsOf(
  { kind, playedAt, nightId, round, table, places }: ResultDetails,
  revision: number,
): Omit<Prisma.LeagueResultCreateManyInput, 'id' | 'leagueId'> {
  const at = new Date(playedAt);
  return {
    kind,
    playedAt: at,
    nightId,
    round,
    tableNumber: table,
    places: asJson(places),
    revision,
  };
}
