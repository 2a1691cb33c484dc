import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLArgument,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isInputObjectType,
  isNullableType,
  isObjectType,
} from 'graphql';

type Input = Pick<GraphQLArgument, 'name' | 'type' | 'defaultValue'>;
type Resolver = GraphQLFieldResolver<unknown, unknown>;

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
export function readNullAsDefault(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (!field.args.some(hasNullableDefault)) continue;
      const filling =
        (resolve: Resolver): Resolver =>
        (source, args, context, info) =>
          resolve(source, filled(args, field.args), context, info);
      if (field.subscribe) field.subscribe = filling(field.subscribe);
      field.resolve = filling(field.resolve ?? defaultFieldResolver);
    }
  }
}
