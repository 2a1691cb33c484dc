import { entryOf } from '../../support/collections.ts';
import { isInScope } from '../figures/figures.ts';
import type { Standing } from '../figures/standings.ts';
import { finalOf } from '../finals/progress.ts';
import type { Season } from '../snapshot/rows.ts';
import type { LeagueSnapshot } from '../snapshot/snapshot.ts';
import type { Seen } from '../snapshot/view.ts';
import { type Award, type AwardKind, awardsOf } from './awards.ts';
import { scoredNightsOf } from './night-scores.ts';
import { type Race, raceOf } from './race.ts';
import { rivalriesOf, type Rivalry } from './rivalries.ts';

const LINES_IN_THE_RACE = 6;

/** These tell no more than standings do, so a public league shows them to anyone. */
const PUBLIC_AWARDS: readonly AwardKind[] = ['MOST_WINS', 'BEST_ATTENDANCE'];

/** What a season's results come to. The games of a final count only in its rivalries. */
export interface Review {
  readonly nightCount: number;
  readonly resultCount: number;
  readonly standings: readonly Standing[];
  readonly race: Race;
  readonly rivalries: readonly Rivalry[];
  readonly awards: readonly Award[];
}

const known = new WeakMap<LeagueSnapshot, Map<string, Promise<Review>>>();

async function workOut(snapshot: LeagueSnapshot, period: Season): Promise<Review> {
  const { figures, roster } = snapshot;
  const history = figures.history.filter(
    (result) => !result.isFinal && isInScope(result, { period }),
  );
  const standings = await figures.standings({ period });
  const memberIds = standings.map(({ memberId }) => memberId);
  const championIds = finalOf(snapshot, period)?.championIds ?? [];
  const racers = memberIds.filter(
    (id, index) => index < LINES_IN_THE_RACE || championIds.includes(id),
  );
  const adjustments = figures.adjustmentsIn({ period });
  const scoredNights = await scoredNightsOf(adjustments);
  const days = [...history, ...adjustments].map(({ day }) => day);
  const { size: nightCount } = new Set(
    [history, ...scoredNights.values()].flat().map(({ day }) => day),
  );
  return {
    nightCount,
    resultCount: history.length,
    standings,
    race: await raceOf(figures, period, days, racers),
    rivalries: await rivalriesOf(figures, period, memberIds, roster.nameKeyOf),
    awards: await awardsOf(snapshot, history, scoredNights, nightCount),
  };
}

/** Those outside the league get nothing that tells of a single game or of head to head. */
export async function reviewOf({ view, it: season }: Seen<Season>): Promise<Review> {
  const { snapshot } = view;
  const reviews = known.get(snapshot) ?? new Map<string, Promise<Review>>();
  known.set(snapshot, reviews);
  const review = await entryOf(reviews, season.id, () => workOut(snapshot, season));
  if (view.isMember) return review;
  const awards = review.awards.filter(({ kind }) => PUBLIC_AWARDS.includes(kind));
  return { ...review, rivalries: [], awards };
}
