import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { Card } from '../../decks/card-list.ts';
import type { CardDelta } from '../../decks/deck-history.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import type { PromptFigures } from '../../decks/prompt-statistics.ts';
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

@ObjectType({ description: 'How one prompt has done in finished games.' })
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
}
