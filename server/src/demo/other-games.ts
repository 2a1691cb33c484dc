import type { NewResult } from '../leagues/results/results.ts';
import { type Random, shuffled } from '../support/random.ts';

export type OtherGame = Pick<NewResult, 'title' | 'places' | 'isWon' | 'lowestWins'>;

/** Two tables of games that the service does not referee, for the end of an evening. */
export function otherGamesOf(
  random: Random,
  present: readonly string[],
  week: number,
): OtherGame[] {
  const memberIds = shuffled(random, present);
  const [first, second] = [memberIds.slice(0, 4), memberIds.slice(4, 8)];
  const scored = (ids: string[], least: number, spread: number): OtherGame['places'] =>
    ids.map((memberId) => ({ memberId, score: least + random(spread) }));
  const inTeams = first.map((memberId, seat) =>
    seat % 2 === 0 ? { memberId, team: 'Red', place: 1 } : { memberId, team: 'Blue', place: 2 },
  );
  const together = second.map((memberId) => ({ memberId, place: 1 }));
  return week % 2 === 0
    ? [
        { title: 'Codenames', places: inTeams },
        { title: 'Carcassonne', places: scored(second, 55, 60) },
      ]
    : [
        { title: 'Hearts', places: scored(first, 20, 85), lowestWins: true },
        { title: 'Pandemic', places: together, isWon: random(2) === 0 },
      ];
}
