import {
  Arg,
  Args,
  Ctx,
  Field,
  FieldResolver,
  Int,
  Mutation,
  ObjectType,
  Resolver,
  Root,
} from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { DeckVersion as VersionRow } from '../../db/generated/client.ts';
import type { StoredDeck } from '../../decks/access.ts';
import type { ChangeCounts } from '../../decks/card-list.ts';
import { type Sitting, SITTING_GAP_MINUTES } from '../../decks/deck-sittings.ts';
import type { Page } from '../../support/pages.ts';
import { Player } from '../accounts/types.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { IdArg } from '../id-arg.ts';
import { DateTimeScalar } from '../scalars.ts';
import { Deck } from './deck.ts';
import { DeckVersion } from './version-types.ts';

@ObjectType({ description: 'How the cards after some versions differ from those before them.' })
class DeckChangeCounts implements ChangeCounts {
  @Field(() => Int, { description: 'How many cards are new.' })
  addedCount!: number;

  @Field(() => Int, { description: 'How many are reworded.' })
  changedCount!: number;

  @Field(() => Int, { description: 'How many have only moved.' })
  movedCount!: number;

  @Field(() => Int, { description: 'How many have gone.' })
  removedCount!: number;
}

@ObjectType({
  description: `A run of edits, by anyone, with no gap of over ${SITTING_GAP_MINUTES} minutes. A named version ends one. A version that is no edit stands alone.`,
})
class DeckSitting {
  @Field(() => Int, { description: 'The number of its first version.' })
  firstVersion(@Root() { from }: Sitting): number {
    return from + 1;
  }

  @Field(() => DeckVersion, { description: 'The deck as the sitting left it.' })
  lastVersion(@Root() sitting: Sitting, @Ctx() { services }: Context): Promise<VersionRow | null> {
    return services.deckHistory.lastOf(sitting);
  }

  @Field(() => DateTimeScalar, { description: 'When its first version was made.' })
  startedAt!: Date;

  @ShortList(() => [Player], 'Who made its versions.')
  async authors(@Root() { authorIds }: Sitting, @Ctx() { services }: Context): Promise<Profile[]> {
    const found = await Promise.all(authorIds.map(async (id) => services.players.find(id)));
    return found.filter((profile) => profile !== null);
  }

  @Field(() => DeckChangeCounts, { description: 'What it changed, all told.' })
  @Needs({ cardsRead: ({ from, version, rows }: Sitting) => (version > from + 1 ? rows : 0) })
  counts(@Root() sitting: Sitting, @Ctx() { services }: Context): Promise<ChangeCounts> {
    return services.deckHistory.countsIn(sitting);
  }
}

const DeckSittingConnection = connectionType('DeckSitting', () => DeckSitting);

@Resolver(() => Deck)
@Needs({ audience: 'DECKS' })
export class DeckSittingResolver {
  @FieldResolver(() => DeckSittingConnection, {
    nullable: true,
    description: 'Its versions, grouped by sitting. Null unless the caller has a role.',
  })
  sittings(
    @Root() deck: StoredDeck,
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<Sitting> | null> {
    return services.deckSittings.list(caller, deck, page);
  }

  @Mutation(() => DeckVersion, { description: 'For an editor: gives a version a name.' })
  nameDeckVersion(
    @Ctx() { services, caller }: Context,
    @IdArg('deckId', "The deck's id.") deckId: string,
    @Arg('version', () => Int, { description: 'Its number.' }) version: number,
    @Arg('name', () => String, { description: 'Up to 80 characters. "" takes the name away.' })
    name: string,
  ): Promise<VersionRow> {
    return services.deckHistory.name(caller, deckId, version, name);
  }
}
