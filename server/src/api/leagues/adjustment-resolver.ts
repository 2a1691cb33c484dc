import { Arg, Ctx, Field, Float, ID, InputType, Mutation, Resolver } from 'type-graphql';
import type { NewAdjustment } from '../../leagues/adjustments/adjustments.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { DateScalar } from '../scalars.ts';
import { PointsAdjustment } from './adjustment.ts';

@InputType({ description: 'Points to give or take by hand.' })
class AdjustPointsInput implements NewAdjustment {
  @Field(() => ID, { description: 'The league.' })
  leagueId!: string;

  @Field(() => ID, { description: 'A member of this league.' })
  memberId!: string;

  @Field(() => DateScalar, { description: 'It decides their night and their seasons.' })
  date!: Date;

  @Field(() => Float, {
    description: 'From -10,000 to 10,000 with up to two decimals, and not 0.',
  })
  points!: number;

  @Field(() => String, { description: '1 to 200 characters, which all members can read.' })
  reason!: string;

  @Field(() => ID, { nullable: true, description: 'Makes a retry safe, as on a move.' })
  key?: string | null;
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class AdjustmentResolver {
  @Mutation(() => PointsAdjustment, { description: 'An organiser gives or takes points by hand.' })
  async adjustPoints(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => AdjustPointsInput, { description: 'The points.' }) input: AdjustPointsInput,
  ): Promise<PointsAdjustment> {
    return new PointsAdjustment(await services.leagues.adjustments.add(caller, input));
  }

  @Mutation(() => PointsAdjustment, {
    description: 'An organiser stops points given by hand from counting. They stay listed.',
  })
  async voidAdjustment(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The adjustment.') id: string,
  ): Promise<PointsAdjustment> {
    return new PointsAdjustment(await services.leagues.adjustments.setVoid(caller, id, true));
  }

  @Mutation(() => PointsAdjustment, { description: 'An organiser makes void points count again.' })
  async restoreAdjustment(
    @Ctx() { services, caller }: Context,
    @IdArg('id', 'The adjustment.') id: string,
  ): Promise<PointsAdjustment> {
    return new PointsAdjustment(await services.leagues.adjustments.setVoid(caller, id, false));
  }
}
