import { Field, ObjectType } from 'type-graphql';
import type { PlannedNight as Plan } from '../../leagues/schedule/calendar-text.ts';
import type { Rsvp as RsvpRow, RsvpAnswer } from '../../leagues/schedule/rsvps.ts';
import type { NightPeriod } from '../../leagues/schedule/schedule.ts';
import type { Interval } from '../../leagues/schedule/series.ts';
import { startOf } from '../../leagues/schedule/start-time.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import { enumType } from '../enums.ts';
import { DateScalar, DateTimeScalar } from '../scalars.ts';
import { LeagueMember } from './member.ts';

export const NightPeriodEnum = enumType<NightPeriod>('NightPeriod', 'Which nights to list.', {
  UPCOMING:
    'Tonight and later, the soonest first. A night counts until it is ended, or until six hours after its midnight.',
  PAST: 'The others, the latest first.',
});

export const NightIntervalEnum = enumType<Interval>('NightInterval', 'How often a night repeats.', {
  WEEK: 'Every 7 days.',
  FORTNIGHT: 'Every 14 days.',
});

export const RsvpAnswerEnum = enumType<RsvpAnswer>('RsvpAnswer', 'Whether a member is coming.', {
  YES: 'They are.',
  MAYBE: 'They do not know yet.',
  NO: 'They are not.',
});

@ObjectType({ description: "A member's word on whether they are coming to a night." })
export class Rsvp {
  @Field(() => LeagueMember, { description: 'Whose it is.' })
  readonly member: LeagueMember;

  @Field(() => RsvpAnswerEnum, { description: 'It does not mark them as present.' })
  readonly answer: RsvpAnswer;

  constructor(view: LeagueView, { member, answer }: RsvpRow) {
    this.member = new LeagueMember({ view, it: member });
    this.answer = answer;
  }
}

@ObjectType({ description: 'When and where a night is, with no way into it.' })
export class PlannedNight {
  @Field(() => DateScalar, { description: "Its day in the league's time zone." })
  readonly date: string;

  @Field(() => String, { nullable: true, description: "As 19:30, in the league's time zone." })
  readonly startTime: string | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'Null with no `startTime`.' })
  readonly startsAt: number | null;

  @Field(() => String, { nullable: true, description: 'Where it is held.' })
  readonly place: string | null;

  constructor(night: Plan, timeZone: string) {
    this.date = night.date;
    this.startTime = night.startTime;
    this.startsAt = startOf(night, timeZone);
    this.place = night.place;
  }
}
