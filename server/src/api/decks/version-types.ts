import { Arg, Ctx, Field, Int, ObjectType, Root } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { DeckVersion as VersionRow } from '../../db/generated/client.ts';
import type { Card, CardChange } from '../../decks/card-list.ts';
import { cardsChangedIn } from '../../decks/deck-history.ts';
import { Player } from '../accounts/types.ts';
import { connectionType } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs } from '../fields/needs.ts';
import { DateTimeScalar } from '../scalars.ts';
import { DeckCard } from './card-types.ts';
import { DeckVersionCauseEnum } from './enums.ts';

@ObjectType({ description: 'What one version did to one card.' })
class DeckCardChange {
  @Field(() => DeckCard, { nullable: true, description: 'Null for a card that was added.' })
  before!: Card | null;

  @Field(() => DeckCard, { nullable: true, description: 'Null for a card that was removed.' })
  after!: Card | null;
}

@ObjectType({ description: "One state of a deck's cards. Only its name can change." })
export class DeckVersion {
  @Field(() => Int, { description: 'Counts from 1.' })
  version!: number;

  @Field(() => String, { nullable: true, description: 'What an editor has called it.' })
  name!: string | null;

  @Field(() => DeckVersionCauseEnum, { description: 'What made it.' })
  cause!: string;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => Int, { description: 'How many cards the deck had.' })
  cardCount!: number;

  @Field(() => Int, { description: 'How many cards it added.' })
  addedCount!: number;

  @Field(() => Int, { description: 'How many cards it reworded.' })
  changedCount!: number;

  @Field(() => Int, { description: 'How many cards it only moved.' })
  movedCount!: number;

  @Field(() => Int, { description: 'How many cards it removed.' })
  removedCount!: number;

  @Field(() => Player, { nullable: true, description: 'Who made it. Null in the built-in deck.' })
  async author(
    @Root() { authorId }: VersionRow,
    @Ctx() { services }: Context,
  ): Promise<Profile | null> {
    return authorId === null ? null : services.players.find(authorId);
  }

  @Field(() => [DeckCard], { description: 'All its cards, in order: at most 5,000.' })
  @Needs({ length: 1000, cardsRead: ({ cardCount }: VersionRow) => cardCount })
  cards(@Root() version: VersionRow, @Ctx() { services }: Context): Promise<readonly Card[]> {
    return services.deckHistory.cardsAt(version);
  }

  @Field(() => [DeckCardChange], { description: 'How it differs from the version before it.' })
  @Needs({
    length: 100,
    cardsRead: (row: VersionRow, { since }) =>
      cardsChangedIn(row, typeof since === 'number' ? since : undefined),
  })
  changes(
    @Root() version: VersionRow,
    @Ctx() { services }: Context,
    @Arg('since', () => Int, {
      nullable: true,
      description: 'An earlier version to compare it with instead; 0 for no cards.',
    })
    since?: number | null,
  ): Promise<CardChange[]> {
    return services.deckHistory.changesIn(version, since);
  }
}

export const DeckVersionConnection = connectionType('DeckVersion', () => DeckVersion);
