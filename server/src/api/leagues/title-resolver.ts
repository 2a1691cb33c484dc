import { Arg, Ctx, Field, ID, InputType, Mutation, Resolver } from 'type-graphql';
import type { TitleChanges } from '../../leagues/titles/titles.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { LeagueTitle } from './title.ts';

@InputType({ description: "Changes to one of a league's own titles. What is left out stays." })
class UpdateLeagueTitleInput implements TitleChanges {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => String, { description: 'What it is called now.' })
  title!: string;

  @Field(() => String, { nullable: true, description: 'Its new name, of 1 to 80 characters.' })
  name?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'For places that come from scores. Earlier results keep their places.',
  })
  lowestWins?: boolean | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class TitleResolver {
  @Mutation(() => LeagueTitle, {
    description: 'An organiser renames a title, or says which way its scores run.',
  })
  async updateLeagueTitle(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => UpdateLeagueTitleInput, { description: 'The changes.' })
    input: UpdateLeagueTitleInput,
  ): Promise<LeagueTitle> {
    return LeagueTitle.of(await services.leagues.titles.update(caller, input));
  }

  @Mutation(() => LeagueTitle, {
    description:
      'An organiser makes two titles one, for good. Every figure is then as if it had always been so.',
  })
  async mergeLeagueTitles(
    @Ctx() { services, caller }: Context,
    @IdArg('leagueId', 'The league.') leagueId: string,
    @Arg('keep', () => String, {
      description: 'The title that stays. A refereed game takes only results that fit its rules.',
    })
    keep: string,
    @Arg('drop', () => String, { description: "One of the league's own, which goes." })
    drop: string,
  ): Promise<LeagueTitle> {
    return LeagueTitle.of(await services.leagues.titles.merge(caller, leagueId, keep, drop));
  }
}
