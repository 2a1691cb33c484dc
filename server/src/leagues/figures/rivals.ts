import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { compareText } from './order.ts';
import { areOpponents } from './sides.ts';
import type { History, NameKeyOf, Played } from './types.ts';

const MEETINGS_FOR_A_NEMESIS = 3;

export const HEAD_TO_HEAD_EXPLANATION =
  'Every game that two members share counts once: ahead for the one with the better place, level if they tied. Games on the same side do not count.';
export const NEMESIS_EXPLANATION = `Your nemesis is the opponent with the biggest lead over you, head to head, among those you have met at least ${MEETINGS_FOR_A_NEMESIS} times.`;

export interface HeadToHead {
  readonly opponentId: string;
  played: number;
  ahead: number;
  behind: number;
  level: number;
}

/** Each member's results. */
export async function resultsByMember(history: History): Promise<ReadonlyMap<string, History>> {
  const byMember = new Map<string, Played[]>();
  await eachInSlices(history, (result) => {
    for (const { memberId } of result.places) entryOf(byMember, memberId, () => []).push(result);
  });
  return byMember;
}

/** How often each other member was in these results of a member's, on any side. */
export async function meetingsOf(memberId: string, results: History): Promise<[string, number][]> {
  const meetings = new Map<string, number>();
  await eachInSlices(results, ({ places }) => {
    for (const { memberId: other } of places) meetings.set(other, (meetings.get(other) ?? 0) + 1);
  });
  meetings.delete(memberId);
  return [...meetings];
}

/** Each opponent in these results of a member's, the most often met first. */
export async function rivalsOf(
  memberId: string,
  results: History,
  nameKeyOf: NameKeyOf,
): Promise<HeadToHead[]> {
  const tallies = new Map<string, HeadToHead>();
  await eachInSlices(results, (result) => {
    const { places } = result;
    const own = places.find((each) => each.memberId === memberId);
    if (!own) return;
    for (const other of places) {
      if (!areOpponents(result, own, other)) continue;
      const { memberId: opponentId, place } = other;
      const tally = entryOf(tallies, opponentId, () => ({
        opponentId,
        played: 0,
        ahead: 0,
        behind: 0,
        level: 0,
      }));
      tally.played++;
      tally[own.place < place ? 'ahead' : own.place > place ? 'behind' : 'level']++;
    }
  });
  return [...tallies.values()].sort(
    (a, b) => b.played - a.played || compareText(nameKeyOf(a.opponentId), nameKeyOf(b.opponentId)),
  );
}

/** Of opponents with an equal lead, the first in `rivals` is taken. */
export function nemesisOf(rivals: readonly HeadToHead[]): HeadToHead | null {
  const lead = ({ ahead, behind }: HeadToHead): number => behind - ahead;
  const [nemesis] = rivals
    .filter((rival) => rival.played >= MEETINGS_FOR_A_NEMESIS && lead(rival) > 0)
    .sort((a, b) => lead(b) - lead(a));
  return nemesis ?? null;
}
