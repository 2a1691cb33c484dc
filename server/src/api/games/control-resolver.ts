import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { GameUpdate, MoveArg, type MoveInput } from './move.ts';

@Resolver()
@Needs({ audience: 'PLAY' })
export class ControlResolver {
  @Mutation(() => GameUpdate, { description: 'The host closes the lobby and starts play.' })
  startGame(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'START_GAME' });
  }

  @Mutation(() => GameUpdate, {
    description: 'Leaves for good. In a running game the caller takes the last free place.',
  })
  leaveGame(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'LEAVE_GAME' });
  }

  @Mutation(() => GameUpdate, {
    description: 'The host stops the timers, though not while they are the one who must remember.',
  })
  pauseGame(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'PAUSE_GAME' });
  }

  @Mutation(() => GameUpdate, {
    description: 'The host lets play go on. After a pause for everyone being away, any player may.',
  })
  resumeGame(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
  ): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'RESUME_GAME' });
  }

  @Mutation(() => GameUpdate, {
    description:
      'The host ends the writing or the current reading now. With no seat, they may also end a challenge window.',
  })
  advance(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'ADVANCE' });
  }

  @Mutation(() => GameUpdate, {
    description:
      'The host ends the game when the current turn does. A tie for first is settled by lot.',
  })
  callTime(@Ctx() { services, caller }: Context, @MoveArg() move: MoveInput): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'CALL_TIME' });
  }

  @Mutation(() => GameUpdate, { description: 'The host ends the game with no result.' })
  abandonGame(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
  ): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'ABANDON_GAME' });
  }

  @Mutation(() => GameUpdate, {
    description: "In a spoken game, ends the caller's recitation or reading.",
  })
  finishSpeaking(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
  ): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'FINISH_SPEAKING' });
  }

  @Mutation(() => GameUpdate, { description: 'The host removes a player, who cannot join again.' })
  removePlayer(
    @Ctx() { services, caller }: Context,
    @MoveArg() move: MoveInput,
    @Arg('seat', () => Int, { description: 'Their seat.' }) seat: number,
  ): Promise<GameUpdate> {
    return services.games.move(caller, move, { name: 'REMOVE_PLAYER', seat });
  }
}
