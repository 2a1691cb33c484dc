import { Field, ID, InputType } from 'type-graphql';
import type { DeckVisibility } from '../../decks/access.ts';
import type { DeckToCreate } from '../../decks/deck-editing.ts';
import type { DeckChanges } from '../../decks/decks.ts';
import type { AddCard, DeckEdit, MoveCard, RemoveCard, SetPrompt } from '../../decks/edits.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import { DeckAudienceEnum, DeckVisibilityEnum, PromptColorEnum } from './enums.ts';

const BEFORE = 'It goes before this card. If left out, or if that card has gone, it goes last.';

@InputType({ description: "A card's prompts. At least one must have text." })
class DeckCardInput {
  @Field(() => String, { nullable: true, description: 'The blue prompt: up to 500 characters.' })
  blue?: string | null;

  @Field(() => String, { nullable: true, description: 'The purple prompt: up to 500 characters.' })
  purple?: string | null;
}

@InputType()
abstract class DeckLabelsInput {
  @Field(() => String, { nullable: true, description: 'A tag such as en or pt-BR; "" clears it.' })
  language?: string | null;

  @Field(() => DeckAudienceEnum, { nullable: true, description: 'Whom it is for.' })
  audience?: string | null;
}

@InputType({ description: 'A new deck.' })
export class CreateDeckInput extends DeckLabelsInput implements DeckToCreate {
  @Field(() => String, { description: '1 to 80 characters.' })
  name!: string;

  @Field(() => String, { nullable: true, description: 'Up to 500 characters.' })
  description?: string | null;

  @Field(() => DeckVisibilityEnum, { defaultValue: 'PRIVATE', description: 'Who can see it.' })
  visibility!: DeckVisibility;

  @Field(() => [DeckCardInput], { defaultValue: [], description: 'At most 5,000, in order.' })
  cards!: DeckCardInput[];
}

@InputType({ description: 'Changes to a deck. What is left out stays as it is.' })
export class UpdateDeckInput extends DeckLabelsInput implements DeckChanges {
  @Field(() => String, { nullable: true, description: '1 to 80 characters.' })
  name?: string | null;

  @Field(() => String, { nullable: true, description: 'Up to 500 characters; "" clears it.' })
  description?: string | null;

  @Field(() => DeckVisibilityEnum, { nullable: true, description: 'Only the owner can change it.' })
  visibility?: DeckVisibility | null;
}

@InputType({ description: 'Adds a card. At least one prompt must have text.' })
class AddDeckCardInput extends DeckCardInput implements AddCard {
  @Field(() => ID, {
    nullable: true,
    description:
      "An id of the caller's making, which makes a retry safe: 8 to 40 letters, digits, hyphens or underscores. A removed card's id brings that card back.",
  })
  id?: string | null;

  @Field(() => ID, { nullable: true, description: BEFORE })
  beforeId?: string | null;
}

@InputType({ description: 'Rewords or clears one prompt. A card left with none is removed.' })
class SetDeckPromptInput implements SetPrompt {
  @Field(() => ID, { description: 'The card.' })
  cardId!: string;

  @Field(() => PromptColorEnum, { description: 'Which of its prompts.' })
  color!: PromptColor;

  @Field(() => String, {
    nullable: true,
    description: 'The prompt as the caller saw it; null for none. If it is another now: CONFLICT.',
  })
  was?: string | null;

  @Field(() => String, { nullable: true, description: 'Up to 500 characters; null clears it.' })
  text?: string | null;
}

@InputType({ description: 'Moves a card. It never conflicts.' })
class MoveDeckCardInput implements MoveCard {
  @Field(() => ID, { description: 'The card.' })
  cardId!: string;

  @Field(() => ID, { nullable: true, description: BEFORE })
  beforeId?: string | null;
}

@InputType({ description: 'Removes a card.' })
class RemoveDeckCardInput implements RemoveCard {
  @Field(() => ID, { description: 'The card.' })
  cardId!: string;

  @Field(() => DeckCardInput, {
    description: 'Its prompts as the caller saw them. If either is another now: CONFLICT.',
  })
  was!: DeckCardInput;
}

@InputType({ description: "One edit to a deck's cards. Set exactly one field." })
export class DeckEditInput implements DeckEdit {
  @Field(() => AddDeckCardInput, { nullable: true, description: 'Add a card.' })
  add?: AddCard | null;

  @Field(() => SetDeckPromptInput, { nullable: true, description: 'Change one prompt.' })
  setPrompt?: SetPrompt | null;

  @Field(() => MoveDeckCardInput, { nullable: true, description: 'Move a card.' })
  move?: MoveCard | null;

  @Field(() => RemoveDeckCardInput, { nullable: true, description: 'Remove a card.' })
  remove?: RemoveCard | null;
}
