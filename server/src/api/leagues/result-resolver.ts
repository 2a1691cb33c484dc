import { Arg, Ctx, Field, Float, ID, InputType, Int, Mutation, Resolver } from 'type-graphql';
import type { PlaceGiven } from '../../leagues/results/places.ts';
import type { Correction, NewResult } from '../../leagues/results/results.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { GameKindEnum } from '../games/enums.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';
import { LeagueResult } from './result.ts';

const TIMING =
  "When it was played. At a night's table with real cards, it is when its round opened instead.";

@InputType({ description: 'Where one member finished.' })
class PlaceInput implements PlaceGiven {
  @Field(() => ID, { description: 'A member of this league.' })
  memberId!: string;

  @Field(() => Int, {
    nullable: true,
    description:
      'The competition rank of their side, as in 1, 2, 2, 4. If only the winner is known, give the rest 2. If nobody has one, places come from the scores.',
  })
  place?: number | null;

  @Field(() => String, {
    nullable: true,
    description:
      'Members with the same team, in any letter case, are one side. Not in a refereed game.',
  })
  team?: string | null;

  @Field(() => Float, {
    nullable: true,
    description:
      "Their score. For places to come from scores, a team's members must not differ in it.",
  })
  score?: number | null;
}

@InputType()
abstract class OccasionInput {
  @Field(() => String, {
    nullable: true,
    description:
      "The game, in any letter case. A new title joins the league's own, and that of a refereed game means that game.",
  })
  title?: string | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Only, and always, for a co-operative or solo game: its players are one side.',
  })
  isWon?: boolean | null;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether the lowest score wins. The title remembers it for the next time.',
  })
  lowestWins?: boolean | null;

  @Field(() => ID, {
    nullable: true,
    description: 'The night that it belongs to, whatever its time.',
  })
  nightId?: string | null;

  @Field(() => Int, { nullable: true, description: 'Its round, from 1 to 999.' })
  round?: number | null;

  @Field(() => Int, {
    nullable: true,
    description:
      'Its table, from 1 to 999. One that a night opened takes one result: a second gets CONFLICT.',
  })
  table?: number | null;
}

@InputType({ description: 'A game that was played with real cards.' })
class RecordResultInput extends OccasionInput implements NewResult {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => GameKindEnum, {
    nullable: true,
    description: 'Which game. A `title` can stand for it.',
  })
  kind?: string | null;

  @Field(() => DateTimeScalar, { description: TIMING })
  playedAt!: Date;

  @Field(() => [PlaceInput], {
    description:
      'For a refereed game, 2 to 12 members, exactly one of them first. For any other, 1 to 30.',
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

  @Field(() => DateTimeScalar, { nullable: true, description: TIMING })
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
