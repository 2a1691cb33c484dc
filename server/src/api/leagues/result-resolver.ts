import { Arg, Ctx, Field, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { Correction, NewResult, PlaceGiven } from '../../leagues/results/results.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { GameKindEnum } from '../games/enums.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';
import { LeagueResult } from './result.ts';

@InputType({ description: 'Where one member finished.' })
class PlaceInput implements PlaceGiven {
  @Field(() => ID, { description: 'A member of this league.' })
  memberId!: string;

  @Field(() => Int, {
    description:
      'A competition rank, as in 1, 2, 2, 4. If only the winner is known, give the rest 2.',
  })
  place!: number;
}

@InputType()
abstract class OccasionInput {
  @Field(() => ID, {
    nullable: true,
    description: 'The night that it belongs to, whatever its time.',
  })
  nightId?: string | null;

  @Field(() => Int, { nullable: true, description: 'Its round, from 1 to 999.' })
  round?: number | null;

  @Field(() => Int, { nullable: true, description: 'Its table, from 1 to 999.' })
  table?: number | null;
}

@InputType({ description: 'A game that was played with real cards.' })
class RecordResultInput extends OccasionInput implements NewResult {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => GameKindEnum, { description: 'Which game.' })
  kind!: string;

  @Field(() => DateTimeScalar, { description: 'When it was played.' })
  playedAt!: Date;

  @Field(() => [PlaceInput], {
    description: '2 to 12 different members, exactly one of them first.',
  })
  places!: PlaceInput[];

  @Field(() => ID, { nullable: true, description: 'Makes a retry safe, as on a move.' })
  key?: string | null;
}

@InputType({
  description:
    'Changes to a result. What is left out stays, and null clears the night, round or table.',
})
class CorrectResultInput extends OccasionInput implements Correction {
  @Field(() => ID, { description: 'The result.' })
  id!: string;

  @Field(() => GameKindEnum, {
    nullable: true,
    description: 'Only for a game played with real cards.',
  })
  kind?: string | null;

  @Field(() => DateTimeScalar, { nullable: true, description: 'When it was played.' })
  playedAt?: Date | null;

  @Field(() => [PlaceInput], { nullable: true, description: 'All of its places.' })
  places?: PlaceInput[] | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class ResultResolver {
  @Mutation(() => LeagueResult, {
    description: 'An organiser types in a result. Those of league games come by themselves.',
  })
  async recordResult(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => RecordResultInput, { description: 'The result.' }) input: RecordResultInput,
  ): Promise<LeagueResult> {
    return new LeagueResult(await services.leagues.results.record(caller, input));
  }

  @Mutation(() => LeagueResult, {
    description:
      'An organiser corrects a result. Every figure is then as if it had always been so.',
  })
  async correctResult(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => CorrectResultInput, { description: 'The changes.' })
    input: CorrectResultInput,
  ): Promise<LeagueResult> {
    return new LeagueResult(await services.leagues.results.correct(caller, input.id, input));
  }

  @Mutation(() => LeagueResult, {
    description: 'An organiser stops a result from counting. It stays listed.',
  })
  async voidResult(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The result.') id: string,
  ): Promise<LeagueResult> {
    return new LeagueResult(await services.leagues.results.setVoid(caller, id, true));
  }

  @Mutation(() => LeagueResult, { description: 'An organiser makes a void result count again.' })
  async restoreResult(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The result.') id: string,
  ): Promise<LeagueResult> {
    return new LeagueResult(await services.leagues.results.setVoid(caller, id, false));
  }
}
