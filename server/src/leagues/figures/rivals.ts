import { entryOf } from '../../support/collections.ts';
import { compareText } from './order.ts';
import { eachInSlices } from './slices.ts';
import type { History, NameKeyOf } from './types.ts';

const MEETINGS_FOR_A_NEMESIS = 3;

export const HEAD_TO_HEAD_EXPLANATION =
  'Every game that two members share counts once: ahead for the one with the better place, level if they tied.';
export const NEMESIS_EXPLANATION = `Your nemesis is the opponent with the biggest lead over you, head to head, among those you have met at least ${MEETINGS_FOR_A_NEMESIS} times.`;

export interface HeadToHead {
  readonly opponentId: string;
  played: number;
  ahead: number;
  behind: number;
  level: number;
}

/** By member: everyone they have met, the most often met first. */
export type Rivalries = ReadonlyMap<string, readonly HeadToHead[]>;

export async function rivalriesOf(history: History, nameKeyOf: NameKeyOf): Promise<Rivalries> {
  const tallies = new Map<string, Map<string, HeadToHead>>();
  await eachInSlices(history, ({ places }) => {
    for (const { memberId, place } of places) {
      const opponents = entryOf(tallies, memberId, () => new Map<string, HeadToHead>());
      for (const { memberId: opponentId, place: theirs } of places) {
        if (opponentId === memberId) continue;
        const tally = entryOf(opponents, opponentId, () => ({
          opponentId,
          played: 0,
          ahead: 0,
          behind: 0,
          level: 0,
        }));
        tally.played++;
        tally[place < theirs ? 'ahead' : place > theirs ? 'behind' : 'level']++;
      }
    }
  });
  const rivalries = new Map<string, HeadToHead[]>();
  await eachInSlices(tallies, ([memberId, opponents]) => {
    const sorted = [...opponents.values()].sort(
      (a, b) =>
        b.played - a.played || compareText(nameKeyOf(a.opponentId), nameKeyOf(b.opponentId)),
    );
    rivalries.set(memberId, sorted);
  });
  return rivalries;
}

/** Of opponents with an equal lead, the first in `rivals` is taken. */
export function nemesisOf(rivals: readonly HeadToHead[]): HeadToHead | null {
  const lead = ({ ahead, behind }: HeadToHead): number => behind - ahead;
  const [nemesis] = rivals
    .filter((rival) => rival.played >= MEETINGS_FOR_A_NEMESIS && lead(rival) > 0)
    .sort((a, b) => lead(b) - lead(a));
  return nemesis ?? null;
}
