import { Field, FieldResolver, Int, ObjectType, Resolver, Root } from 'type-graphql';
import { ShortList } from '../../../api/fields/needs.ts';
import {
  Accuracy,
  GameStatistics,
  PlayerStatistics,
} from '../../../api/history/statistics-types.ts';
import type { PlayerFigures } from '../../../history/history.ts';
import { noPassRules } from '../rules/rules.ts';
import { noPassStatistics } from '../statistics.ts';

@ObjectType({ description: 'How guesses at one place on a card went.' })
class PositionAccuracy {
  @Field(() => Int, { description: 'Counts from 1.' })
  position!: number;

  @Field(() => Accuracy, { description: 'Of the guesses at that position.' })
  accuracy!: Accuracy;
}

@ObjectType({
  description: "A player's figures in No Pass. Guesses in a spoken game are not counted.",
})
class NoPassStatistics extends GameStatistics {
  @Field(() => Int, { description: 'The most passes that they got in one turn.' })
  bestRun!: number;

  @Field(() => Accuracy, {
    description: 'A late guess is wrong. A right one stays right when a wild card follows.',
  })
  guesses!: Accuracy;

  @ShortList(() => [PositionAccuracy], 'Each position that they were asked for, in order.')
  byPosition!: readonly PositionAccuracy[];
}

@Resolver(() => PlayerStatistics)
export class StatisticsResolver {
  @FieldResolver(() => NoPassStatistics, { description: 'From their games of No Pass.' })
  noPass(@Root() figures: PlayerFigures): NoPassStatistics {
    return noPassStatistics(figures.appearancesIn(noPassRules.kind));
  }
}
