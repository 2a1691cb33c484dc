import type { Place } from './types.ts';

export interface PointsScheme {
  /** Points for first place, second place and so on. Null for the default scheme. */
  readonly pointsByPlace: readonly number[] | null;
  /** Null when every night counts. */
  readonly bestNights: number | null;
}

export const DEFAULT_SCHEME: PointsScheme = { pointsByPlace: null, bestNights: null };

/**
 * Points are added up in whole shares, so that equal totals are exactly equal in any order of
 * adding. A hundredth of a point divides evenly among any 1 to 12 tied players.
 */
export const SHARES_PER_POINT = 100 * 27_720;

export function sharesFor(scheme: PointsScheme, places: readonly Place[], place: number): number {
  let level = 0;
  let beaten = 0;
  for (const other of places) {
    if (other.place === place) level++;
    else if (other.place > place) beaten++;
  }
  if (scheme.pointsByPlace === null) return (1 + beaten + (level - 1) / 2) * SHARES_PER_POINT;
  const pooled = scheme.pointsByPlace
    .slice(place - 1, place - 1 + level)
    .reduce((sum, points) => sum + Math.round(points * SHARES_PER_POINT), 0);
  return pooled / level;
}

export function explainScheme({ pointsByPlace, bestNights }: PointsScheme): string {
  const perGame = pointsByPlace
    ? `Places score ${pointsByPlace.join(', ')} from first place down, and lower places score nothing. Tied players share the mean of the places that they cover.`
    : 'A game gives 1 point for playing, 1 for each player beaten and a half for each player tied.';
  const nights =
    bestNights === null
      ? ''
      : ` Only each member’s best ${bestNights === 1 ? 'night counts' : `${bestNights} nights count`}.`;
  return `${perGame}${nights} Rank goes by points and then wins, and members equal on both share it.`;
}
