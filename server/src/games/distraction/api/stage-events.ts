import { Field, Int } from 'type-graphql';
import { ShortList } from '../../../api/fields/needs.ts';
import { EventType } from '../../../api/games/game-event.ts';
import { NumberCard, TurnedUpCard } from './cards.ts';

@EventType('The game took the deck as it is now. Later edits do not reach it.')
export class DeckChosen {
  @Field(() => String, { description: "The deck's name at that time." })
  deckName!: string;
}

@EventType(
  'The number cards were shuffled and dealt, at the start or in a tie-breaker. The pile is empty.',
)
export class CardsDealt {
  @Field(() => Int, { description: 'Who starts.' })
  seat!: number;

  @Field(() => Boolean, {
    description: 'True in a tie-breaker, where the old pile is gone. False in games from 0.1.0.',
  })
  isRedeal!: boolean;

  @Field(() => [Int], { description: 'By seat.' })
  handSizes!: readonly number[];

  @ShortList(() => [TurnedUpCard], {
    nullable: true,
    description: 'The cards that settled who starts. Said aloud: null once it is beyond earshot.',
  })
  turnedUp!: readonly TurnedUpCard[] | null;

  @ShortList(() => [[NumberCard]], {
    nullable: true,
    description: 'By seat, top card first. Null until the game ends.',
  })
  hands!: readonly (readonly NumberCard[])[] | null;
}

@EventType("A player's recitation for their last card survived.")
export class PlayerWentOut {
  @Field(() => Int, { description: 'Who is out of cards.' })
  seat!: number;
}

@EventType('A player who was out lost a challenge, and has cards again.')
export class PlayerCameBackIn {
  @Field(() => Int, { description: 'Who is no longer out.' })
  seat!: number;
}

@EventType('Someone is out, so each of the others gets one more turn.')
export class LastLapStarted {
  @Field(() => [Int], { description: 'Who gets one.' })
  owedSeats!: readonly number[];
}

@EventType('Nobody is out any more, so play goes on as before the last lap.')
export class LastLapCancelled {}

@EventType('Several players were out when the last lap ended.')
export class TieBreakerStarted {
  @Field(() => [Int], { description: 'Who plays in it.' })
  tieBreakerSeats!: readonly number[];
}

@EventType('A player lost in the tie-breaker. Their hand and the pile are set aside.')
export class PlayerEliminated {
  @Field(() => Int, { description: 'Who is eliminated.' })
  seat!: number;
}

@EventType('The cards of a player who left were taken out of play.')
export class HandSetAside {
  @Field(() => Int, { description: 'Whose they were.' })
  seat!: number;
}
