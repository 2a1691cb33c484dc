import { sum } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import { counted } from '../../support/text.ts';
import { careersOf } from '../figures/careers.ts';
import { markOf } from '../figures/marks.ts';
import { isProvisional, type RatingHistories, scoreOf } from '../figures/ratings.ts';
import { bestOf } from '../figures/records.ts';
import { isWin, sidesOf } from '../figures/sides.ts';
import type { Day, History, Place, Played } from '../figures/types.ts';
import type { Mark } from '../league-game.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import type { Showing } from './night-scores.ts';

const SHOWINGS_TO_IMPROVE = 6;

export type AwardKind =
  'MOST_WINS' | 'MOST_IMPROVED' | 'BEST_ATTENDANCE' | 'BIGGEST_UPSET' | 'NAMED';

export interface Award {
  /** Only one that an organiser named has an id. */
  readonly id?: string;
  readonly kind: AwardKind;
  readonly title: string;
  readonly explanation: string | null;
  readonly summary: string | null;
  readonly memberIds: readonly string[];
}

type Winners = Pick<Award, 'summary' | 'memberIds'>;
type ByMember<T> = ReadonlyMap<string, readonly T[]>;

function percentBeaten(games: readonly Showing[]): number {
  const beaten = sum(games.map((game) => game.beaten));
  return Math.round((100 * beaten) / sum(games.map(({ opponents }) => opponents)));
}

function improvementOf(career: readonly Showing[], least: number): Mark | null {
  const contests = career.filter(({ opponents }) => opponents > 0);
  if (contests.length < least) return null;
  const half = Math.floor(contests.length / 2);
  const [before, after] = [
    percentBeaten(contests.slice(0, half)),
    percentBeaten(contests.slice(-half)),
  ];
  return markOf(after - before, `From beating ${before}% of opponents to ${after}%`);
}

function winnersBy<T>(
  { roster }: LeagueSnapshot,
  careers: ByMember<T>,
  measure: (career: readonly T[]) => Mark | null,
): Winners {
  const marks = [...careers].map(([id, career]) => [id, measure(career)] as const);
  const { holders } = bestOf(marks, roster.nameKeyOf);
  const summaries = new Set(holders.map(({ summary }) => summary));
  return { summary: [...summaries].join('; '), memberIds: holders.map((h) => h.memberId) };
}

function mostImproved(
  snapshot: LeagueSnapshot,
  careers: ByMember<Showing>,
  unit: 'games' | 'nights',
): Award {
  // A few swing too easily to be set against a whole season's.
  const most = Math.max(0, ...[...careers.values()].map(({ length }) => length));
  const least = Math.max(SHOWINGS_TO_IMPROVE, Math.ceil(most / 3));
  return {
    kind: 'MOST_IMPROVED',
    title: 'Most improved',
    explanation: `Later ${unit} against earlier ones, for those with ${least} or more.`,
    ...winnersBy(snapshot, careers, (career) => improvementOf(career, least)),
  };
}

/** A side's mean rating before a night. Null if any of it is provisional. */
function strengthOf(ratings: RatingHistories, side: readonly Place[], day: Day): number | null {
  const scores: number[] = [];
  for (const { memberId } of side) {
    const point = ratings.get(memberId)?.findLast((each) => each.day < day);
    if (!point || isProvisional(point)) return null;
    scores.push(scoreOf(point));
  }
  return sum(scores) / scores.length;
}

interface Upset {
  readonly gap: number;
  readonly result: Played;
  readonly winners: readonly Place[];
  readonly losers: readonly Place[];
}

function upsetsIn(result: Played, ratings: RatingHistories): Upset[] {
  const sides = sidesOf(result.places, result.isWon !== null).flatMap((places) => {
    const strength = strengthOf(ratings, places, result.day);
    return strength === null ? [] : { places, strength, hasWon: isWin(result, places[0]) };
  });
  const beaten = sides.filter(({ hasWon }) => !hasWon);
  return sides
    .filter(({ hasWon }) => hasWon)
    .flatMap(({ places: winners, strength }) =>
      beaten.map((side) => ({
        result,
        winners,
        losers: side.places,
        gap: Math.round(side.strength - strength),
      })),
    );
}

/** Of equal upsets, the first is taken. */
async function biggestUpset(snapshot: LeagueSnapshot, history: History): Promise<Winners> {
  const { figures, roster, titles } = snapshot;
  const ratings = new Map<string, RatingHistories>();
  for (const titleId of new Set(history.map((result) => result.titleId)))
    ratings.set(titleId, await figures.ratings(titleId));
  const biggest: Upset[] = [];
  await eachInSlices(history, (result) => {
    for (const upset of upsetsIn(result, ratings.get(result.titleId) ?? new Map()))
      if (upset.gap > (biggest[0]?.gap ?? 0)) biggest[0] = upset;
  });
  const [upset] = biggest;
  if (!upset) return { summary: null, memberIds: [] };
  const losers = new Intl.ListFormat('en').format(
    upset.losers.map(({ memberId }) => roster.get(memberId).name),
  );
  return {
    summary: `Won at ${titles.get(upset.result.titleId).name} against ${losers}, rated ${upset.gap} higher`,
    memberIds: upset.winners.map(({ memberId }) => memberId),
  };
}

/** The awards that someone has earned. Imported points tell of no game, so of no win or upset. */
export async function awardsOf(
  snapshot: LeagueSnapshot,
  history: History,
  scoredNights: ByMember<Showing>,
  nightCount: number,
): Promise<Award[]> {
  const careers = await careersOf(history);
  const showings = new Map<string, readonly Showing[]>(careers);
  for (const [id, nights] of scoredNights)
    showings.set(id, [...(careers.get(id) ?? []), ...nights]);
  const improved = mostImproved(snapshot, careers, 'games');
  const awards: Award[] = [
    {
      kind: 'MOST_WINS',
      title: 'Most wins',
      explanation: 'The most games won, on all nights.',
      ...winnersBy(snapshot, careers, (career) => {
        const { length } = career.filter((game) => game.isWin);
        return markOf(length, counted(length, 'win'));
      }),
    },
    improved.memberIds.length > 0 ? improved : mostImproved(snapshot, scoredNights, 'nights'),
    {
      kind: 'BEST_ATTENDANCE',
      title: 'Best attendance',
      explanation: `The most nights with a ${scoredNights.size > 0 ? 'score' : 'result'}.`,
      ...winnersBy(snapshot, showings, (career) => {
        const { size } = new Set(career.map(({ day }) => day));
        return markOf(size, `${size} of ${counted(nightCount, 'night')}`);
      }),
    },
    {
      kind: 'BIGGEST_UPSET',
      title: 'Biggest upset',
      explanation: 'The win against the widest gap in ratings that were no longer provisional.',
      ...(await biggestUpset(snapshot, history)),
    },
  ];
  return awards.filter(({ memberIds }) => memberIds.length > 0);
}
