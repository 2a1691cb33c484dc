import type { Prisma } from '../../db/generated/client.ts';
import type { Adjustment } from '../figures/types.ts';
import { MAX_POINTS_BY_HAND } from '../limits.ts';

export interface AdjustmentDetails extends Adjustment {
  readonly reason: string;
}

export function faultOfPoints(points: number): string | null {
  return Math.abs(points) <= MAX_POINTS_BY_HAND && Number(points.toFixed(2)) === points
    ? null
    : `Points run from -${MAX_POINTS_BY_HAND} to ${MAX_POINTS_BY_HAND} with at most two decimals, unlike ${points}.`;
}

export function adjustmentColumns(
  { memberId, day, points, reason }: AdjustmentDetails,
  revision: number,
): Omit<Prisma.LeagueAdjustmentCreateManyInput, 'id' | 'leagueId'> {
  return { memberId, date: new Date(day), hundredths: Math.round(points * 100), reason, revision };
}
