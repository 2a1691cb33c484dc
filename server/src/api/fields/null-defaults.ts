import { getNamedType, type GraphQLArgument, isInputObjectType, isNullableType } from 'graphql';
import type { Args } from './needs.ts';

type Input = Pick<GraphQLArgument, 'name' | 'type' | 'defaultValue'>;

function innerInputs({ type }: Input): Input[] {
  const named = getNamedType(type);
  return isInputObjectType(named) ? Object.values(named.getFields()) : [];
}

function hasNullableDefault(input: Input): boolean {
  return (
    (isNullableType(input.type) && input.defaultValue !== undefined) ||
    innerInputs(input).some(hasNullableDefault)
  );
}

function filled(value: unknown, inputs: readonly Input[]): unknown {
  if (value === null || value === undefined || inputs.length === 0) return value;
  if (Array.isArray(value)) return value.map((item) => filled(item, inputs));
  const copy: Record<string, unknown> = { ...value };
  for (const input of inputs) {
    const given = copy[input.name];
    if (given === null) copy[input.name] = input.defaultValue ?? null;
    else if (given !== undefined) copy[input.name] = filled(given, innerInputs(input));
  }
  return copy;
}

/** Generated clients send null for "not set", as in `first: null`. It means the default. */
export function defaultsFiller(inputs: readonly Input[]): (args: Args) => Args {
  return inputs.some(hasNullableDefault) ? (args) => filled(args, inputs) as Args : (args) => args;
}
