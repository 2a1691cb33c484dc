import { Field, Int, ObjectType } from 'type-graphql';

@ObjectType('Highlight', { description: 'A moment of a finished game, ready to show.' })
export class HighlightType {
  @Field(() => String, { description: 'A few words, such as "Boldest bluff".' })
  title!: string;

  @Field(() => String, { description: "A plain sentence. It holds users' words, so escape it." })
  text!: string;

  @Field(() => Int, { description: 'Whose moment it was.' })
  seat!: number;
}
