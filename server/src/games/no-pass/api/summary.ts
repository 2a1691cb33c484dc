import { Field, Int, ObjectType } from 'type-graphql';
import { enumType } from '../../../api/enums.ts';
import { ShortList } from '../../../api/fields/needs.ts';
import { HighlightType } from '../../../api/games/highlight.ts';
import type { PhraseFacts, SeatFacts } from '../rules/facts.ts';
import type { PhraseRecordView, SummaryView } from '../rules/types.ts';
import { PhraseType } from './phrase.ts';

const PhraseOriginEnum = enumType<PhraseFacts['origin']>(
  'PhraseOrigin',
  'How a phrase came to be on its card.',
  {
    WRITTEN: "The card's author wrote it.",
    WORD_LIST: 'The service wrote it, for an author who had not.',
    WILD_CARD: 'It replaced another, by a wild card.',
  },
);

@ObjectType({ description: 'How one phrase fared.' })
export class PhraseRecord implements PhraseRecordView {
  @Field(() => PhraseType, { description: 'The phrase.' })
  phrase!: PhraseType;

  @Field(() => Int, {
    description: "Who thought it up: the card's author, or the player of the wild card.",
  })
  authorSeat!: number;

  @Field(() => Int, { description: 'Whose name is on the back of its card.' })
  cardSeat!: number;

  @Field(() => Int, { description: 'Its place on the card, from 1.' })
  position!: number;

  @Field(() => PhraseOriginEnum, { description: 'How it got there.' })
  origin!: PhraseFacts['origin'];

  @Field(() => Int, { description: 'How often someone had to guess it.' })
  timesAsked!: number;

  @Field(() => Int, { description: 'How often they were wrong or too late.' })
  timesMissed!: number;
}

@ObjectType({ description: 'How one player did in a game of No Pass.' })
export class NoPassSeatRecord implements SeatFacts {
  @Field(() => Int, { description: 'The player.' })
  seat!: number;

  @Field(() => [Int], {
    description: 'How often they had to guess each position, position 1 first.',
  })
  guessesByPosition!: readonly number[];

  @Field(() => [Int], {
    description: 'How many of those were right, counting any that a wild card then denied.',
  })
  rightByPosition!: readonly number[];

  @Field(() => Int, { description: 'The most passes that they got in one turn.' })
  bestRun!: number;

  @Field(() => Boolean, { description: 'Whether they played their wild card.' })
  usedWildCard!: boolean;
}

@ObjectType({ description: 'A finished game of No Pass, in figures.' })
export class NoPassSummary implements SummaryView {
  @ShortList(() => [HighlightType], {
    description:
      'Where the game had them: the most stumping phrase, the sharpest memory, the closest call, and each win that a wild card denied.',
  })
  highlights!: readonly HighlightType[];

  @ShortList(() => [NoPassSeatRecord], 'By seat.')
  seats!: readonly NoPassSeatRecord[];

  @ShortList(() => [PhraseRecord], {
    description: 'Every phrase by card and position, a replaced one before its replacement.',
  })
  phrases!: readonly PhraseRecord[];

  @Field(() => PhraseRecord, {
    nullable: true,
    description: 'Missed most often; of equals, the one asked for least. Null if none was missed.',
  })
  mostStumpingPhrase!: PhraseRecord | null;
}
