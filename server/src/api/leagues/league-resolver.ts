import {
  Arg,
  Args,
  Ctx,
  Field,
  ID,
  InputType,
  Mutation,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { followLeague } from '../../leagues/follow-league.ts';
import type { LeagueChanges } from '../../leagues/leagues.ts';
import type { LeagueView } from '../../leagues/snapshot/view.ts';
import type { Page } from '../../support/pages.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context, Subscribing } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { pageAs } from './common.ts';
import { League } from './league.ts';

const LeagueConnection = connectionType('League', () => League);

@InputType({ description: 'Changes to a league. What is left out stays as it is.' })
class UpdateLeagueInput implements LeagueChanges {
  @Field(() => ID, { description: 'The league.' })
  id!: string;

  @Field(() => String, { nullable: true, description: '1 to 80 characters.' })
  name?: string | null;

  @Field(() => String, {
    nullable: true,
    description: 'Results with no night may move to another day.',
  })
  timeZone?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Whether anyone can read its standings.' })
  isPublic?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether anyone can read its `nextNight` while it is public.',
  })
  showsNextNight?: boolean | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class LeagueResolver {
  @Query(() => League, {
    nullable: true,
    description: 'A league that the caller is in, or a public one.',
  })
  async league(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'Its id.') id: string,
  ): Promise<League | null> {
    const view = await services.leagues.find(caller, id);
    return view && new League(view);
  }

  @Subscription(() => League, {
    description:
      'The league as it stands, again after any change to its results, standings, people or nights, and at its midnight. Changes close together may share a message. A public one needs no token. It completes when the caller may no longer see it.',
    subscribe: ({ context, args }: Subscribing<{ id: string }>) =>
      followLeague(context.services.leagues, context.caller, args.id),
  })
  leagueUpdated(@Root() view: LeagueView, @IdArg('id', 'Its id.') _id: string): League {
    return new League(view);
  }

  @Query(() => LeagueConnection, {
    description: "The caller's leagues, for which they can open games.",
  })
  leagues(
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<League>> {
    return pageAs(League, services.leagues.list(caller, page));
  }

  @Mutation(() => League, {
    description:
      'Makes a private league, with the caller as its owner and first member. It needs an account.',
  })
  async createLeague(
    @Ctx() { services, caller }: Context,
    @Arg('name', () => String, { description: '1 to 80 characters.' }) name: string,
    @Arg('timeZone', () => String, {
      defaultValue: 'UTC',
      description: 'An IANA name, such as Europe/Paris.',
    })
    timeZone: string,
  ): Promise<League> {
    return new League(await services.leagues.create(caller, name, timeZone));
  }

  @Mutation(() => League, { description: 'An organiser changes a league.' })
  async updateLeague(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => UpdateLeagueInput, { description: 'The changes.' })
    input: UpdateLeagueInput,
  ): Promise<League> {
    return new League(await services.leagues.update(caller, input.id, input));
  }

  @Mutation(() => Boolean, {
    description: "The owner deletes a league for good. Its games stay in their players' history.",
  })
  async deleteLeague(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The league.') id: string,
  ): Promise<boolean> {
    await services.leagues.delete(caller, id);
    return true;
  }
}
