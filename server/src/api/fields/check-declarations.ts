import {
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLInputType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isCompositeType,
  isInputObjectType,
  isListType,
} from 'graphql';
import { needsOf } from './needs.ts';
import { guessesCode, hashesPassword } from './rate-guards.ts';

type Field = GraphQLField<unknown, unknown>;

function inputNames(inputs: readonly { name: string; type: GraphQLInputType }[]): string[] {
  return inputs.flatMap(({ name, type }) => {
    const named = getNamedType(type);
    return isInputObjectType(named) ? inputNames(Object.values(named.getFields())) : name;
  });
}

/** Argument names only find a forgotten declaration. They never decide what is enforced. */
function missingFrom(
  schema: GraphQLSchema,
  parent: GraphQLObjectType,
  field: Field,
): string | null {
  const { audience, length, rates = [] } = needsOf(field);
  const names = inputNames(field.args);
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()];
  const isPaged =
    'pageInfo' in parent.getFields() || names.some((n) => n === 'first' || n === 'last');
  const isList =
    isListType(getNullableType(field.type)) && isCompositeType(getNamedType(field.type));
  if (roots.includes(parent) && !audience) return 'an audience';
  if (isList && !isPaged && length === undefined) return 'a length';
  if (names.some((name) => /password/i.test(name)) && !rates.includes(hashesPassword))
    return 'the rate hashesPassword';
  return names.includes('code') && !rates.includes(guessesCode) ? 'the rate guessesCode' : null;
}

export function checkDeclarations(
  schema: GraphQLSchema,
  parent: GraphQLObjectType,
  field: Field,
): void {
  const missing = missingFrom(schema, parent, field);
  if (missing) throw new Error(`${parent.name}.${field.name} must declare ${missing}, by @Needs.`);
}
