import { Field, Float, Int, ObjectType } from 'type-graphql';
import { isProvisional, type RatingPoint, scoreOf } from '../../leagues/figures/ratings.ts';
import { DateScalar } from '../scalars.ts';

@ObjectType({
  description: 'An OpenSkill rating for one game, by its Bradley-Terry full pairing model.',
})
export class Rating {
  @Field(() => Float, { description: 'The estimate of skill. It starts at 25.' })
  readonly mu: number;

  @Field(() => Float, { description: 'How uncertain `mu` is. It starts at 25/3.' })
  readonly sigma: number;

  @Field(() => Boolean, { description: 'True under five results.' })
  readonly isProvisional: boolean;

  @Field(() => Int, { description: 'For showing to people: 1000 + 20 × (`mu` − 25), rounded.' })
  readonly score: number;

  @Field(() => Int, { description: 'How many results it rests on.' })
  readonly played: number;

  @Field(() => DateScalar, { description: 'The night of the latest of those results.' })
  readonly date: string;

  constructor(point: RatingPoint) {
    this.mu = point.mu;
    this.sigma = point.sigma;
    this.isProvisional = isProvisional(point);
    this.score = scoreOf(point);
    this.played = point.played;
    this.date = point.day;
  }
}
