import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { compareText } from './order.ts';
import { type PointsScheme, SHARES_PER_POINT, sharesFor } from './points.ts';
import { isWin } from './sides.ts';
import type { Adjustment, Day, History, NameKeyOf } from './types.ts';

export interface Standing {
  readonly memberId: string;
  readonly rank: number;
  /** The rank before the latest night. Null for a member who had no result then. */
  readonly previousRank: number | null;
  readonly played: number;
  readonly wins: number;
  readonly points: number;
  /** The part of `points` that was given or taken by hand. */
  readonly pointsByHand: number;
  readonly nightsPlayed: number;
  readonly nightsCounted: number;
}

interface Score {
  shares: number;
  sharesByHand: number;
  wins: number;
  played: number;
}

interface Total extends Score {
  readonly memberId: string;
  readonly nightsPlayed: number;
  readonly nightsCounted: number;
}

const emptyScore = (): Score => ({ shares: 0, sharesByHand: 0, wins: 0, played: 0 });
const bestFirst = (a: Score, b: Score): number => b.shares - a.shares || b.wins - a.wins;

function totalOf(memberId: string, nights: Score[], { bestNights }: PointsScheme): Total {
  const counted =
    bestNights === null
      ? nights
      : nights
          .sort((a, b) => bestFirst(a, b) || a.played - b.played || a.sharesByHand - b.sharesByHand)
          .slice(0, bestNights);
  const sum = emptyScore();
  for (const night of counted) {
    sum.shares += night.shares;
    sum.sharesByHand += night.sharesByHand;
    sum.wins += night.wins;
    sum.played += night.played;
  }
  return { ...sum, memberId, nightsPlayed: nights.length, nightsCounted: counted.length };
}

function ranked(totals: readonly Total[], nameKeyOf: NameKeyOf): (Total & { rank: number })[] {
  const sorted = totals.toSorted(
    (a, b) => bestFirst(a, b) || compareText(nameKeyOf(a.memberId), nameKeyOf(b.memberId)),
  );
  let rank = 0;
  return sorted.map((total, index) => {
    const above = sorted[index - 1];
    if (!above || bestFirst(above, total) !== 0) rank = index + 1;
    return { ...total, rank };
  });
}

export async function standingsOf(
  history: History,
  scheme: PointsScheme,
  nameKeyOf: NameKeyOf,
  adjustments: readonly Adjustment[] = [],
): Promise<Standing[]> {
  const nightsByMember = new Map<string, Map<Day, Score>>();
  let latestDay = '';
  const nightOf = (memberId: string, day: Day): Score => {
    if (day > latestDay) latestDay = day;
    const nights = entryOf(nightsByMember, memberId, () => new Map<Day, Score>());
    return entryOf(nights, day, emptyScore);
  };
  await eachInSlices(adjustments, ({ memberId, day, points }) => {
    const night = nightOf(memberId, day);
    const shares = Math.round(points * SHARES_PER_POINT);
    night.shares += shares;
    night.sharesByHand += shares;
  });
  await eachInSlices(history, (result) => {
    for (const place of result.places) {
      const night = nightOf(place.memberId, result.day);
      night.shares += sharesFor(scheme, result, place);
      night.played++;
      if (isWin(result, place)) night.wins++;
    }
  });

  const now: Total[] = [];
  const before: Total[] = [];
  await eachInSlices(nightsByMember, ([memberId, nights]) => {
    now.push(totalOf(memberId, [...nights.values()], scheme));
    nights.delete(latestDay);
    if (nights.size > 0) before.push(totalOf(memberId, [...nights.values()], scheme));
  });
  const previousRanks = new Map(ranked(before, nameKeyOf).map((row) => [row.memberId, row.rank]));
  return ranked(now, nameKeyOf).map(({ shares, sharesByHand, ...row }) => ({
    ...row,
    points: shares / SHARES_PER_POINT,
    pointsByHand: sharesByHand / SHARES_PER_POINT,
    previousRank: previousRanks.get(row.memberId) ?? null,
  }));
}
