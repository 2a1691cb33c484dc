import { Ctx, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { AwardKind } from '../../leagues/review/awards.ts';
import type { Review } from '../../leagues/review/review.ts';
import type { Season } from '../../leagues/snapshot/rows.ts';
import type { Seen } from '../../leagues/snapshot/view.ts';
import type { Context } from '../context.ts';
import { enumType } from '../enums.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { DateScalar } from '../scalars.ts';
import { HeadToHead, Standing } from './figures.ts';
import { LeagueMember } from './member.ts';

const AwardKindEnum = enumType<AwardKind>('SeasonAwardKind', 'What an award is for.', {
  MOST_WINS: "The most games won, also on nights that the season's standings drop.",
  MOST_IMPROVED:
    "The largest rise in the share of opponents beaten, from the first half of a member's games to the second. It needs six games, and a third as many as the busiest member has. If games give it to nobody, nights of imported points take their place. For members only.",
  BEST_ATTENDANCE: 'The most nights with a result, or with imported points other than 0.',
  BIGGEST_UPSET:
    'The win against the side that was rated furthest above the winner before that night. Provisional ratings are left out. For members only.',
  NAMED: 'An organiser named it, with `setSeasonAward`.',
});

@ObjectType({ description: "An award in a season's review." })
class SeasonAward {
  @Field(() => ID, { nullable: true, description: 'Set for one that an organiser named.' })
  id?: string;

  @Field(() => AwardKindEnum, { description: 'What it is for.' })
  kind!: AwardKind;

  @Field(() => String, { description: 'Its name, to show.' })
  title!: string;

  @Field(() => String, { nullable: true, description: 'How it is worked out, if it is.' })
  explanation!: string | null;

  @Field(() => String, { nullable: true, description: "What earned it, or the organiser's note." })
  summary!: string | null;

  @ShortList(() => [LeagueMember], 'Who has it.')
  winners!: LeagueMember[];
}

@ObjectType({ description: "One member's points through a season." })
class RaceLine {
  @Field(() => LeagueMember, { description: 'Whose they are.' })
  member!: LeagueMember;

  @Field(() => [Float], { description: 'As the standings had them after each of `raceDates`.' })
  points!: readonly number[];
}

@ObjectType({ description: 'Two members who often took turns to finish ahead of each other.' })
class Rivalry {
  @Field(() => LeagueMember, { description: 'The one who leads, unless they are level.' })
  member!: LeagueMember;

  @Field(() => HeadToHead, { description: 'How that one has done against the other.' })
  headToHead!: HeadToHead;
}

@ObjectType({ description: 'What a season has come to so far. It follows every correction.' })
export class SeasonReview {
  @Field(() => Int, {
    description: 'How many days have a result that gave points, or imported points.',
  })
  readonly nightCount: number;

  @Field(() => Int, { description: 'How many results gave points.' })
  readonly resultCount: number;

  @Field(() => [Standing], { description: "The season's standings." })
  @Needs({ length: 100 })
  readonly standings: Standing[];

  @Field(() => [DateScalar], {
    description: 'The days on which points were scored or given, or 30 of them evenly spread.',
  })
  readonly raceDates: readonly string[];

  @ShortList(() => [RaceLine], "The first six in the standings, and the final's winner.")
  readonly race: RaceLine[];

  @ShortList(
    () => [Rivalry],
    'Up to three, with nobody in two, of pairs that met three times or more. Empty for those outside the league.',
  )
  readonly rivalries: Rivalry[];

  constructor(
    private readonly season: Seen<Season>,
    private readonly review: Review,
  ) {
    const { view } = season;
    this.nightCount = review.nightCount;
    this.resultCount = review.resultCount;
    this.standings = Standing.all(view, review.standings);
    this.raceDates = review.race.days;
    this.race = review.race.lines.map(({ memberId, points }) => ({
      member: LeagueMember.withId(view, memberId),
      points,
    }));
    this.rivalries = review.rivalries.map((rivalry) => ({
      member: LeagueMember.withId(view, rivalry.memberId),
      headToHead: new HeadToHead(view, rivalry),
    }));
  }

  @ShortList(() => [SeasonAward], 'Those that someone has earned, and then the named ones.')
  async awards(@Ctx() { services }: Context): Promise<SeasonAward[]> {
    const named = await services.leagues.namedAwards.list(this.season);
    return [...this.review.awards, ...named].map(({ memberIds, ...award }) => ({
      ...award,
      winners: LeagueMember.withIds(this.season.view, memberIds),
    }));
  }
}
