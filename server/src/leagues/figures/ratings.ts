import { rate, rating as startingRating } from 'openskill';
import { bradleyTerryFull } from 'openskill/models';
import { entryOf } from '../../support/collections.ts';
import { itemAt } from '../../support/random.ts';
import { eachInSlices } from '../../support/slices.ts';
import { sidesOf } from './sides.ts';
import type { Day, History, Place } from './types.ts';

export const RESULTS_TO_BE_ESTABLISHED = 5;
const STARTING_SCORE = 1000;
const SCORE_PER_MU = 20;

export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** A member's rating at the end of one night. */
export interface RatingPoint extends Skill {
  readonly day: Day;
  /** How many results it rests on. */
  readonly played: number;
}

/** By member, oldest first. The last point is the rating now. */
export type RatingHistories = ReadonlyMap<string, readonly RatingPoint[]>;

export const STARTING_SKILL: Skill = startingRating();

export const RATING_EXPLANATION = `Each game has its own OpenSkill rating, worked out from every result in order of play. It starts at ${STARTING_SCORE}, and moves further when you beat more players or stronger ones. It is provisional until you have ${RESULTS_TO_BE_ESTABLISHED} results.`;

/** A friendlier scale for `mu`. */
export function scoreOf({ mu }: Skill): number {
  return Math.round(STARTING_SCORE + SCORE_PER_MU * (mu - STARTING_SKILL.mu));
}

export function isProvisional({ played }: RatingPoint): boolean {
  return played < RESULTS_TO_BE_ESTABLISHED;
}

/** OpenSkill's default model can give a tied second place less than fourth; this one cannot. */
export function skillsAfter(
  sides: readonly (readonly Skill[])[],
  places: readonly number[],
): Skill[] {
  const teams = sides.map((side) => side.map(({ mu, sigma }) => ({ mu, sigma })));
  return rate(teams, { rank: [...places], model: bradleyTerryFull }).flat();
}

/** `history` holds the results of one title. Those with one side rate nobody. */
export async function ratingsOf(history: History): Promise<RatingHistories> {
  const histories = new Map<string, RatingPoint[]>();
  const pastOf = ({ memberId }: Place): RatingPoint[] => entryOf(histories, memberId, () => []);
  await eachInSlices(history, ({ day, places, isWon }) => {
    if (isWon !== null) return;
    const sides = sidesOf(places);
    const pasts = sides.flat().map(pastOf);
    const skills = skillsAfter(
      sides.map((side) => side.map((place) => pastOf(place).at(-1) ?? STARTING_SKILL)),
      sides.map(([{ place }]) => place),
    );
    for (const [index, past] of pasts.entries()) {
      const last = past.at(-1);
      // A result entered late for an earlier night must not send the chart back in time.
      const isSameNight = last !== undefined && last.day >= day;
      if (isSameNight) past.pop();
      const { mu, sigma } = itemAt(skills, index);
      past.push({ mu, sigma, day: isSameNight ? last.day : day, played: (last?.played ?? 0) + 1 });
    }
  });
  return histories;
}
