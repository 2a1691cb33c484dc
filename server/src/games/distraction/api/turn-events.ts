import { Field, Int } from 'type-graphql';
import { PromptColorEnum } from '../../../api/decks/enums.ts';
import { EventType } from '../../../api/games/game-event.ts';
import type { PromptColor } from '../../../decks/prompt-deck.ts';
import { NumberCard } from './cards.ts';

@EventType('A turn of Distraction began.')
export class TurnStarted {
  @Field(() => Int, { description: 'Who is to draw.' })
  seat!: number;
}

@EventType('A player who is away did not draw in time, and missed their turn.')
export class TurnSkipped {
  @Field(() => Int, { description: 'Who missed it.' })
  seat!: number;
}

@EventType('A player drew their top card onto the pile.')
export class CardDrawn {
  @Field(() => Int, { description: 'Who drew.' })
  seat!: number;

  @Field(() => NumberCard, {
    nullable: true,
    description: 'Said aloud: null once it is beyond earshot.',
  })
  card!: NumberCard | null;

  @Field(() => Int, { description: 'How many cards they have left.' })
  handSize!: number;

  @Field(() => Int, { description: 'How many cards the pile has with this one.' })
  pileSize!: number;

  @Field(() => Boolean, {
    description: 'Whether their time ran out, and the draw was made for them.',
  })
  isAutomatic!: boolean;
}

@EventType('The distraction cards ran out and were shuffled.')
export class PromptsReshuffled {
  @Field(() => PromptColorEnum, { description: 'The colour of prompt from now on.' })
  color!: PromptColor;
}

@EventType('An orange card brought a distraction.')
export class PromptDrawn {
  @Field(() => Int, { description: 'Who is to deal with it.' })
  seat!: number;

  @Field(() => String, { description: "The question or task. It is a user's text, so escape it." })
  prompt!: string;

  @Field(() => String, {
    nullable: true,
    description: "Its deck's language, for reading it aloud. Null if unstated.",
  })
  language!: string | null;
}

@EventType(
  'The player or the host swapped a distraction. The new one follows, and the timer goes on.',
)
export class PromptSwapped {
  @Field(() => Int, { description: 'Who is distracted.' })
  seat!: number;
}

@EventType('A distraction is over. Nobody judges the answer.')
export class PromptAnswered {
  @Field(() => Int, { description: 'Who was distracted.' })
  seat!: number;

  @Field(() => String, {
    nullable: true,
    description:
      "What they typed, if anything. Said aloud: null once it is beyond earshot or the turn's challenge window has closed.",
  })
  answer!: string | null;

  @Field(() => Boolean, { description: 'Whether their time ran out, and the prompt was skipped.' })
  isAutomatic!: boolean;
}

@EventType('A player entered the pile as they remember it, or as they would have you believe.')
export class NumbersRecited {
  @Field(() => Int, { description: 'Who recited.' })
  seat!: number;

  @Field(() => [Int], {
    nullable: true,
    description:
      'Bottom card first. Said aloud: null once it is beyond earshot or its challenge window has closed.',
  })
  numbers!: readonly number[] | null;

  @Field(() => Boolean, {
    description: 'Whether this is the second recitation, after a challenge.',
  })
  isProof!: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description: 'Whether it matched the pile. Null until the game ends.',
  })
  wasCorrect!: boolean | null;

  @Field(() => [Int], {
    nullable: true,
    description: 'What the pile was, bottom card first. Null until the game ends.',
  })
  truePile!: readonly number[] | null;
}

@EventType('In a spoken game, a player finished reciting to the room.')
export class RecitedAloud {
  @Field(() => Int, { description: 'Who recited.' })
  seat!: number;

  @Field(() => [Int], {
    nullable: true,
    description: 'What the pile was, bottom card first. Null until the game ends.',
  })
  truePile!: readonly number[] | null;
}
