import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { isWin } from './sides.ts';
import type { Day, History } from './types.ts';

export const STREAK_EXPLANATION =
  'A winning streak counts a member’s own games won in a row. An attendance streak counts the league’s nights in a row on which they have a result. A night ends nobody’s streak until it is over.';

export interface Streak {
  current: number;
  longest: number;
}

export interface Streaks {
  readonly wins: Streak;
  readonly nights: Streak;
}

export function noStreaks(): Streaks {
  return { wins: { current: 0, longest: 0 }, nights: { current: 0, longest: 0 } };
}

function extend(streak: Streak): void {
  streak.longest = Math.max(streak.longest, ++streak.current);
}

/** From `openFrom` on, whoever has no result may still get one. */
export async function streaksOf(
  history: History,
  openFrom?: Day,
): Promise<ReadonlyMap<string, Streaks>> {
  const streaks = new Map<string, Streaks>();
  const presence = new Map<Day, Set<Streak>>();
  await eachInSlices(history, (result) => {
    const { day, places } = result;
    const present = entryOf(presence, day, () => new Set<Streak>());
    for (const place of places) {
      const { wins, nights } = entryOf(streaks, place.memberId, noStreaks);
      if (isWin(result, place)) extend(wins);
      else wins.current = 0;
      present.add(nights);
    }
  });
  let lastTime = new Set<Streak>();
  await eachInSlices([...presence.keys()].sort(), (day) => {
    const present = presence.get(day) ?? new Set();
    const isOver = openFrom === undefined || day < openFrom;
    for (const nights of lastTime) if (isOver && !present.has(nights)) nights.current = 0;
    for (const nights of present) extend(nights);
    lastTime = present;
  });
  return streaks;
}
