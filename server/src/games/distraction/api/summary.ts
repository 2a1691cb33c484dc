import { Field, Int, ObjectType } from 'type-graphql';
import { ShortList } from '../../../api/fields/needs.ts';
import { HighlightType } from '../../../api/games/highlight.ts';

@ObjectType({
  description:
    'How one seat did. Only what the service judged counts, which in a spoken game is the proofs.',
})
class DistractionRecord {
  @Field(() => Int, { description: 'Whose record it is.' })
  seat!: number;

  @Field(() => Int, { description: 'Turns on which they entered numbers.' })
  recitations!: number;

  @Field(() => Int, {
    description: 'Those turns on which the recitation or its proof was wrong, caught or not.',
  })
  mistakes!: number;

  @Field(() => Int, { description: 'The longest pile that they recited rightly. 0 for none.' })
  longestPile!: number;

  @Field(() => Int, { description: 'Recitations and proofs that did not come in time.' })
  timeOuts!: number;

  @Field(() => Int, { description: 'Wrong recitations that stood.' })
  bluffsGotAway!: number;

  @Field(() => Int, { description: 'Their challenges, apart from any that lapsed.' })
  challengesMade!: number;

  @Field(() => Int, { description: 'Those that they won.' })
  challengesWon!: number;

  @Field(() => Int, {
    description:
      'At the end, or as the tie-breaker began if there was one. 0 for a player who left.',
  })
  cardsLeft!: number;
}

@ObjectType({ description: 'A pile that was recited rightly.' })
class RecitedPile {
  @Field(() => Int, { description: 'Who recited it.' })
  seat!: number;

  @Field(() => Int, { description: 'The `seq` of the `NumbersRecited` event.' })
  seq!: number;

  @Field(() => [Int], { description: 'Bottom card first.' })
  pile!: readonly number[];
}

@ObjectType({ description: 'A wrong recitation that stood.' })
class Bluff {
  @Field(() => Int, { description: 'Who got away with it.' })
  seat!: number;

  @Field(() => Int, { description: 'The `seq` of the `NumbersRecited` event.' })
  seq!: number;

  @Field(() => [Int], { description: 'What the pile was, bottom card first.' })
  pile!: readonly number[];

  @Field(() => [Int], { description: 'What they said.' })
  numbers!: readonly number[];

  @Field(() => Int, { description: 'The fewest numbers to change, add or drop to make it right.' })
  wrongCount!: number;
}

@ObjectType({ description: 'What a finished game of Distraction came to.' })
export class DistractionSummary {
  @ShortList(() => [DistractionRecord], 'By seat.')
  seats!: readonly DistractionRecord[];

  @Field(() => RecitedPile, {
    nullable: true,
    description: 'The longest recited rightly, by the first to do so. Null for none.',
  })
  longestPile!: RecitedPile | null;

  @Field(() => Bluff, {
    nullable: true,
    description:
      'The one with the most wrong numbers, and of those the longest pile. Null for none.',
  })
  boldestBluff!: Bluff | null;

  @ShortList(() => [HighlightType], "The game's best moments, in words.")
  highlights!: readonly HighlightType[];
}
