import {
  Arg,
  Ctx,
  Field,
  FieldResolver,
  ID,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { StoredDeck } from '../../decks/access.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import type { PromptFlag } from '../../decks/prompt-flags.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';
import { Deck } from './deck.ts';
import { FlagReasonEnum, PromptColorEnum } from './enums.ts';

@ObjectType('PromptFlag', {
  description: 'A prompt that players have flagged. Rewording it clears the flag.',
})
class PromptFlagType implements PromptFlag {
  @Field(() => ID, { description: 'The card that it is on.' })
  cardId!: string;

  @Field(() => PromptColorEnum, { description: 'The side of the card that it is written on.' })
  color!: PromptColor;

  @Field(() => String, { description: 'The prompt.' })
  text!: string;

  @Field(() => Int, { description: 'How many people have flagged it.' })
  count!: number;

  @Field(() => [FlagReasonEnum], { description: 'The reasons that they gave, if any.' })
  reasons!: readonly string[];

  @Field(() => DateTimeScalar, { description: 'When the last of them did.' })
  lastFlaggedAt!: Date;
}

@Resolver(() => Deck)
@Needs({ audience: 'DECKS' })
export class PromptFlagResolver {
  @FieldResolver(() => [PromptFlagType], {
    nullable: true,
    description:
      'Its flagged prompts, the most often flagged first. Null unless the caller has a role.',
  })
  @Needs({ length: 100, cardsRead: ({ cardCount }: StoredDeck) => cardCount })
  flags(
    @Root() deck: StoredDeck,
    @Ctx() { services, caller }: Context,
  ): Promise<PromptFlag[] | null> {
    return services.promptFlags.on(caller, deck);
  }

  @Mutation(() => Deck, {
    description: 'For an editor: clears the flags on a prompt, and keeps it as it is.',
  })
  dismissPromptFlag(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @IdArg('cardId', 'The card.') cardId: string,
    @Arg('color', () => PromptColorEnum, { description: 'Its side.' }) color: PromptColor,
  ): Promise<StoredDeck> {
    return services.promptFlags.dismiss(caller, deckId, cardId, color);
  }
}
