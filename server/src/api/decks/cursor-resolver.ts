import {
  Arg,
  Ctx,
  Field,
  ID,
  Mutation,
  ObjectType,
  Resolver,
  Root,
  Subscription,
} from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { DeckCursor } from '../../decks/deck-cursors.ts';
import type { PromptColor } from '../../decks/prompt-deck.ts';
import { Player } from '../accounts/types.ts';
import type { Context, Subscribing } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { PromptColorEnum } from './enums.ts';

@ObjectType('DeckCursor', { description: "Where one of a deck's editors is." })
class DeckCursorType {
  @Field(() => Player, { nullable: true, description: 'The editor.' })
  async player(
    @Root() { playerId }: DeckCursor,
    @Ctx() { services }: Context,
  ): Promise<Profile | null> {
    return services.players.find(playerId);
  }

  @Field(() => ID, {
    nullable: true,
    description:
      'The card, which may not be saved yet. Null when they have just come or gone: move your own cursor again, so that they hear of it.',
  })
  cardId!: string | null;

  @Field(() => PromptColorEnum, { nullable: true, description: "The card's side." })
  color!: PromptColor | null;
}

@Resolver()
@Needs({ audience: 'DECKS' })
export class DeckCursorResolver {
  @Mutation(() => Boolean, {
    description:
      "For an editor: tells the deck's other editors where you are. Nothing is stored, so repeat it every 10 seconds.",
  })
  async moveDeckCursor(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @IdArg('cardId', 'The card, which need not be saved yet.') cardId: string,
    @Arg('color', () => PromptColorEnum, { description: 'Its side.' }) color: PromptColor,
  ): Promise<boolean> {
    await services.deckCursors.move(caller, deckId, cardId, color);
    return true;
  }

  @Subscription(() => DeckCursorType, {
    description:
      "For an editor: where the deck's other editors are, as they say so. Forget a cursor that has not been repeated for 25 seconds.",
    subscribe: ({ context, args }: Subscribing<{ deckId: string }>) =>
      context.services.deckCursors.follow(context.caller, args.deckId),
  })
  deckCursorMoved(
    @Root() cursor: DeckCursor,
    @IdArg('deckId', "The deck's id.") _deckId: string,
  ): DeckCursor {
    return cursor;
  }
}
