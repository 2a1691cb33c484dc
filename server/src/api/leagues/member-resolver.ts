import { Arg, Ctx, ID, Mutation, Resolver } from 'type-graphql';
import type { MemberRole } from '../../leagues/snapshot/rows.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { LeagueRoleEnum } from './enums.ts';
import { LeagueMember } from './member.ts';

function NameArg(): ReturnType<typeof Arg> {
  return Arg('name', () => String, {
    description: '1 to 30 characters. NAME_TAKEN if the league has it.',
  });
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class MemberResolver {
  @Mutation(() => LeagueMember, {
    description: 'An organiser adds a name, which can be claimed later.',
  })
  async addLeagueMember(
    @Ctx() { services, caller }: Context,
    @IdArg('leagueId', 'The league.') leagueId: string,
    @NameArg() name: string,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.members.add(caller, leagueId, name));
  }

  @Mutation(() => LeagueMember, {
    description: 'Organisers can rename anyone, and members themselves.',
  })
  async renameLeagueMember(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The member.') id: string,
    @NameArg() name: string,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.members.rename(caller, id, name));
  }

  @Mutation(() => LeagueMember, {
    description: 'An organiser retires a member, or brings them back.',
  })
  async setLeagueMemberRetired(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The member.') id: string,
    @Arg('isRetired', () => Boolean, { description: 'Their history and role stay either way.' })
    isRetired: boolean,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.members.setRetired(caller, id, isRetired));
  }

  @Mutation(() => LeagueMember, {
    description:
      'Organisers switch between MEMBER and VISITOR. Only the owner appoints and dismisses organisers, and becomes one by making someone else the owner.',
  })
  async setLeagueMemberRole(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The member.') id: string,
    @Arg('role', () => LeagueRoleEnum, { description: 'An organiser or owner needs an account.' })
    role: MemberRole,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.members.setRole(caller, id, role));
  }

  @Mutation(() => LeagueMember, {
    description:
      'Frees a name from whoever claimed it, who is then out of the league. The history stays with the name. Members leave by freeing their own.',
  })
  async releaseLeagueMember(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The member.') id: string,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.members.release(caller, id));
  }

  @Mutation(() => LeagueMember, {
    description:
      'An organiser makes two members one, for good. CONFLICT if they share a result that is not void. If both are claimed, one player stays with the name, and the other leaves the league.',
  })
  async mergeLeagueMembers(
    @Ctx() { services, caller }: Context,
    @IdArg('keepId', 'The member whose id and name remain.') keepId: string,
    @IdArg('dropId', 'The member who goes.') dropId: string,
    @Arg('playerId', () => ID, {
      nullable: true,
      description:
        "Which player stays. By default the one with the higher role, or else that of `keepId`. An organiser's role passes to no other player.",
    })
    playerId?: string | null,
  ): Promise<LeagueMember> {
    return new LeagueMember(await services.leagues.members.merge(caller, keepId, dropId, playerId));
  }
}
