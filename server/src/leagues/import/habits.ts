import { groupBy, sum } from '../../support/collections.ts';
import { keyOfName } from '../people/names.ts';
import type { Play } from './play.ts';

/** 1 if the first player has the lowest score, -1 if the highest, and otherwise 0. */
function leaningOf({ entries, lowestWins }: Play): number {
  if (lowestWins !== undefined) return lowestWins ? 1 : -1;
  const first =
    entries.find(({ isWinner }) => isWinner) ?? entries.find(({ place }) => place === 1);
  const best = first?.score ?? null;
  if (best === null) return 0;
  const hasHigher = entries.some(({ score }) => score !== null && score > best);
  const hasLower = entries.some(({ score }) => score !== null && score < best);
  return Number(hasHigher) - Number(hasLower);
}

/** Whether the plays of one game show that its lowest score wins. Null if they show nothing. */
export function showLowestWins(plays: readonly Play[]): boolean | null {
  const leaning = sum(plays.map(leaningOf));
  return leaning === 0 ? null : leaning > 0;
}

function isUnanimous({ entries }: Play): boolean {
  const [first] = entries;
  return entries.every(
    ({ isWinner, score, place }) =>
      isWinner === first?.isWinner && score === first.score && place === null,
  );
}

/**
 * For files that do not say which games are co-operative. One is taken to be so if everybody always
 * fares alike, and at least once they all won or all lost.
 */
export function withCooperativeGames(plays: readonly Play[]): Play[] {
  const titles = groupBy(plays, ({ title }) => keyOfName(title));
  const isDecided = ({ entries }: Play): boolean =>
    entries.length > 1 && entries[0]?.isWinner !== null;
  const cooperative = new Set(
    [...titles.values()].filter((all) => all.every(isUnanimous) && all.some(isDecided)).flat(),
  );
  return plays.map((play) => {
    if (!cooperative.has(play) || play.isCooperative !== undefined) return play;
    const entries = play.entries.map((entry) => ({ ...entry, isWinner: entry.isWinner ?? false }));
    return { ...play, entries, isCooperative: true };
  });
}
