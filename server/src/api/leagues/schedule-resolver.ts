import { Arg, Args, ArgsType, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import type { RsvpAnswer, RsvpRequest } from '../../leagues/schedule/rsvps.ts';
import type { NewNight, NightChanges } from '../../leagues/schedule/schedule.ts';
import type { Interval, Repeat } from '../../leagues/schedule/series.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { DateScalar } from '../scalars.ts';
import { League } from './league.ts';
import { Night } from './night.ts';
import { NightIntervalEnum, RsvpAnswerEnum } from './schedule.ts';

@InputType({ description: 'Makes a night the first of a series, of at most 106.' })
class NightRepeatInput implements Repeat {
  @Field(() => NightIntervalEnum, { description: 'The start time holds across daylight saving.' })
  every!: Interval;

  @Field(() => DateScalar, { description: 'The last day that may have one of them.' })
  until!: Date;
}

@InputType({ description: 'A new game night.' })
class CreateNightInput implements NewNight {
  @Field(() => ID, { description: 'Its league.' })
  leagueId!: string;

  @Field(() => DateScalar, { description: 'A league has at most one night on a day.' })
  date!: Date;

  @Field(() => String, { nullable: true, description: "As 19:30, in the league's time zone." })
  startTime?: string | null;

  @Field(() => String, { nullable: true, description: 'Up to 80 characters.' })
  place?: string | null;

  @Field(() => NightRepeatInput, {
    nullable: true,
    description: 'Plans later nights too, leaving out the days that have one already.',
  })
  repeat?: NightRepeatInput | null;
}

@InputType({ description: 'Changes to a night. What is left out stays as it is.' })
class UpdateNightInput implements NightChanges {
  @Field(() => ID, { description: 'The night.' })
  id!: string;

  @Field(() => DateScalar, {
    nullable: true,
    description: 'Its results move with it, and its `rsvps` are cleared.',
  })
  date?: Date | null;

  @Field(() => String, { nullable: true, description: 'As 19:30. Null clears it.' })
  startTime?: string | null;

  @Field(() => String, { nullable: true, description: 'Null clears it.' })
  place?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'True gives it a new code, and ends the old one.',
  })
  renewCode?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'True gives the nights in its `laterInSeries` the time and place too, and moves them by as many days.',
  })
  andLater?: boolean | null;
}

@ArgsType()
class RsvpArgs implements RsvpRequest {
  @Field(() => ID, { description: 'A night that is not over.' })
  nightId!: string;

  @Field(() => RsvpAnswerEnum, { nullable: true, description: 'Null takes the answer back.' })
  answer?: RsvpAnswer | null;

  @Field(() => ID, {
    nullable: true,
    description: 'Whom an organiser answers for. Otherwise the caller.',
  })
  memberId?: string | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class ScheduleResolver {
  @Mutation(() => Night, {
    description: 'An organiser plans a game night, or a series. It returns the first.',
  })
  async createNight(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => CreateNightInput, { description: 'The night.' })
    input: CreateNightInput,
  ): Promise<Night> {
    return new Night(await services.leagues.schedule.create(caller, input));
  }

  @Mutation(() => Night, { description: 'An organiser changes a night.' })
  async updateNight(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => UpdateNightInput, { description: 'The changes.' }) input: UpdateNightInput,
  ): Promise<Night> {
    return new Night(await services.leagues.schedule.update(caller, input.id, input));
  }

  @Mutation(() => League, {
    description:
      'An organiser cancels a night. It is deleted, and calendars show it as cancelled. Its results stay, on their calendar days.',
  })
  async deleteNight(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The night.') id: string,
    @Arg('andLater', () => Boolean, {
      defaultValue: false,
      description: 'Also the nights in its `laterInSeries`.',
    })
    andLater: boolean,
  ): Promise<League> {
    return new League(await services.leagues.schedule.delete(caller, id, andLater));
  }

  @Mutation(() => Night, { description: 'A member says whether they are coming to a night.' })
  async setRsvp(
    @Ctx() { services, caller }: Context,
    @Args(() => RsvpArgs) request: RsvpArgs,
  ): Promise<Night> {
    return new Night(await services.leagues.rsvps.set(caller, request));
  }

  @Mutation(() => League, {
    description: "An organiser gives every member's calendar a new address, and ends the old ones.",
  })
  async renewCalendarUrl(
    @Ctx() { services, caller }: Context,
    @IdArg('leagueId', 'The league.') leagueId: string,
  ): Promise<League> {
    return new League(await services.leagues.calendars.renew(caller, leagueId));
  }
}
