import { Arg, ID } from 'type-graphql';

export function IdArg(name: string, description: string): ReturnType<typeof Arg> {
  return Arg(name, () => ID, { description });
}
