import { entryOf, extended, sum } from '../../support/collections.ts';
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

/** What one member has scored, by day. */
interface Tally {
  readonly nights: Map<Day, Score>;
  /** Shares given or taken by hand, which count even if their night does not. */
  readonly extras: Map<Day, number>;
}

function totalOf(memberId: string, tally: Tally, { bestNights }: PointsScheme): Total {
  const nights = [...tally.nights.values()];
  const counted =
    bestNights === null
      ? nights
      : nights
          .sort((a, b) => bestFirst(a, b) || a.played - b.played || a.sharesByHand - b.sharesByHand)
          .slice(0, bestNights);
  const extra = sum([...tally.extras.values()]);
  const total = { ...emptyScore(), shares: extra, sharesByHand: extra };
  for (const night of counted) {
    total.shares += night.shares;
    total.sharesByHand += night.sharesByHand;
    total.wins += night.wins;
    total.played += night.played;
  }
  return { ...total, memberId, nightsPlayed: nights.length, nightsCounted: counted.length };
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
  const tallies = new Map<string, Tally>();
  let latestDay = '';
  const tallyOn = (memberId: string, day: Day): Tally => {
    if (day > latestDay) latestDay = day;
    return entryOf(tallies, memberId, (): Tally => ({ nights: new Map(), extras: new Map() }));
  };
  const nightOf = (memberId: string, day: Day): Score =>
    entryOf(tallyOn(memberId, day).nights, day, emptyScore);
  await eachInSlices(adjustments, ({ memberId, day, points, isNightScore }) => {
    const shares = Math.round(points * SHARES_PER_POINT);
    if (isNightScore) {
      const night = nightOf(memberId, day);
      night.shares += shares;
      night.sharesByHand += shares;
    } else {
      const { extras } = tallyOn(memberId, day);
      extras.set(day, (extras.get(day) ?? 0) + shares);
    }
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
  await eachInSlices(tallies, ([memberId, tally]) => {
    now.push(totalOf(memberId, tally, scheme));
    tally.nights.delete(latestDay);
    tally.extras.delete(latestDay);
    if (tally.nights.size + tally.extras.size > 0) before.push(totalOf(memberId, tally, scheme));
  });
  const previousRanks = new Map(ranked(before, nameKeyOf).map((row) => [row.memberId, row.rank]));
  return ranked(now, nameKeyOf).map(({ shares, sharesByHand, ...row }) =>
    extended(row, {
      points: shares / SHARES_PER_POINT,
      pointsByHand: sharesByHand / SHARES_PER_POINT,
      previousRank: previousRanks.get(row.memberId) ?? null,
    }),
  );
}
