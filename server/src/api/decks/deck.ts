import { Arg, Args, Ctx, Field, ID, Int, ObjectType, Root } from 'type-graphql';
import type { Profile } from '../../accounts/players.ts';
import type { DeckVersion as VersionRow } from '../../db/generated/client.ts';
import { type DeckRole, roleIn, type StoredDeck } from '../../decks/access.ts';
import type { Card } from '../../decks/card-list.ts';
import type { CardDelta } from '../../decks/deck-history.ts';
import { type DeckFormat, EXPORT_DECK } from '../../decks/export.ts';
import { MAX_GAMES_COUNTED, type PromptFigures } from '../../decks/prompt-statistics.ts';
import type { EncodedFile } from '../../files/file.ts';
import type { Page } from '../../support/pages.ts';
import { Player } from '../accounts/types.ts';
import { connectionType, PageArgs } from '../connections.ts';
import type { Context } from '../context.ts';
import { Needs, ShortList } from '../fields/needs.ts';
import { FileType } from '../files/file-types.ts';
import { ownerOf } from '../limits/backlog.ts';
import { DateTimeScalar } from '../scalars.ts';
import { DeckCard, DeckDelta, PromptStatistic } from './card-types.ts';
import { DeckAudienceEnum, DeckFormatEnum, DeckRoleEnum, DeckVisibilityEnum } from './enums.ts';
import { DeckVersion, DeckVersionConnection } from './version-types.ts';

const wholeDeck = ({ cardCount }: StoredDeck): number => cardCount;

@ObjectType({ description: 'A deck of distraction cards.' })
@Needs({ area: 'DECKS' })
export class Deck {
  @Field(() => ID, {
    description: 'It cannot be guessed. The default built-in deck has "built-in".',
  })
  id!: string;

  @Field(() => String, { description: '1 to 80 characters.' })
  name!: string;

  @Field(() => String, { description: 'Plain text, which may be empty.' })
  description!: string;

  @Field(() => String, {
    nullable: true,
    description: "Its prompts' language, as a tag such as en or pt-BR. Null if unstated.",
  })
  language!: string | null;

  @Field(() => DeckAudienceEnum, { description: 'Whom it is written for.' })
  audience!: string;

  @Field(() => DeckVisibilityEnum, { description: 'Who can see it.' })
  visibility!: string;

  @Field(() => Int, { description: 'Counts from 1, and rises with each change to the cards.' })
  version!: number;

  @Field(() => Int, { description: 'How many cards it has.' })
  cardCount!: number;

  @Field(() => DateTimeScalar, { description: 'When it was made.' })
  createdAt!: Date;

  @Field(() => DateTimeScalar, { description: 'When anything about it last changed.' })
  updatedAt!: Date;

  @Field(() => DateTimeScalar, {
    nullable: true,
    description: 'Set for a deleted deck, which only its owner can see.',
  })
  deletedAt!: Date | null;

  @Field(() => Boolean, {
    description: 'A built-in deck can be played and forked, but not changed.',
  })
  isBuiltIn(@Root() deck: StoredDeck): boolean {
    return deck.ownerId === null;
  }

  @Field(() => DeckRoleEnum, { nullable: true, description: 'Null if the caller can only look.' })
  myRole(@Root() deck: StoredDeck, @Ctx() { caller }: Context): DeckRole | null {
    return roleIn(deck, caller);
  }

  @Field(() => Player, { nullable: true, description: 'Null for a built-in deck.' })
  async owner(
    @Root() { ownerId }: StoredDeck,
    @Ctx() { services }: Context,
  ): Promise<Profile | null> {
    return ownerId === null ? null : services.players.find(ownerId);
  }

  // Under its own name, the row's `editors` would take the place of this method.
  @ShortList(() => [Player], {
    name: 'editors',
    nullable: true,
    description:
      'The co-editors, longest serving first: at most 20. Null unless the caller has a role.',
  })
  async editorProfiles(
    @Root() deck: StoredDeck,
    @Ctx() { services, caller }: Context,
  ): Promise<(Profile | null)[] | null> {
    if (!roleIn(deck, caller)) return null;
    return Promise.all(deck.editors.map(async ({ playerId }) => services.players.find(playerId)));
  }

  @Field(() => Deck, {
    nullable: true,
    description: 'The deck that it was forked from, if the caller may see it.',
  })
  async forkedFrom(
    @Root() { forkedFromId }: StoredDeck,
    @Ctx() { services, caller }: Context,
  ): Promise<StoredDeck | null> {
    return forkedFromId === null ? null : services.decks.find(caller, forkedFromId);
  }

  @Field(() => [DeckCard], { description: 'All its cards, in order: at most 5,000.' })
  @Needs({ length: 1000, cardsRead: wholeDeck })
  cards(@Root() deck: StoredDeck, @Ctx() { services }: Context): Promise<readonly Card[]> {
    return services.decks.cardsOf(deck);
  }

  @Field(() => DeckDelta, { description: 'What has happened to the cards since a version.' })
  @Needs({
    cardsRead: (deck: StoredDeck, { fromVersion }) =>
      fromVersion === deck.version ? 0 : deck.cardCount,
  })
  delta(
    @Root() deck: StoredDeck,
    @Ctx() { services }: Context,
    @Arg('fromVersion', () => Int, { description: 'The version that the caller has; 0 for none.' })
    fromVersion: number,
  ): Promise<CardDelta> {
    return services.deckHistory.deltaSince(deck, fromVersion, 'fromVersion');
  }

  @Field(() => FileType, {
    description: 'The cards as a file that imports back unchanged, repeats aside.',
  })
  @Needs({ weight: 20_000, cardsRead: wholeDeck })
  export(
    @Root() deck: StoredDeck,
    @Ctx() context: Context,
    @Arg('format', () => DeckFormatEnum, { description: 'The kind of file.' }) format: DeckFormat,
  ): Promise<EncodedFile> {
    const { decks, workers } = context.services;
    return workers.runPrepared(
      ownerOf(context),
      EXPORT_DECK,
      async () => [deck, await decks.cardsOf(deck), format] as const,
    );
  }

  @Field(() => DeckVersionConnection, {
    nullable: true,
    description: 'Every version. Null unless the caller has a role.',
  })
  versions(
    @Root() deck: StoredDeck,
    @Ctx() { services, caller }: Context,
    @Args(() => PageArgs) page: PageArgs,
  ): Promise<Page<VersionRow> | null> {
    return services.deckHistory.list(caller, deck, page);
  }

  @Field(() => DeckVersion, {
    nullable: true,
    description: 'One version. Null if there is none such, or the caller has no role.',
  })
  atVersion(
    @Root() deck: StoredDeck,
    @Ctx() { services, caller }: Context,
    @Arg('version', () => Int, { description: 'Its number.' }) version: number,
  ): Promise<VersionRow | null> {
    return services.deckHistory.find(caller, deck, version);
  }

  @Field(() => [PromptStatistic], {
    nullable: true,
    description: `The prompts that came up in the deck's last ${MAX_GAMES_COUNTED.toLocaleString('en')} finished games, as they are worded now. Null unless the caller has a role, or is signed in and asks of a built-in deck.`,
  })
  @Needs({ length: 1000, cardsRead: wholeDeck })
  promptStatistics(
    @Root() deck: StoredDeck,
    @Ctx() { services, caller }: Context,
  ): Promise<PromptFigures[] | null> {
    return services.promptStatistics.of(caller, deck);
  }
}

export const DeckConnection = connectionType('Deck', () => Deck);

@ObjectType({ description: 'A deck after a change.' })
export class DeckUpdate {
  @Field(() => Deck, { description: 'The deck as it stands.' })
  deck!: StoredDeck;

  @Field(() => DeckDelta, { description: 'What has happened to the cards since the last message.' })
  delta!: CardDelta;
}
