import { Arg, Ctx, Int, Mutation, Resolver } from 'type-graphql';
import type { StoredDeck } from '../../decks/access.ts';
import type { ImportReport } from '../../decks/deck-imports.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { Deck } from './deck.ts';
import { DeckImport, ImportDeckInput } from './import-types.ts';
import { CreateDeckInput, DeckEditInput } from './inputs.ts';

@Resolver()
@Needs({ audience: 'DECKS' })
export class DeckEditingResolver {
  @Mutation(() => Deck, { description: 'Makes a deck. It needs an account.' })
  createDeck(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => CreateDeckInput, { description: 'The deck.' }) input: CreateDeckInput,
  ): Promise<StoredDeck> {
    return services.deckEditing.create(caller, input);
  }

  @Mutation(() => Deck, {
    description: 'Makes a private copy of any deck that the caller can see. It needs an account.',
  })
  forkDeck(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('name', () => String, {
      nullable: true,
      description: 'If left out, the same name with "(fork)".',
    })
    name?: string | null,
  ): Promise<StoredDeck> {
    return services.deckEditing.fork(caller, deckId, name);
  }

  @Mutation(() => Deck, {
    description:
      "Applies edits in order, all or none, as one new version. Only another's change to the same prompt makes one CONFLICT. An edit whose work is already done does nothing.",
  })
  editDeck(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('edits', () => [DeckEditInput], { description: 'At most 5,000.' }) edits: DeckEditInput[],
  ): Promise<StoredDeck> {
    return services.deckEditing.edit(caller, deckId, edits);
  }

  @Mutation(() => Deck, {
    description: 'Makes a new version with the cards of an earlier one. No version is lost.',
  })
  restoreDeckVersion(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('version', () => Int, { description: 'The version to bring back.' }) version: number,
  ): Promise<StoredDeck> {
    return services.deckEditing.restoreVersion(caller, deckId, version);
  }

  @Mutation(() => DeckImport, {
    description:
      'Reads a file into a new deck or a present one, all or nothing. It needs an account.',
  })
  @Needs({ weight: 20_000 })
  importDeck(
    @Ctx() { services, caller }: Context,
    @Arg('input', () => ImportDeckInput, { description: 'The file, and what to do with it.' })
    input: ImportDeckInput,
  ): Promise<ImportReport> {
    return services.deckImports.run(caller, input);
  }
}
