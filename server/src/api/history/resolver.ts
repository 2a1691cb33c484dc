import {
  Arg,
  Args,
  Ctx,
  Field,
  ID,
  InputType,
  Mutation,
  ObjectType,
  Query,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import { signedIn } from '../../accounts/caller.ts';
import type { Profile } from '../../accounts/players.ts';
import type { GameView } from '../../engine/rules/view.ts';
import { MAX_COUNTED_GAMES } from '../../history/history.ts';
import type { HistoryFilter } from '../../history/list-query.ts';
import type { Page } from '../../support/pages.ts';
import { Player } from '../accounts/types.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context, Subscribing } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { GameKindEnum, GameStatusEnum } from '../games/enums.ts';
import { Game } from '../games/game.ts';
import { DateTimeScalar } from '../scalars.ts';
import { PlayerStatistics } from './statistics-types.ts';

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

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'Only games opened at or after this instant.',
  })
  createdFrom?: Date | null;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'Only games opened before this instant.',
  })
  createdBefore?: Date | null;
}

@ObjectType({ description: "Word that the caller's list of games has changed." })
class HistoryChange {
  @Field(() => Game, {
    nullable: true,
    description:
      'The game as it now stands. Null when any game may have changed: load the list again.',
  })
  game!: GameView | null;
}

@Resolver()
@Needs({ audience: 'PLAY' })
export class HistoryResolver {
  @Query(() => GameConnection, {
    description:
      "The games that the caller played, hosted or watched, and those of the caller's leagues. An admin gets every game.",
  })
  games(
    @Ctx() { services, caller }: Context,
    @Arg('filter', () => GameFilter, { nullable: true, description: 'Narrows the list.' })
    filter: GameFilter | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<GameView>> {
    return services.history.list(caller, filter ?? {}, page);
  }

  @Query(() => Player, { nullable: true, description: 'A person, by id. Null for a bot.' })
  player(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: 'As in `Seat.player`.' }) id: string,
  ): Profile | Promise<Profile | null> {
    signedIn(caller);
    return services.players.find(id);
  }

  @Query(() => PlayerStatistics, {
    nullable: true,
    description: `How well a person remembers, going by the newest ${MAX_COUNTED_GAMES} of their finished games that \`games\` lists for the caller. Null when there is no such person.`,
  })
  @Needs({ weight: 5000 })
  playerStatistics(
    @Ctx() { services, caller }: Context,
    @Arg('playerId', () => ID, { description: 'Whose figures.' }) playerId: string,
    @Arg('leagueId', () => ID, { nullable: true, description: "Count only this league's games." })
    leagueId: string | null | undefined,
    @Arg('createdFrom', () => DateTimeScalar, {
      nullable: true,
      description: 'As in `GameFilter`.',
    })
    createdFrom: Date | null | undefined,
    @Arg('createdBefore', () => DateTimeScalar, {
      nullable: true,
      description: 'As in `GameFilter`.',
    })
    createdBefore: Date | null | undefined,
  ): Promise<PlayerStatistics | null> {
    return services.history.statistics(caller, { playerId, leagueId, createdFrom, createdBefore });
  }

  @Mutation(() => Game, {
    description:
      "Lets anyone with a finished game's id see it, signed in or not, or ends that. It is for the host, though an admin may end it too.",
  })
  setReplayPublic(
    @Ctx() { services, caller }: Context,
    @Arg('gameId', () => ID, { description: 'A finished game.' }) gameId: string,
    @Arg('isPublic', () => Boolean, { description: 'False makes it private again.' })
    isPublic: boolean,
  ): Promise<GameView> {
    return services.replays.setPublic(caller, gameId, isPublic);
  }

  @Subscription(() => HistoryChange, {
    description:
      'Fires when a game that `games` lists for the caller is opened, started, paused, resumed or ended. The first message has no game.',
    subscribe: ({ context }: Subscribing) => context.services.history.follow(context.caller),
  })
  historyChanged(@Root() change: HistoryChange): HistoryChange {
    return change;
  }
}
