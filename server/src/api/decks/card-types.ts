import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import type { Card } from '../../decks/card-list.ts';
import type { CardDelta } from '../../decks/deck-history.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import type { PromptEffect, PromptVerdict } from '../../decks/prompt-effects.ts';
import type { PromptFigures } from '../../decks/prompt-statistics.ts';
import { enumType } from '../enums.ts';
import { Needs } from '../fields/needs.ts';
import { PromptColorEnum } from './enums.ts';

@ObjectType({ description: 'A distraction card. At least one of its prompts is set.' })
export class DeckCard implements Card {
  @Field(() => ID, { description: 'It stays the same through edits and moves.' })
  id!: string;

  @Field(() => String, { nullable: true, description: 'The blue prompt, as plain text.' })
  blue!: string | null;

  @Field(() => String, { nullable: true, description: 'The purple prompt, as plain text.' })
  purple!: string | null;

  @Field(() => String, {
    description: "A deck's cards are in the order of these, compared by character code.",
  })
  position!: string;
}

@ObjectType({
  description: "What brings a copy of a deck's cards from an earlier version up to date.",
})
export class DeckDelta implements CardDelta {
  @Field(() => Int, { description: 'The version that it starts from.' })
  fromVersion!: number;

  @Field(() => [DeckCard], { description: 'The cards added, changed or moved, as they are now.' })
  @Needs({ length: 1000 })
  cards!: readonly Card[];

  @Field(() => [ID], { description: 'The cards that have gone.' })
  removedIds!: readonly string[];
}

const PromptVerdictEnum = enumType<PromptVerdict>(
  'PromptVerdict',
  'What can be said of a prompt so far.',
  {
    TOO_EARLY: 'There has not been enough play to tell.',
    USUAL: "It is about as distracting as the deck's other prompts.",
    HARDER: 'More recitations go wrong after it than chance explains.',
    EASIER: 'Fewer do.',
  },
);

@ObjectType('PromptEffect', {
  description: "A prompt against the deck's others, on piles of the same lengths.",
})
class PromptEffectType implements PromptEffect {
  @Field(() => PromptVerdictEnum, { description: 'What the figures come to.' })
  verdict!: PromptVerdict;

  @Field(() => Int, {
    description: 'Its judged recitations, less those at a length that no other prompt met.',
  })
  timesCompared!: number;

  @Field(() => Int, { description: 'How many of those were wrong.' })
  timesWrong!: number;

  @Field(() => Float, { description: 'How many would have been, after the other prompts.' })
  expectedWrong!: number;

  @Field(() => Float, {
    nullable: true,
    description: 'The difference for each recitation, from -1 to 1. Null with none compared.',
  })
  extraErrorRate!: number | null;

  @Field(() => Float, {
    nullable: true,
    description:
      "How far `extraErrorRate` may be out, with 95% confidence for all of the deck's prompts at once. Null with too little play.",
  })
  margin!: number | null;
}

@ObjectType({
  description: 'How one prompt has done with people, in finished games. Bots do not count.',
})
export class PromptStatistic implements PromptFigures {
  @Field(() => ID, { description: 'The card that it is on.' })
  cardId!: string;

  @Field(() => PromptColorEnum, { description: 'The side of the card that it is written on.' })
  color!: PromptColor;

  @Field(() => String, { description: 'The prompt.' })
  text!: string;

  @Field(() => Int, { description: 'How often it came up.' })
  timesShown!: number;

  @Field(() => Int, {
    description:
      'How often the service could judge the recitation after it. A spoken one is judged only by its proof.',
  })
  timesJudged!: number;

  @Field(() => Int, { description: 'How many of the judged recitations were wrong.' })
  timesWrong!: number;

  @Field(() => PromptEffectType, { description: 'How much of that is down to the prompt.' })
  effect!: PromptEffect;
}
