import { Arg, Ctx, FieldResolver, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../../api/context.ts';
import { Needs } from '../../../api/fields/needs.ts';
import type { GameApi } from '../../../api/games/game-api.ts';
import { moveResolver } from '../../../api/games/move-resolver.ts';
import { PlayerStatistics } from '../../../api/history/statistics-types.ts';
import type { GameView } from '../../../engine/rules/view.ts';
import type { PlayerFigures } from '../../../history/history.ts';
import { sum } from '../../../support/collections.ts';
import { rules } from '../rules/rules.ts';
import type { HiddenNumber, SeatFacts } from '../rules/types.ts';
import { HiddenNumberGame, HiddenNumberGameInput } from './types.ts';

@Resolver(() => PlayerStatistics)
@Needs({ audience: 'PLAY' })
class HiddenNumberResolver {
  @Mutation(() => HiddenNumberGame, { description: 'Opens a lobby for Hidden Number.' })
  createHiddenNumberGame(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => HiddenNumberGameInput, { description: 'Its settings.' })
    input: HiddenNumberGameInput,
  ): Promise<GameView> {
    return services.lobbies.open(caller, rules.kind, input);
  }

  @FieldResolver(() => Int, { description: 'Their guesses in Hidden Number.' })
  numbersGuessed(@Root() figures: PlayerFigures): number {
    return sum(figures.appearancesIn<SeatFacts>(rules.kind).map(({ facts }) => facts.guesses));
  }
}

const MoveResolver = moveResolver<HiddenNumber['move']>({
  GUESS_NUMBER: [
    'The player whose turn it is guesses.',
    { number: { type: Int, description: 'The guess.' } },
  ],
});

export const api: GameApi = {
  description: 'Find the number that the service has hidden.',
  resolvers: [HiddenNumberResolver, MoveResolver],
  roundFields: { highest: { type: Int, description: 'For Hidden Number: the highest number.' } },
};
