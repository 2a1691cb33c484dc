import { Field, InputType, Int, ObjectType } from 'type-graphql';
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

@ObjectType({ description: 'What the host chose.' })
class HiddenNumberSettings {
  @Field(() => Boolean, { description: 'Whether people say things with their voices.' })
  spoken!: boolean;

  @Field(() => Int, { description: 'How long a client that was away still gets what was said.' })
  earshotSeconds!: number;
}

@GameType(rules.kind, 'A game of Hidden Number.')
export class HiddenNumberGame {
  @Field(() => HiddenNumberSettings, { description: 'What the host chose.' })
  settings!: HiddenNumberSettings;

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
