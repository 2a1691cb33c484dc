import type { Figures, Period } from '../figures/figures.ts';
import { compareText } from '../figures/order.ts';
import type { HeadToHead } from '../figures/rivals.ts';
import type { NameKeyOf } from '../figures/types.ts';

const RIVALRIES_SHOWN = 3;
const MEETINGS_FOR_A_RIVALRY = 3;

/** Seen from the side of whoever leads it. */
export interface Rivalry extends Readonly<HeadToHead> {
  readonly memberId: string;
}

/** The pairs in which even the one behind was ahead most often. Nobody is in two. */
export async function rivalriesOf(
  figures: Figures,
  period: Period,
  memberIds: readonly string[],
  nameKeyOf: NameKeyOf,
): Promise<Rivalry[]> {
  const byName = (a: string, b: string): number => compareText(nameKeyOf(a), nameKeyOf(b));
  const pairs: Rivalry[] = [];
  for (const memberId of memberIds) {
    for (const tally of await figures.rivals(memberId, { period })) {
      const { played, ahead, behind, opponentId } = tally;
      const isLeading = (ahead - behind || byName(opponentId, memberId)) > 0;
      if (isLeading && behind > 0 && played >= MEETINGS_FOR_A_RIVALRY)
        pairs.push({ ...tally, memberId });
    }
  }
  pairs.sort(
    (a, b) =>
      b.behind - a.behind ||
      a.ahead - b.ahead ||
      b.played - a.played ||
      byName(a.memberId, b.memberId) ||
      byName(a.opponentId, b.opponentId),
  );
  const chosen: Rivalry[] = [];
  const taken = new Set<string>();
  for (const pair of pairs) {
    if (taken.has(pair.memberId) || taken.has(pair.opponentId)) continue;
    taken.add(pair.memberId).add(pair.opponentId);
    if (chosen.push(pair) === RIVALRIES_SHOWN) break;
  }
  return chosen;
}
