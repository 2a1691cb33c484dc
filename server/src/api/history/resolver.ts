import { Arg, Args, Ctx, Field, ID, InputType, Query, Resolver } from 'type-graphql';
import type { HistoryFilter } from '../../history/history.ts';
import type { GameView } from '../../rules/table/view.ts';
import type { Page } from '../../support/pages.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { GameKindEnum, GameStatusEnum } from '../games/enums.ts';
import { Game } from '../games/game.ts';

export const GameConnection = connectionType('Game', () => Game);

@InputType({ description: 'Narrows a list of games. A game must match every field that is set.' })
class GameFilter implements HistoryFilter {
  @Field(() => GameKindEnum, { nullable: true, description: 'Only this kind of game.' })
  kind?: string | null;

  @Field(() => GameStatusEnum, { nullable: true, description: 'Only games with this status.' })
  status?: string | null;

  @Field(() => ID, { nullable: true, description: 'Only games in which this player had a seat.' })
  playerId?: string | null;

  @Field(() => ID, { nullable: true, description: "Only this league's games." })
  leagueId?: string | null;
}

@Resolver()
export class HistoryResolver {
  @Query(() => GameConnection, {
    description: 'The games that the caller played, hosted or watched.',
  })
  games(
    @Ctx() { services, caller }: Context,
    @Arg('filter', () => GameFilter, { nullable: true, description: 'Narrows the list.' })
    filter: GameFilter | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    return services.history.list(caller, filter ?? {}, page);
  }
}
