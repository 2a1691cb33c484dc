import {
  Arg,
  Args,
  ArgsType,
  Ctx,
  Field,
  ID,
  Mutation,
  ObjectType,
  Query,
  Resolver,
} from 'type-graphql';
import type { Acceptance } from '../../leagues/people/invites.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { guessesCode } from '../fields/rate-guards.ts';
import { IdArg } from '../id-arg.ts';
import { League, LeagueInvite } from './league.ts';
import { LeagueMember } from './member.ts';

@ObjectType({ description: 'What an invite shows before it is accepted.' })
class LeagueInvitation {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => String, { description: 'Its name.' })
  leagueName!: string;

  @Field(() => Boolean, { description: 'Whether the caller is in it already.' })
  isMember!: boolean;

  @ShortList(() => [LeagueMember], 'The names that can be claimed.')
  unclaimed!: LeagueMember[];
}

@ArgsType()
class AcceptanceArgs implements Acceptance {
  @Field(() => String, { description: "The invite's code." })
  code!: string;

  @Field(() => ID, { nullable: true, description: 'A name to claim, with its history.' })
  memberId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "For a new member. The caller's own name if left out.",
  })
  name?: string | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class InviteResolver {
  @Query(() => LeagueInvitation, {
    nullable: true,
    description: 'Null for a wrong or revoked code.',
  })
  @Needs({ rates: [guessesCode] })
  async leagueInvitation(
    @Ctx() { services, caller }: Context,
    @Arg('code', () => String, { description: "The invite's code. It needs no token." })
    code: string,
  ): Promise<LeagueInvitation | null> {
    const view = await services.leagues.invites.preview(caller, code);
    if (!view) return null;
    const { league, roster } = view.snapshot;
    const unclaimed = roster.all.filter(
      ({ playerId, isRetired }) => playerId === null && !isRetired,
    );
    return {
      leagueId: league.id,
      leagueName: league.name,
      isMember: view.isMember,
      unclaimed: LeagueMember.all(view, unclaimed),
    };
  }

  @Mutation(() => LeagueInvite, {
    description: 'An organiser makes an invite. It works until revoked.',
  })
  createLeagueInvite(
    @Ctx() { services, caller }: Context,
    @IdArg('leagueId', 'The league.') leagueId: string,
  ): Promise<LeagueInvite> {
    return services.leagues.invites.create(caller, leagueId);
  }

  @Mutation(() => League, {
    description: 'An organiser ends an invite. Those who joined by it stay.',
  })
  async revokeLeagueInvite(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The invite.') id: string,
  ): Promise<League> {
    return new League(await services.leagues.invites.revoke(caller, id));
  }

  @Mutation(() => LeagueMember, {
    description:
      'Joins a league, as a guest or with an account. Games played there as a visitor come along.',
  })
  @Needs({ rates: [guessesCode] })
  async acceptLeagueInvite(
    @Ctx() { services, caller }: Context,
    @Args(() => AcceptanceArgs) acceptance: AcceptanceArgs,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.invites.accept(caller, acceptance));
  }
}
