import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  ID,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import type { NightAddress } from '../../leagues/nights/nights.ts';
import type { Night as NightRow } from '../../leagues/snapshot/rows.ts';
import type { Seen } from '../../leagues/snapshot/view.ts';
import type { Context, Subscribing } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { guessesCode } from '../fields/rate-guards.ts';
import { IdArg } from '../id-arg.ts';
import { Night } from './night.ts';

@ArgsType()
class NightArgs implements NightAddress {
  @Field(() => ID, {
    nullable: true,
    description: "The night's id, for members of its league and those who take part.",
  })
  id?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Its code, in place of `id`. It needs no token.',
  })
  code?: string | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class NightResolver {
  @Query(() => Night, { nullable: true, description: 'A game night, by its id or by its code.' })
  @Needs({ rates: [guessesCode] })
  async night(
    @Ctx() { services, caller }: Context,
    @Args(() => NightArgs) address: NightArgs,
  ): Promise<Night | null> {
    const night = await services.leagues.nights.find(caller, address);
    return night && new Night(night);
  }

  @Subscription(() => Night, {
    description:
      'The night as it stands, and again after check-ins, tables and results. It completes when the caller may no longer see it.',
    subscribe: ({ context, args }: Subscribing<NightArgs>) =>
      context.services.leagues.nightStreams.follow(context.caller, args),
  })
  @Needs({ rates: [guessesCode] })
  nightUpdated(@Root() night: Seen<NightRow>, @Args(() => NightArgs) _address: NightArgs): Night {
    return new Night(night);
  }

  @Mutation(() => Night, {
    description:
      'An organiser marks members as present or not. The absent leave any table that has not started.',
  })
  async setAttendance(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @Arg('memberIds', () => [ID], { description: 'The members. Others stay as they are.' })
    memberIds: string[],
    @Arg('isPresent', () => Boolean, { description: 'Only those present are split into tables.' })
    isPresent: boolean,
  ): Promise<Night> {
    return new Night(await services.leagues.attendance.set(caller, nightId, memberIds, isPresent));
  }

  @Mutation(() => Night, {
    description:
      'Asks to play as a member tonight. It waits for an organiser, unless the caller has claimed that name, or is an organiser and no other phone plays as it. It claims nothing.',
  })
  @Needs({ rates: [guessesCode] })
  async checkIn(
    @Ctx() { services, caller }: Context,
    @Arg('code', () => String, { description: "The night's code." }) code: string,
    @IdArg('memberId', 'One of `Night.roster`.') memberId: string,
  ): Promise<Night> {
    return new Night(await services.leagues.checkIns.request(caller, code, memberId));
  }

  @Mutation(() => Night, {
    description:
      'An organiser answers a check-in. Approval marks the member present, and seats the player at their table.',
  })
  async answerCheckIn(
    @Ctx() { services, caller }: Context,
    @IdArg('nightId', 'The night.') nightId: string,
    @IdArg('playerId', 'Who checked in.') playerId: string,
    @Arg('approve', () => Boolean, { description: 'Whether they are who they say.' })
    approve: boolean,
  ): Promise<Night> {
    return new Night(await services.leagues.checkIns.answer(caller, nightId, playerId, approve));
  }
}
