import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType({ description: 'The face of one of the 54 number cards.' })
export class NumberCard {
  @Field(() => Int, { description: '1 to 9.' })
  number!: number;

  @Field(() => Boolean, { description: 'Whether drawing it brings a distraction.' })
  isOrange!: boolean;
}

@ObjectType({ description: 'A card shown to settle who starts, and then shuffled back.' })
export class TurnedUpCard {
  @Field(() => Int, {
    description: 'Counts from 1. Those tied for highest go on to another round.',
  })
  round!: number;

  @Field(() => Int, { description: 'Who turned it up.' })
  seat!: number;

  @Field(() => Int, { description: '1 to 9.' })
  number!: number;
}
