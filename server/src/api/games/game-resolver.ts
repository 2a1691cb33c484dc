import { Arg, Ctx, ID, Int, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { GameView } from '../../engine/rules/view.ts';
import type { Context, Subscribing } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { Game } from './game.ts';
import { GameUpdate } from './move.ts';

@Resolver()
@Needs({ audience: 'PLAY' })
export class GameResolver {
  @Query(() => Game, {
    nullable: true,
    description: 'A game, or null if the caller may not see it.',
  })
  game(
    @Ctx() { services, caller }: Context,
    @Arg('id', () => ID, { description: "The game's id." }) id: string,
  ): Promise<GameView | null> {
    return services.games.find(caller, id);
  }

  @Subscription(() => GameUpdate, {
    description:
      'First the game as it stands, with the events since `after`. Then every event once, in order, with no gap. It completes when the game has ended, or when the caller may no longer see it. While it runs, the caller is connected.',
    subscribe: ({
      context,
      args,
    }: Subscribing<{ gameId: string; after?: number | null; withPresence?: boolean | null }>) =>
      context.services.games.follow(
        context.caller,
        args.gameId,
        args.after ?? null,
        args.withPresence ?? false,
      ),
  })
  gameUpdated(
    @Root() update: GameUpdate,
    @Arg('gameId', () => ID, { description: 'The game to follow.' }) _gameId: string,
    @Arg('after', () => Int, {
      nullable: true,
      description:
        'The `seq` of the last event seen. If left out, the first message has no events.',
    })
    _after?: number | null,
    @Arg('withPresence', () => Boolean, {
      nullable: true,
      description:
        'True also gives a message, with no events and the same `seq`, when a seat or the host connects or disconnects, and when the host can be replaced.',
    })
    _withPresence?: boolean | null,
  ): GameUpdate {
    return update;
  }

  @Subscription(() => Game, {
    description: 'Fires when the caller is given a seat, as by a rematch or a league night.',
    subscribe: ({
      context,
      args,
    }: Subscribing<{ withinMs?: number | null; except?: string[] | null }>) =>
      context.services.lobbies.followSeats(
        context.caller,
        args.withinMs ?? null,
        args.except ?? [],
      ),
  })
  seated(
    @Root() game: GameView,
    @Arg('withinMs', () => Int, {
      nullable: true,
      description:
        'To resume, the time since the client first subscribed. The unfinished games in which a seat was given in that time come first.',
    })
    _withinMs?: number | null,
    @Arg('except', () => [ID], {
      nullable: true,
      description: 'The games that the client has heard of, which `withinMs` then leaves out.',
    })
    _except?: string[] | null,
  ): GameView {
    return game;
  }

  @Subscription(() => Game, {
    description:
      "Gives a game's rematch as soon as it is open, and completes. Watchers are taken along too.",
    subscribe: ({ context, args }: Subscribing<{ gameId: string }>) =>
      context.services.lobbies.rematches.follow(context.caller, args.gameId),
  })
  rematchOpened(
    @Root() rematch: GameView,
    @Arg('gameId', () => ID, { description: 'The game that ended.' }) _gameId: string,
  ): GameView {
    return rematch;
  }
}
