import { Arg, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { ToldEvent } from '../../engine/rules/tell.ts';
import type { GameView } from '../../engine/rules/view.ts';
import type { MoveAddress, SeenUpdate } from '../../lobby/games.ts';
import { ShortList } from '../fields/needs.ts';
import { DateTimeScalar } from '../scalars.ts';
import { GameEvent } from './game-event.ts';
import { Game } from './game.ts';

@InputType({ description: 'What every move says, whatever else it takes.' })
export class MoveInput implements MoveAddress {
  @Field(() => ID, { description: 'The game to move in.' })
  gameId!: string;

  @Field(() => ID, {
    nullable: true,
    description:
      "Makes a retry safe: up to 200 characters, new for each move. Sent again, it makes no second move, and returns the first one's events with the game as it now stands. With another move it is CONFLICT.",
  })
  key?: string | null;

  @Field(() => Int, {
    nullable: true,
    description:
      'The `Game.step` that the mover saw. If the game has moved on, the move is STALE_MOVE, or a challenge CHALLENGE_TOO_LATE.',
  })
  step?: number | null;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description:
      'For a move that a client sends by itself because time is running out: the `Game.deadline` that it saw. If a pause or an outage has moved that, the move is STALE_MOVE.',
  })
  deadline?: Date | null;
}

/** The `move` argument of a mutation. */
export function MoveArg(): ReturnType<typeof Arg> {
  return Arg('move', () => MoveInput, {
    description: 'The game, and the key and step of this move.',
  });
}

@ObjectType({ description: 'Events that are stored for good, and the game after them.' })
export class GameUpdate implements SeenUpdate {
  @Field(() => Game, { description: 'The game after these events.' })
  game!: GameView;

  @ShortList(() => [GameEvent], 'Oldest first.')
  events!: readonly ToldEvent[];

  @Field(() => DateTimeScalar, {
    description:
      'When this was sent, so that a client with a wrong clock can still show `deadline`.',
  })
  serverTime!: number;
}
