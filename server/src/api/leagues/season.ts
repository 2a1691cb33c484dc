import { Ctx, Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { reviewOf } from '../../leagues/review/review.ts';
import type { SeasonStatus } from '../../leagues/seasons.ts';
import type { Season as SeasonRow } from '../../leagues/snapshot/rows.ts';
import type { Seen } from '../../leagues/snapshot/view.ts';
import { explainStandings } from '../../leagues/titles/explain.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { DateScalar } from '../scalars.ts';
import { SeasonStatusEnum } from './enums.ts';
import { Final } from './final.ts';
import { LeagueMember } from './member.ts';
import { SeasonReview } from './season-review.ts';

@ObjectType({
  description:
    "A stretch of days in the league's time zone, with its own standings. Seasons may overlap.",
})
export class Season {
  @Field(() => ID, { description: 'The `seasonId` that narrows standings and results.' })
  readonly id!: string;

  @Field(() => String, { description: 'Up to 80 characters.' })
  readonly name!: string;

  @Field(() => DateScalar, { description: 'Its first day.' })
  readonly startsOn!: string;

  @Field(() => DateScalar, { description: 'Its last day.' })
  readonly endsOn!: string;

  @Field(() => [Float], {
    nullable: true,
    description: 'From first place down. Null for the default points.',
  })
  readonly pointsByPlace!: readonly number[] | null;

  @Field(() => Int, {
    nullable: true,
    description: "How many of a member's best nights count. Null for all.",
  })
  readonly bestNights!: number | null;

  @Field(() => [String], { nullable: true, description: 'The games that count. Null for all.' })
  readonly titles: readonly string[] | null;

  @Field(() => String, { description: 'How its standings are worked out, in words to show.' })
  readonly explanation: string;

  constructor(private readonly seen: Seen<SeasonRow>) {
    Object.assign(this, seen.it);
    this.titles = seen.it.titleIds?.map((id) => seen.view.snapshot.titles.get(id).name) ?? null;
    this.explanation = explainStandings(seen.view.snapshot, seen.it);
  }

  @Field(() => SeasonStatusEnum, { description: 'Where it stands today.' })
  status(@Ctx() { services }: Context): SeasonStatus {
    return services.leagues.seasons.statusOf(this.seen);
  }

  @ShortList(
    () => [LeagueMember],
    'Whoever won its final, or with no final has rank 1 once it has ended. Empty until then.',
  )
  async champions(@Ctx() { services }: Context): Promise<LeagueMember[]> {
    const champions = await services.leagues.seasons.championsOf(this.seen);
    return LeagueMember.withIds(this.seen.view, champions);
  }

  @Field(() => Final, {
    nullable: true,
    description: 'Null until an organiser opens it, and for those outside the league.',
  })
  final(): Final | null {
    return Final.ofSeason(this.seen);
  }

  @Field(() => SeasonReview, { description: 'Its race for points, rivalries and awards.' })
  @Needs({ weight: 1000 })
  async review(): Promise<SeasonReview> {
    return new SeasonReview(this.seen, await reviewOf(this.seen));
  }
}
