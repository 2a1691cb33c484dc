import { Field, InputType, Int, ObjectType } from 'type-graphql';
import type { Phrase, PhraseView } from '../rules/types.ts';

const WORD =
  '1 to 30 characters in any script, with a letter or digit among them and no spaces. Hyphens and apostrophes are fine.';

@InputType({ description: 'A person in the game and two words.' })
export class PhraseInput implements Phrase {
  @Field(() => Int, { description: 'The seat of the person, who may be the writer or have left.' })
  personSeat!: number;

  @Field(() => String, { description: `The first word: ${WORD}` })
  adjective!: string;

  @Field(() => String, { description: `The second word: ${WORD}` })
  noun!: string;
}

@ObjectType('Phrase', {
  description: 'A person, an adjective and a noun, as someone wrote or guessed them.',
})
export class PhraseType implements PhraseView {
  @Field(() => Int, { description: 'The seat of the person.' })
  personSeat!: number;

  @Field(() => String, { description: 'The first word.' })
  adjective!: string;

  @Field(() => String, { description: 'The second word.' })
  noun!: string;

  @Field(() => String, { description: "All three, as in `Mia's wobbly teapot`." })
  text!: string;
}

@ObjectType({ description: 'A phrase as far as it has been typed.', simpleResolvers: true })
export class DraftPhrase implements Phrase {
  @Field(() => Int, { description: 'The seat of the person.' })
  personSeat!: number;

  @Field(() => String, { description: 'The first word, which may be empty.' })
  adjective!: string;

  @Field(() => String, { description: 'The second word, which may be empty.' })
  noun!: string;
}
