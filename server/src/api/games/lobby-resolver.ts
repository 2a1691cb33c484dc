import { Arg, Ctx, ID, Int, Mutation, Resolver } from 'type-graphql';
import type { GameView } from '../../engine/rules/view.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { guessesCode } from '../fields/rate-guards.ts';
import { Game } from './game.ts';
import { GameUpdate, MoveArg, type MoveInput } from './move.ts';

function CodeArg(): ReturnType<typeof Arg> {
  return Arg('code', () => String, {
    description: 'The join code, in any letter case. Spaces and hyphens are ignored.',
  });
}

@Resolver()
@Needs({ audience: 'PLAY' })
export class LobbyResolver {
  @Mutation(() => Game, {
    description: 'Takes a seat in a lobby. Joining twice gives the same seat.',
  })
  @Needs({ rates: [guessesCode] })
  joinGame(
    @Ctx() { services, caller }: Context,
    @CodeArg() code: string,
    @Arg('name', () => String, {
      nullable: true,
      description: "A name for this table, where the caller's own is taken.",
    })
    name?: string | null,
  ): Promise<GameView> {
    return services.lobbies.join(caller, code, name ?? null);
  }

  @Mutation(() => Game, { description: 'Makes a game visible to the caller, with no seat.' })
  @Needs({ rates: [guessesCode] })
  watchGame(@Ctx() { services, caller }: Context, @CodeArg() code: string): Promise<GameView> {
    return services.lobbies.watch(caller, code);
  }

  @Mutation(() => Game, {
    description:
      "Watches a game that has started or is full, and waits for a seat in its rematch. `rematchOpened` tells when that is open. Asking again keeps the caller's place.",
  })
  @Needs({ rates: [guessesCode] })
  waitForNextGame(
    @Ctx() { services, caller }: Context,
    @CodeArg() code: string,
  ): Promise<GameView> {
    return services.lobbies.waitForNext(caller, code);
  }

  @Mutation(() => Game, { description: 'Undoes `waitForNextGame`. The caller goes on watching.' })
  stopWaitingForNextGame(
    @Ctx() { services, caller }: Context,
    @Arg('gameId', () => ID, { description: 'The game that they watch.' }) gameId: string,
  ): Promise<GameView> {
    return services.lobbies.queue.leave(caller, gameId);
  }

  @Mutation(() => Game, {
    description:
      'Asks for a seat back, from another device. The caller watches the game until the request is approved.',
  })
  @Needs({ rates: [guessesCode] })
  requestSeat(
    @Ctx() { services, caller }: Context,
    @CodeArg() code: string,
    @Arg('seat', () => Int, { description: 'The seat that was theirs.' }) seat: number,
  ): Promise<GameView> {
    return services.lobbies.requestSeat(caller, code, seat);
  }

  @Mutation(() => GameUpdate, {
    description:
      "Hands a seat to whoever asked for it, or declines. The seat's player or the host answers, and for the host's own seat any player. While the seat is connected, only its player can approve.",
  })
  answerSeatRequest(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('playerId', () => ID, { description: 'Who asked.' }) playerId: string,
    @Arg('approve', () => Boolean, { description: 'Whether they get the seat.' }) approve: boolean,
  ): Promise<GameUpdate> {
    return services.lobbies.answerSeatRequest(caller, move, playerId, approve);
  }

  @Mutation(() => Game, {
    description:
      "Opens a lobby with an ended game's settings, host and players, and seats those who wait as far as there is room. Asking again gives the same lobby. For other settings or another game, open it with `rematchOf`.",
  })
  rematch(
    @Ctx() { services, caller }: Context,
    @Arg('gameId', () => ID, { description: 'The game that ended.' }) gameId: string,
  ): Promise<GameView> {
    return services.lobbies.rematches.open(caller, gameId);
  }
}
