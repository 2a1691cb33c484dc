import { Arg, Field, Float, Int, ObjectType } from 'type-graphql';
import type { TitleTally } from '../../leagues/figures/member-titles.ts';
import type { RatingPoint } from '../../leagues/figures/ratings.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import { checkRange } from '../../support/refusal.ts';
import { GameKindEnum } from '../games/enums.ts';
import { Rating } from './rating.ts';

const NIGHTS_CHARTED = 100;
const MAX_NIGHTS_CHARTED = 1000;

export function LastNightsArg(): ReturnType<typeof Arg> {
  return Arg('last', () => Int, {
    defaultValue: NIGHTS_CHARTED,
    description: `How many of the latest, at most ${MAX_NIGHTS_CHARTED}.`,
  });
}

export function lastRatings(points: readonly RatingPoint[], last: number): Rating[] {
  checkRange('last', last, 1, MAX_NIGHTS_CHARTED);
  return points.slice(-last).map((point) => new Rating(point));
}

@ObjectType({ description: 'How a member has done in one game.' })
export class MemberTitle {
  @Field(() => String, { description: 'What the game is called.' })
  readonly title: string;

  @Field(() => GameKindEnum, { description: "OTHER for a league's own." })
  readonly kind: string;

  @Field(() => Int, { description: 'Their results in it.' })
  readonly played: number;

  @Field(() => Int, { description: 'Those that they won: alone, shared or in a team.' })
  readonly wins: number;

  @Field(() => Float, {
    nullable: true,
    description:
      'Their highest score, or lowest where that wins. Null with none, and for those outside the league.',
  })
  readonly bestScore: number | null;

  constructor(
    private readonly view: LeagueView,
    private readonly memberId: string,
    private readonly tally: TitleTally,
  ) {
    const { name, kind, lowestWins } = view.snapshot.titles.get(tally.titleId);
    const bestScore = lowestWins ? tally.lowestScore : tally.highestScore;
    this.title = name;
    this.kind = kind;
    this.played = tally.played;
    this.wins = tally.wins;
    this.bestScore = view.isMember ? bestScore : null;
  }

  @Field(() => Rating, {
    nullable: true,
    description: 'Their rating now. Null if they have only played it with no opponent.',
  })
  async rating(): Promise<Rating | null> {
    return lastRatings(await this.ratingPoints(), 1)[0] ?? null;
  }

  @Field(() => [Rating], { description: 'Their rating after each night of it, oldest first.' })
  async ratingHistory(@LastNightsArg() last: number): Promise<Rating[]> {
    return lastRatings(await this.ratingPoints(), last);
  }

  private async ratingPoints(): Promise<readonly RatingPoint[]> {
    const ratings = await this.view.snapshot.figures.ratings(this.tally.titleId);
    return ratings.get(this.memberId) ?? [];
  }
}
