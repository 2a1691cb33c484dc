import { Arg, Ctx, Int, Mutation, Query, Resolver } from 'type-graphql';
import type { FinalStage } from '../../leagues/finals/final-tables.ts';
import { MAX_PLAYERS_IN_A_FINAL } from '../../leagues/limits.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { FinalDraw, FinalStageEnum } from './final.ts';
import { Night } from './night.ts';
import { OpenRoundInput } from './round-resolver.ts';
import { Season } from './season.ts';

function SizeArg(): ReturnType<typeof Arg> {
  return Arg('size', () => Int, {
    nullable: true,
    description: `How many take part, 2 to ${MAX_PLAYERS_IN_A_FINAL}. Otherwise \`tableSize\`. More than that play heats. Once heats have been opened, neither number matters.`,
  });
}

@Resolver()
@Needs({ audience: 'LEAGUES' })
export class FinalResolver {
  @Query(() => FinalDraw, {
    description: 'For an organiser: the tables that `openFinal` would open now. It stores nothing.',
  })
  async proposeFinal(
    @Ctx() { services, caller }: Context,
    @IdArg('seasonId', 'The season.') seasonId: string,
    @IdArg('nightId', 'The night on which it is played.') nightId: string,
    @Arg('tableSize', () => Int, { defaultValue: 5, description: '2 to 12. The most at a table.' })
    tableSize: number,
    @SizeArg() size?: number | null,
  ): Promise<FinalDraw> {
    const wish = { seasonId, nightId, size, tableSize };
    return new FinalDraw(await services.leagues.finals.propose(caller, wish));
  }

  @Mutation(() => Night, {
    description:
      "An organiser opens a season's final as a night's next round, for the best in its standings who are present. With more players than a table holds it opens heats, and the final when called again after their results.",
  })
  async openFinal(
    @Ctx() { services, caller }: Context,
    @IdArg('seasonId', 'The season.') seasonId: string,
    @Arg('input', () => OpenRoundInput, {
      description:
        'The round. `seating` is not used. `tables`, if given, must be what `proposeFinal` now gives.',
    })
    input: OpenRoundInput,
    @SizeArg() size?: number | null,
  ): Promise<Night> {
    const round = { ...input, settings: input, seasonId, size };
    return new Night(await services.leagues.finals.open(caller, round));
  }

  @Mutation(() => Season, {
    description:
      'An organiser takes back a final, or its heats, and abandons the games. Any result of theirs must be voided first.',
  })
  async cancelFinal(
    @Ctx() { services, caller }: Context,
    @IdArg('seasonId', 'The season.') seasonId: string,
    @Arg('stage', () => FinalStageEnum, {
      defaultValue: 'FINAL',
      description: 'Heats can be taken back only while there is no final after them.',
    })
    stage: FinalStage,
  ): Promise<Season> {
    return new Season(await services.leagues.finals.cancel(caller, seasonId, stage));
  }
}
