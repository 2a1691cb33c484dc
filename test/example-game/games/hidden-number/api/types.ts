import { Field, InputType, Int } from 'type-graphql';
import { EventType } from '../../../api/games/game-event.ts';
import { GameType } from '../../../api/games/game.ts';
import { LobbyInput } from '../../../api/games/lobby-input.ts';
import { rules } from '../rules/rules.ts';

@InputType({ description: 'How to set up a game of Hidden Number.' })
export class HiddenNumberGameInput extends LobbyInput {
  @Field(() => Int, { description: '0 (off) to 600. The time for a guess.' })
  turnSeconds: number = 20;

  @Field(() => Int, { description: 'The number lies from 1 to this.' })
  highest: number = 100;
}

@GameType(rules.kind, 'A game of Hidden Number.')
export class HiddenNumberGame {
  @Field(() => Int, { nullable: true, description: 'Who is to guess.' })
  turnSeat!: number | null;
}

@EventType('The service hid a number.')
export class NumberHidden {
  @Field(() => Int, { nullable: true, description: 'Null until the game ends.' })
  number!: number | null;
}

@EventType('A player guessed.')
export class NumberGuessed {
  @Field(() => Int, { nullable: true, description: 'Said aloud.' })
  number!: number | null;
}

@EventType('A turn began.')
export class GuessAwaited {}

@EventType('A player let their time run out.')
export class GuessSkipped {}
