import { Ctx, Field, ID, Int, ObjectType, Root } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { BotStrength } from '../../engine/rules/types.ts';
import type { SeatView } from '../../engine/rules/view.ts';
import { Player } from '../accounts/types.ts';
import type { Context } from '../context.ts';
import { ShortList } from '../fields/needs.ts';
import { BotStrengthEnum } from './enums.ts';

@ObjectType({ description: 'A place at the table, and who has it.' })
export class Seat {
  @Field(() => Int, { description: 'Counts from 0 in joining order. Clockwise is upward.' })
  index!: number;

  @Field(() => String, { description: "The player's name at this table." })
  name!: string;

  @Field(() => BotStrengthEnum, { nullable: true, description: 'Null for a person.' })
  botStrength!: BotStrength | null;

  @Field(() => Boolean, { description: 'They let their time run out, and have not moved since.' })
  isAway!: boolean;

  @Field(() => Boolean, {
    description:
      'Its player follows the game by `gameUpdated`, or did a few seconds ago. A bot always is. No person is once they have left, or the game has ended.',
  })
  isConnected!: boolean;

  @Field(() => Boolean, { description: 'They left the running game, or were removed from it.' })
  hasLeft!: boolean;

  @Field(() => Boolean, { description: 'They were removed, and did not leave by choice.' })
  wasRemoved!: boolean;

  @Field(() => Player, { description: 'Who sits here.' })
  player(@Root() seat: SeatView, @Ctx() { services }: Context): Profile | Promise<Profile | null> {
    return seat.botStrength === null
      ? services.players.find(seat.playerId)
      : { id: seat.playerId, name: seat.name, isGuest: false, isBot: true };
  }
}

@ObjectType({ description: 'Someone who asks to take a seat back on another device.' })
export class SeatRequest {
  @Field(() => ID, { description: 'Who asks. Pass it to `answerSeatRequest`.' })
  playerId!: string;

  @Field(() => String, { description: 'The name that they signed in with.' })
  name!: string;

  @Field(() => Int, { description: 'The seat that they ask for.' })
  seat!: number;

  @Field(() => Boolean, {
    description:
      'Whether the caller may approve it now. While the seat is connected, only its own player may.',
  })
  mayApprove!: boolean;

  @Field(() => Boolean, { description: 'Whether the caller may decline it.' })
  mayDecline!: boolean;
}

@ObjectType({ description: "One seat's place in a finished game." })
class Placing {
  @Field(() => Seat, { description: 'Whose place it is.' })
  seat!: SeatView;

  @Field(() => Int, { description: 'Equals share a place, and the next is left out: 1, 2, 2, 4.' })
  place!: number;
}

@ObjectType({ description: 'How a game finished.' })
export class GameResult {
  @Field(() => Seat, { description: 'The one seat with place 1.' })
  winner!: SeatView;

  @ShortList(() => [Placing], 'Every seat, best first.')
  placings!: Placing[];

  @Field(() => Boolean, { description: 'Whether time had been called.' })
  wasTimeCalled!: boolean;

  @Field(() => Boolean, { description: 'Whether a player was removed from the running game.' })
  wasPlayerRemoved!: boolean;

  @Field(() => Boolean, {
    description:
      'Whether the leaders were level when time was called, so that a lot picked the winner.',
  })
  wasWonByLot!: boolean;
}
