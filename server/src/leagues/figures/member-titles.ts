import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { isWin } from './sides.ts';
import type { History } from './types.ts';

/** How one member has done in one game. */
export interface TitleTally {
  readonly titleId: string;
  played: number;
  wins: number;
  highestScore: number | null;
  lowestScore: number | null;
}

/** The games in these results of a member's, the most played first, and then the last played. */
export async function titlesOf(memberId: string, results: History): Promise<TitleTally[]> {
  const tallies = new Map<string, TitleTally>();
  await eachInSlices(results.toReversed(), (result) => {
    const { titleId, places } = result;
    const own = places.find((place) => place.memberId === memberId);
    if (!own) return;
    const tally = entryOf(tallies, titleId, () => ({
      titleId,
      played: 0,
      wins: 0,
      highestScore: null,
      lowestScore: null,
    }));
    tally.played++;
    if (isWin(result, own)) tally.wins++;
    if (own.score === undefined) return;
    tally.highestScore = Math.max(own.score, tally.highestScore ?? -Infinity);
    tally.lowestScore = Math.min(own.score, tally.lowestScore ?? Infinity);
  });
  return [...tallies.values()].sort((a, b) => b.played - a.played);
}
