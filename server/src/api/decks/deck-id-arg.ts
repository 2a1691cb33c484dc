import { Arg, ID } from 'type-graphql';

export function DeckIdArg(): ParameterDecorator {
  return Arg('deckId', () => ID, { description: "The deck's id." }) as ParameterDecorator;
}
