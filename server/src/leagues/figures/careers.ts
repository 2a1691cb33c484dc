import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { areOpponents, isWin } from './sides.ts';
import type { Day, History } from './types.ts';

/** How one member did in one game. */
export interface Outing {
  readonly resultId: string;
  readonly day: Day;
  readonly isWin: boolean;
  readonly opponents: number;
  /** A tied opponent counts as a half. */
  readonly beaten: number;
}

/** A member's games, in order of play. */
export type Career = readonly Outing[];

export async function careersOf(history: History): Promise<ReadonlyMap<string, Career>> {
  const careers = new Map<string, Outing[]>();
  await eachInSlices(history, (result) => {
    for (const own of result.places) {
      let [opponents, beaten] = [0, 0];
      for (const other of result.places) {
        if (!areOpponents(result, own, other)) continue;
        opponents++;
        beaten += own.place < other.place ? 1 : own.place === other.place ? 0.5 : 0;
      }
      entryOf(careers, own.memberId, () => []).push({
        resultId: result.id,
        day: result.day,
        isWin: isWin(result, own),
        opponents,
        beaten,
      });
    }
  });
  return careers;
}
