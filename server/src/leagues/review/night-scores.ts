import { entryOf, groupBy } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import type { Outing } from '../figures/careers.ts';
import type { Adjustment, Day } from '../figures/types.ts';

/** How a member did against the others, in a game or over a night. */
export type Showing = Pick<Outing, 'day' | 'opponents' | 'beaten'>;

/**
 * Each member's nights in an imported grid of points, from adjustments in order of day. Many sheets
 * write 0 for someone who was away, so that counts as no night.
 */
export async function scoredNightsOf(
  adjustments: readonly Adjustment[],
): Promise<ReadonlyMap<string, readonly Showing[]>> {
  const nights = new Map<Day, Map<string, number>>();
  await eachInSlices(adjustments, ({ memberId, day, points, isNightScore }) => {
    if (!isNightScore || points === 0) return;
    const scores = entryOf(nights, day, () => new Map<string, number>());
    scores.set(memberId, (scores.get(memberId) ?? 0) + Math.round(points * 100));
  });
  const showings = new Map<string, Showing[]>();
  await eachInSlices(nights, ([day, scores]) => {
    const lowestFirst = [...scores].sort(([, a], [, b]) => a - b);
    let below = 0;
    for (const level of groupBy(lowestFirst, ([, score]) => score).values()) {
      const showing = { day, opponents: scores.size - 1, beaten: below + (level.length - 1) / 2 };
      for (const [memberId] of level) entryOf(showings, memberId, () => []).push(showing);
      below += level.length;
    }
  });
  return showings;
}
