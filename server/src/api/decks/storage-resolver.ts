import { Ctx, Field, Float, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Storage } from '../../decks/allowance.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';

@ObjectType({ description: 'The room that the decks of one owner take.' })
class DeckStorage implements Storage {
  @Field(() => Float, { description: 'Past this, decks and cards can only be taken away.' })
  allowedBytes!: number;

  @Field(() => Float, { description: 'All decks with all their versions. It may be over.' })
  usedBytes!: number;

  @Field(() => Float, { description: 'The part that `deleteDeckForGood` can free.' })
  deletedBytes!: number;

  @Field(() => Float, {
    description:
      'The part that was deleted for good, and is freed after the live games that use it.',
  })
  heldBytes!: number;
}

@Resolver()
@Needs({ audience: 'DECKS' })
export class DeckStorageResolver {
  @Query(() => DeckStorage, { description: "How much of the caller's allowance is used." })
  deckStorage(@Ctx() { services, caller }: Context): Promise<Storage> {
    return services.deckStorage.of(caller);
  }

  @Mutation(() => Boolean, {
    description:
      'For the owner: removes a deleted deck and its versions, with no way back. Games that have started, replays and forks keep their prompts.',
  })
  async deleteDeckForGood(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
  ): Promise<boolean> {
    await services.deckStorage.deleteForGood(caller, deckId);
    return true;
  }
}
