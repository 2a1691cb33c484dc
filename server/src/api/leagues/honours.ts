import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { LeagueView, ScopeRequest } from '../../leagues/snapshot/view.ts';
import { ShortList } from '../fields/needs.ts';
import { DateScalar } from '../scalars.ts';
import { BadgeKindEnum, RecordKindEnum } from './enums.ts';
import { LeagueMember } from './member.ts';

@ObjectType({ description: 'Someone who holds a record.' })
class LeagueRecordHolder {
  @Field(() => LeagueMember, { description: 'Who.' })
  member!: LeagueMember;

  @Field(() => String, {
    description: 'Their mark in words. It may hold a phrase that a user wrote.',
  })
  summary!: string;

  @Field(() => ID, { nullable: true, description: 'The game, for a record set in a single one.' })
  gameId!: string | null;
}

@ObjectType({ description: 'The best mark at something.' })
export class LeagueRecord {
  @Field(() => RecordKindEnum, { description: 'Which record.' })
  kind!: string;

  @Field(() => String, { description: 'Its name, to show.' })
  title!: string;

  @Field(() => String, { description: 'How it is worked out.' })
  explanation!: string;

  @Field(() => Boolean, {
    description: 'Whether only games played on this service count. The others need only results.',
  })
  isRefereed!: boolean;

  @Field(() => Float, {
    nullable: true,
    description: 'A count, or a share from 0 to 1. Null until it is set.',
  })
  value!: number | null;

  @ShortList(() => [LeagueRecordHolder], 'Everyone with that mark, by name.')
  holders!: LeagueRecordHolder[];

  static async all(view: LeagueView, request: ScopeRequest): Promise<LeagueRecord[]> {
    const records = view.isMember ? await view.snapshot.figures.records(view.scope(request)) : [];
    return records.map((record) => ({
      ...record,
      holders: record.holders.map(({ memberId, summary, resultId }) => ({
        member: LeagueMember.withId(view, memberId),
        summary,
        gameId: view.snapshot.result(resultId ?? '')?.stored.gameId ?? null,
      })),
    }));
  }
}

@ObjectType({ description: 'Someone who has earned a badge.' })
class LeagueBadgeAward {
  @Field(() => LeagueMember, { description: 'Who.' })
  member!: LeagueMember;

  @Field(() => DateScalar, { description: 'The night on which they first earned it.' })
  earnedOn!: string;

  @Field(() => Int, { description: 'In how many games they have.' })
  times!: number;
}

@ObjectType({
  description: 'A feat in one game played on this service. Any number of members can earn it.',
})
export class LeagueBadge {
  @Field(() => BadgeKindEnum, { description: 'Which badge.' })
  kind!: string;

  @Field(() => String, { description: 'Its name, to show.' })
  title!: string;

  @Field(() => String, { description: 'How to earn it.' })
  explanation!: string;

  @ShortList(() => [LeagueBadgeAward], 'Who has, the earliest first.')
  awards!: LeagueBadgeAward[];

  static async all(view: LeagueView): Promise<LeagueBadge[]> {
    if (!view.isMember) return [];
    return (await view.snapshot.figures.badges()).map(({ awards, ...badge }) => ({
      ...badge,
      awards: [...awards.values()].map((award) => ({
        ...award,
        member: LeagueMember.withId(view, award.memberId),
      })),
    }));
  }
}
