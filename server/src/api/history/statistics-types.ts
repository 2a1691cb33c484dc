import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Player } from '../accounts/types.ts';
import { DateTimeScalar } from '../scalars.ts';

@ObjectType({ description: 'How often someone was right.', simpleResolvers: true })
class Accuracy {
  @Field(() => Int, { description: 'How many tries the service judged.' })
  attempts!: number;

  @Field(() => Int, { description: 'How many of them were right.' })
  right!: number;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1. Null with no attempts.' })
  share!: number | null;
}

@ObjectType({ description: "A player's accuracy in one game.", simpleResolvers: true })
class TrendPoint {
  @Field(() => ID, { description: 'The game.' })
  gameId!: string;

  @Field(() => DateTimeScalar, { description: 'When its lobby was opened.' })
  playedAt!: Date;

  @Field(() => Accuracy, { description: 'Of their recitations, or of their guesses.' })
  accuracy!: Accuracy;
}

@ObjectType({ description: 'How recitations of one length went.', simpleResolvers: true })
class PileLengthAccuracy {
  @Field(() => Int, { description: 'The number of cards in the pile.' })
  pileLength!: number;

  @Field(() => Accuracy, { description: 'Of the recitations of such a pile.' })
  accuracy!: Accuracy;
}

@ObjectType({ description: 'How guesses at one place on a card went.', simpleResolvers: true })
class PositionAccuracy {
  @Field(() => Int, { description: 'Counts from 1.' })
  position!: number;

  @Field(() => Accuracy, { description: 'Of the guesses at that position.' })
  accuracy!: Accuracy;
}

@ObjectType({ description: 'What both games count.', simpleResolvers: true })
abstract class GameStatistics {
  @Field(() => Int, { description: 'Finished games in which they had a seat.' })
  gamesPlayed!: number;

  @Field(() => Int, { description: 'First places, in games of two players or more.' })
  wins!: number;

  @Field(() => [TrendPoint], {
    description: 'Each game in which something of theirs was judged, oldest first.',
  })
  trend!: readonly TrendPoint[];
}

@ObjectType({
  description: "A player's figures in Distraction. Of a spoken game, only proofs are judged.",
  simpleResolvers: true,
})
class DistractionStatistics extends GameStatistics {
  @Field(() => Int, { description: 'The most cards that they recited rightly. 0 for none.' })
  longestPile!: number;

  @Field(() => ID, { nullable: true, description: 'The first game in which they did so.' })
  longestPileGameId!: string | null;

  @Field(() => Accuracy, {
    description: 'One attempt for each turn. With a proof, both must match the pile.',
  })
  recitations!: Accuracy;

  @Field(() => Accuracy, { description: 'Of the recitations that followed a prompt.' })
  afterDistraction!: Accuracy;

  @Field(() => Accuracy, { description: 'Of all the others.' })
  withoutDistraction!: Accuracy;

  @Field(() => [PileLengthAccuracy], { description: 'Each length that they met, shortest first.' })
  byPileLength!: readonly PileLengthAccuracy[];

  @Field(() => Int, { description: 'Wrong recitations that stood, whether meant or not.' })
  bluffsGotAway!: number;

  @Field(() => Int, { description: 'Challenges that they called and that were settled.' })
  challengesMade!: number;

  @Field(() => Int, { description: 'Those of them that the reciter lost.' })
  challengesWon!: number;
}

@ObjectType({
  description: "A player's figures in No Pass. Guesses in a spoken game are not counted.",
  simpleResolvers: true,
})
class NoPassStatistics extends GameStatistics {
  @Field(() => Int, { description: 'The most passes that they got in one turn.' })
  bestRun!: number;

  @Field(() => Accuracy, {
    description: 'A late guess is wrong. A right one stays right when a wild card follows.',
  })
  guesses!: Accuracy;

  @Field(() => [PositionAccuracy], {
    description: 'Each position that they were asked for, in order.',
  })
  byPosition!: readonly PositionAccuracy[];
}

@ObjectType({
  description: "One person's memory, as their finished games show it.",
  simpleResolvers: true,
})
export class PlayerStatistics {
  @Field(() => Player, { description: 'Whose figures these are.' })
  player!: Player;

  @Field(() => Boolean, {
    description: 'Whether older games were left out. `createdBefore` reaches them.',
  })
  hasOlderGames!: boolean;

  @Field(() => DistractionStatistics, { description: 'From their games of Distraction.' })
  distraction!: DistractionStatistics;

  @Field(() => NoPassStatistics, { description: 'From their games of No Pass.' })
  noPass!: NoPassStatistics;
}
