import { Field, Float, ID, Int, ObjectType } from 'type-graphql';
import { Player } from '../accounts/types.ts';
import { ShortList } from '../fields/needs.ts';
import { DateTimeScalar } from '../scalars.ts';

@ObjectType({ description: 'How often someone was right.' })
export class Accuracy {
  @Field(() => Int, { description: 'How many tries the service judged.' })
  attempts!: number;

  @Field(() => Int, { description: 'How many of them were right.' })
  right!: number;

  @Field(() => Float, { nullable: true, description: 'From 0 to 1. Null with no attempts.' })
  share!: number | null;
}

@ObjectType({ description: "A player's accuracy in one game." })
class TrendPoint {
  @Field(() => ID, { description: 'The game.' })
  gameId!: string;

  @Field(() => DateTimeScalar, { description: 'When its lobby was opened.' })
  playedAt!: Date;

  @Field(() => Accuracy, { description: 'Of their recitations, or of their guesses.' })
  accuracy!: Accuracy;
}

@ObjectType({ description: 'What every game counts.' })
export abstract class GameStatistics {
  @Field(() => Int, { description: 'Finished games in which they had a seat.' })
  gamesPlayed!: number;

  @Field(() => Int, { description: 'First places, in games of two players or more.' })
  wins!: number;

  @ShortList(() => [TrendPoint], {
    description: 'Each game in which something of theirs was judged, oldest first.',
  })
  trend!: readonly TrendPoint[];
}

/** Each game adds a field of its own. */
@ObjectType({ description: "One person's memory, as their finished games show it." })
export class PlayerStatistics {
  @Field(() => Player, { description: 'Whose figures these are.' })
  player!: Player;

  @Field(() => Boolean, {
    description: 'Whether older games were left out. `createdBefore` reaches them.',
  })
  hasOlderGames!: boolean;
}
