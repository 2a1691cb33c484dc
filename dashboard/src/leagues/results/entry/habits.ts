import {
  blankDraft,
  type Draft,
  draftOf,
  type Outcome,
  PLAIN_WAY,
  scored,
  scoreOf,
  type WayOfPlaying,
} from './draft.ts';

/** How a game is likely to be played, going by its `last` result and by what its title remembers. */
export function usualWayOf(last: Outcome | undefined, lowestWins: boolean): WayOfPlaying {
  if (!last) return lowestWins ? { ...PLAIN_WAY, ranking: 'LOWEST' } : PLAIN_WAY;
  const { grouping, ranking, sides, isRefereed } = draftOf(last);
  // A tie that was broken by hand does not stop a game from having scores.
  const isScored =
    !isRefereed && grouping !== 'ONE_SIDE' && sides.every((side) => scoreOf(side) !== null);
  if (!isScored) return { grouping, ranking };
  return { grouping, ranking: lowestWins || ranking === 'LOWEST' ? 'LOWEST' : 'HIGHEST' };
}

/** The same game with the same people, and no outcome yet. */
export function againOf(last: Outcome, lowestWins: boolean): Draft {
  const { title, isRefereed, expected, sides } = draftOf(last);
  const way = usualWayOf(last, lowestWins);
  const isTappedAnew = way.grouping === 'ALONE' && way.ranking === 'TAPS';
  return {
    ...blankDraft({ title, isRefereed }, expected),
    ...way,
    sides: isTappedAnew
      ? []
      : sides.map((side) => ({ ...scored(side, null), isTiedWithAbove: false })),
  };
}
