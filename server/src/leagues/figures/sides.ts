import type { Place, Played } from './types.ts';

type Sided = Pick<Place, 'team'>;

/** Each team, and each member who has none, in the order of their first places. */
export function sidesOf<P extends Sided>(places: readonly P[], isOneSide = false): [P, ...P[]][] {
  const sides: [P, ...P[]][] = [];
  for (const place of places) {
    const side = sides.find(([first]) => isOneSide || areTeammates(first, place));
    if (side) side.push(place);
    else sides.push([place]);
  }
  return sides;
}

function areTeammates(a: Sided, b: Sided): boolean {
  return a.team !== undefined && a.team === b.team;
}

/** Whether two places of a result are on different sides. */
export function areOpponents({ isWon }: Pick<Played, 'isWon'>, a: Place, b: Place): boolean {
  return isWon === null && a.memberId !== b.memberId && !areTeammates(a, b);
}

/** First place is no win when the only side lost. */
export function isWin({ isWon }: Pick<Played, 'isWon'>, { place }: Place): boolean {
  return isWon ?? place === 1;
}
