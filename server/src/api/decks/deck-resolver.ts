import { Arg, Args, Ctx, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import type { StoredDeck } from '../../decks/access.ts';
import type { DeckScope } from '../../decks/decks.ts';
import type { Page } from '../../support/pages.ts';
import { PageArgs } from '../connections.ts';
import type { Context, Subscribing } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { Deck, DeckConnection, DeckUpdate } from './deck.ts';
import { DeckAudienceEnum, DeckScopeEnum } from './enums.ts';
import { UpdateDeckInput } from './inputs.ts';

@Resolver()
@Needs({ audience: 'DECKS' })
export class DeckResolver {
  @Query(() => Deck, {
    nullable: true,
    description: 'A deck, or null if the caller may not see it.',
  })
  deck(
    @Ctx() { services, caller }: Context,
    @IdArg('id', "The deck's id.") id: string,
  ): Promise<StoredDeck | null> {
    return services.decks.find(caller, id);
  }

  @Query(() => DeckConnection, {
    description: "The caller's own decks and the public ones. It needs no token.",
  })
  decks(
    @Ctx() { services, caller }: Context,
    @Arg('search', () => String, {
      nullable: true,
      description:
        'Words that must all be in the name or the description, in any letter case and with or without accents.',
    })
    search: string | null | undefined,
    @Arg('scope', () => DeckScopeEnum, {
      nullable: true,
      defaultValue: 'ALL',
      description: 'Narrows the list.',
    })
    scope: DeckScope | null,
    @Arg('language', () => String, {
      nullable: true,
      description: 'Only this language. en also finds en-GB.',
    })
    language: string | null | undefined,
    @Arg('audience', () => DeckAudienceEnum, { nullable: true, description: 'Only this audience.' })
    audience: string | null | undefined,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<StoredDeck>> {
    return services.decks.list(caller, { search, scope, language, audience }, page);
  }

  @Query(() => [String], {
    description: 'The languages of the decks that `decks` gives, to filter by.',
  })
  deckLanguages(@Ctx() { services, caller }: Context): Promise<string[]> {
    return services.decks.languages(caller);
  }

  @Mutation(() => Deck, {
    description: "Changes a deck's name, description, labels or visibility.",
  })
  updateDeck(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('input', () => UpdateDeckInput, { description: 'What to change.' }) input: UpdateDeckInput,
  ): Promise<StoredDeck> {
    return services.decks.update(caller, deckId, input);
  }

  @Mutation(() => Deck, {
    description:
      'For the owner: hides a deck from everyone else until it is restored. Games that have started keep it.',
  })
  deleteDeck(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
  ): Promise<StoredDeck> {
    return services.decks.delete(caller, deckId);
  }

  @Mutation(() => Deck, { description: 'For the owner: brings a deleted deck back as it was.' })
  restoreDeck(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
  ): Promise<StoredDeck> {
    return services.decks.restore(caller, deckId);
  }

  @Mutation(() => Deck, { description: 'For the owner: makes an account a co-editor.' })
  addDeckEditor(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('username', () => String, { description: 'In any letter case.' }) username: string,
  ): Promise<StoredDeck> {
    return services.decks.addEditor(caller, deckId, username);
  }

  @Mutation(() => Deck, {
    nullable: true,
    description:
      'The owner can remove any co-editor, and a co-editor can leave. Null if the caller can no longer see the deck.',
  })
  removeDeckEditor(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @IdArg('playerId', 'The co-editor.') playerId: string,
  ): Promise<StoredDeck | null> {
    return services.decks.removeEditor(caller, deckId, playerId);
  }

  @Subscription(() => DeckUpdate, {
    description:
      'First the deck as it stands, and then after changes, of which one message may hold several. It completes when the caller may no longer see the deck.',
    subscribe: ({ context, args }: Subscribing<{ deckId: string; after?: number | null }>) =>
      context.services.deckHistory.follow(context.caller, args.deckId, args.after ?? null),
  })
  deckUpdated(
    @Root() update: DeckUpdate,
    @IdArg('deckId', "The deck's id.") _deckId: string,
    @Arg('after', () => Int, {
      nullable: true,
      description:
        'The version that the caller has, from which the first delta starts; 0 for none. If left out, the newest.',
    })
    _after?: number | null,
  ): DeckUpdate {
    return update;
  }
}
