import { pick, type Random } from '../../support/random.ts';

type Groups = readonly (readonly number[])[];

/** Groups seats of equal score, the highest score first. */
export function rankByScore(seats: readonly number[], score: (seat: number) => number): number[][] {
  const scores = [...new Set(seats.map(score))].sort((a, b) => b - a);
  return scores.map((value) => seats.filter((seat) => score(seat) === value));
}

export function leadersOf(groups: Groups): readonly number[] {
  return groups.find((group) => group.length > 0) ?? [];
}

/** Takes `winner`, or else one of the leaders by lot, out to a first place of their own. */
export function withOneWinner(groups: Groups, random: Random, winner?: number): Groups {
  const first = winner ?? pick(random, leadersOf(groups));
  return [[first], ...groups.map((group) => group.filter((seat) => seat !== first))];
}

/** Competition ranks (1, 2, 2, 4), by seat. */
export function placesOf(groups: Groups): number[] {
  const places: number[] = [];
  let ahead = 0;
  for (const group of groups) {
    for (const seat of group) places[seat] = ahead + 1;
    ahead += group.length;
  }
  return places;
}
