import { Field, FieldResolver, ID, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { ShortList } from '../../../api/fields/needs.ts';
import {
  Accuracy,
  GameStatistics,
  PlayerStatistics,
} from '../../../api/history/statistics-types.ts';
import type { PlayerFigures } from '../../../history/history.ts';
import { distractionRules } from '../rules/rules.ts';
import { distractionStatistics } from '../statistics.ts';

@ObjectType({ description: 'How recitations of one length went.' })
class PileLengthAccuracy {
  @Field(() => Int, { description: 'The number of cards in the pile.' })
  pileLength!: number;

  @Field(() => Accuracy, { description: 'Of the recitations of such a pile.' })
  accuracy!: Accuracy;
}

@ObjectType({
  description: "A player's figures in Distraction. Of a spoken game, only proofs are judged.",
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

  @ShortList(() => [PileLengthAccuracy], 'Each length that they met, shortest first.')
  byPileLength!: readonly PileLengthAccuracy[];

  @Field(() => Int, { description: 'Wrong recitations that stood, whether meant or not.' })
  bluffsGotAway!: number;

  @Field(() => Int, { description: 'Challenges that they called and that were settled.' })
  challengesMade!: number;

  @Field(() => Int, { description: 'Those of them that the reciter lost.' })
  challengesWon!: number;
}

@Resolver(() => PlayerStatistics)
export class StatisticsResolver {
  @FieldResolver(() => DistractionStatistics, { description: 'From their games of Distraction.' })
  distraction(@Root() figures: PlayerFigures): DistractionStatistics {
    return distractionStatistics(figures.appearancesIn(distractionRules.kind));
  }
}
