import { areOpponents, sidesOf } from './sides.ts';
import type { Place, Played } from './types.ts';

export interface PointsScheme {
  /** Points for first place, second place and so on. Null for the default scheme. */
  readonly pointsByPlace: readonly number[] | null;
  /** Null when every night counts. */
  readonly bestNights: number | null;
}

export const DEFAULT_SCHEME: PointsScheme = { pointsByPlace: null, bestNights: null };

/**
 * Points are added up in whole shares, so that equal totals are exactly equal in any order of
 * adding. A hundredth of a point divides evenly among any 1 to 12 tied sides.
 * More get the nearest share.
 */
export const SHARES_PER_POINT = 100 * 27_720;

export function sharesFor(
  { pointsByPlace }: PointsScheme,
  result: Pick<Played, 'places' | 'isWon'>,
  own: Place,
): number {
  const { places, isWon } = result;
  if (isWon !== null) return (isWon ? 2 : 1) * SHARES_PER_POINT;
  if (pointsByPlace === null) {
    let points = 1;
    for (const other of places) {
      if (other.place > own.place) points += 1;
      else if (other.place === own.place && areOpponents(result, own, other)) points += 0.5;
    }
    return points * SHARES_PER_POINT;
  }
  const level = sidesOf(places.filter(({ place }) => place === own.place)).length;
  const pooled = pointsByPlace
    .slice(own.place - 1, own.place - 1 + level)
    .reduce((sum, points) => sum + Math.round(points * SHARES_PER_POINT), 0);
  return Math.round(pooled / level);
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
