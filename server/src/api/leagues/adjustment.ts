import { Field, Float, ID, ObjectType } from 'type-graphql';
import type { StoredAdjustment } from '../../leagues/snapshot/rows.ts';
import type { Seen } from '../../leagues/snapshot/view.ts';
import { connectionType } from '../connections.ts';
import { DateScalar } from '../scalars.ts';
import { LeagueMember } from './member.ts';

@ObjectType({
  description:
    "Points that an organiser gave or took by hand. They count in their night's and seasons' standings, and in none of one game. A season of best nights drops them only if they were imported, as a night's score.",
})
export class PointsAdjustment {
  @Field(() => ID, { description: 'For `voidAdjustment`.' })
  readonly id: string;

  @Field(() => LeagueMember, { description: 'Whose points they are.' })
  readonly member: LeagueMember;

  @Field(() => DateScalar, { description: 'It decides their night and their seasons.' })
  readonly date: string;

  @Field(() => Float, { description: 'Below 0 if they were taken.' })
  readonly points: number;

  @Field(() => String, { description: 'Why.' })
  readonly reason: string;

  @Field(() => Boolean, { description: 'Void points count for nothing.' })
  readonly isVoid: boolean;

  constructor({ view, it }: Seen<StoredAdjustment>) {
    this.id = it.id;
    this.member = LeagueMember.withId(view, it.memberId);
    this.date = it.day;
    this.points = it.points;
    this.reason = it.reason;
    this.isVoid = it.isVoid;
  }
}

export const PointsAdjustmentConnection = connectionType(
  'PointsAdjustment',
  () => PointsAdjustment,
);
