import { Arg, Ctx, Field, Float, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { AwardDetails } from '../../leagues/review/named-awards.ts';
import type { SeasonDetails } from '../../leagues/seasons.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { DateScalar } from '../scalars.ts';
import { League } from './league.ts';
import { Season } from './season.ts';

@InputType()
abstract class SeasonInput implements SeasonDetails {
  @Field(() => String, { description: '1 to 80 characters.' })
  name!: string;

  @Field(() => DateScalar, { description: "Its first day, in the league's time zone." })
  startsOn!: Date;

  @Field(() => DateScalar, { description: 'Its last day, which is included.' })
  endsOn!: Date;

  @Field(() => [Float], {
    nullable: true,
    description:
      'Points for 1 to 12 places from the first down, each 0 to 1,000 with up to two decimals. If left out: 1 for playing, 1 for each player beaten and a half for each tied.',
  })
  pointsByPlace?: number[] | null;

  @Field(() => Int, {
    nullable: true,
    description: "Counts only this many of each member's best nights.",
  })
  bestNights?: number | null;

  @Field(() => [String], {
    nullable: true,
    description: 'The games that count in it, by title, up to 200. If left out, all do.',
  })
  titles?: string[] | null;
}

@InputType({ description: 'A new season.' })
class CreateSeasonInput extends SeasonInput {
  @Field(() => ID, { description: 'Its league.' })
  leagueId!: string;
}

@InputType({
  description: 'All that a season is to be. What is left out goes back to its default.',
})
class UpdateSeasonInput extends SeasonInput {
  @Field(() => ID, { description: 'The season.' })
  id!: string;
}

@InputType({ description: "An award for a season's review. A public league shows it to anyone." })
class SetSeasonAwardInput implements AwardDetails {
  @Field(() => ID, { description: 'The season.' })
  seasonId!: string;

  @Field(() => ID, {
    nullable: true,
    description: 'The award to change. Otherwise it is the one with this title, or a new one.',
  })
  id?: string | null;

  @Field(() => String, { description: '1 to 80 characters.' })
  title!: string;

  @Field(() => [ID], { description: 'Its 1 to 12 winners.' })
  memberIds!: string[];

  @Field(() => String, { nullable: true, description: 'What earned it, in up to 80 characters.' })
  note?: string | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class SeasonResolver {
  @Mutation(() => Season, {
    description: 'An organiser adds a season. Results already on its days count in it.',
  })
  async createSeason(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => CreateSeasonInput, { description: 'The season.' }) input: CreateSeasonInput,
  ): Promise<Season> {
    return new Season(await services.leagues.seasons.create(caller, input.leagueId, input));
  }

  @Mutation(() => Season, { description: 'An organiser changes a season. Its standings follow.' })
  async updateSeason(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => UpdateSeasonInput, { description: 'The season.' }) input: UpdateSeasonInput,
  ): Promise<Season> {
    return new Season(await services.leagues.seasons.update(caller, input.id, input));
  }

  @Mutation(() => League, { description: 'An organiser deletes a season. Its results stay.' })
  async deleteSeason(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The season.') id: string,
  ): Promise<League> {
    return new League(await services.leagues.seasons.delete(caller, id));
  }

  @Mutation(() => Season, { description: 'An organiser names an award, or changes one.' })
  async setSeasonAward(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => SetSeasonAwardInput, { description: 'The award.' })
    input: SetSeasonAwardInput,
  ): Promise<Season> {
    return new Season(await services.leagues.namedAwards.set(caller, input));
  }

  @Mutation(() => Season, { description: 'An organiser deletes a named award.' })
  async deleteSeasonAward(
    @Ctx() { services, caller }: Context,
    @IdArg('seasonId', 'The season.') seasonId: string,
    @IdArg('id', 'The award.') id: string,
  ): Promise<Season> {
    return new Season(await services.leagues.namedAwards.delete(caller, seasonId, id));
  }
}
