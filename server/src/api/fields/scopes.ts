import {
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
} from 'graphql';
import { allows, type Area, type Scope } from '../../accounts/scopes.ts';
import { Refusal } from '../../support/refusal.ts';
import { type Audience, needsOf } from './needs.ts';

type Field = GraphQLField<unknown, unknown>;
/** Null for a field that is closed to keys. */
export type Need = readonly Scope[] | null;

/** A page of something lies in the area of its items. */
function areaOf(type: GraphQLNamedType): Area | undefined {
  const nodes = isObjectType(type) && type.getFields().nodes;
  if (nodes) return areaOf(getNamedType(nodes.type));
  const interfaces = isObjectType(type) ? type.getInterfaces() : [];
  return [type, ...interfaces].map((each) => needsOf(each).area).find(Boolean);
}

function objectTypesOf(
  schema: GraphQLSchema,
  type: GraphQLNamedType,
): readonly GraphQLObjectType[] {
  if (isAbstractType(type)) return schema.getPossibleTypes(type);
  return isObjectType(type) ? [type] : [];
}

/**
 * What an API key needs for each root field, each field that crosses into another area, and each
 * entry code. Other fields need nothing more.
 */
export function findScopes(schema: GraphQLSchema): Map<object, Need> {
  const needs = new Map<Field, Need>();
  const visited = new Set<string>();

  const follow = (field: Field, from: Audience): void => {
    const type = getNamedType(field.type);
    const area = areaOf(type) ?? from;
    if (area !== from) needs.set(field, [...(needs.get(field) ?? []), `${area as Area}_READ`]);
    if (needsOf(field).isEntryCode) needs.set(field, [`${from as Area}_WRITE`]);
    if (visited.has(`${area} ${type.name}`)) return;
    visited.add(`${area} ${type.name}`);
    for (const objectType of objectTypesOf(schema, type)) {
      for (const inner of Object.values(objectType.getFields())) follow(inner, area);
    }
  };

  const mutation = schema.getMutationType();
  for (const root of [schema.getQueryType(), mutation, schema.getSubscriptionType()]) {
    if (!root) continue;
    for (const field of Object.values(root.getFields())) {
      const audience = needsOf(field).audience ?? 'PEOPLE';
      if (audience === 'PEOPLE') {
        needs.set(field, null);
        continue;
      }
      if (audience !== 'ANYONE') {
        needs.set(field, [`${audience}_${root === mutation ? 'WRITE' : 'READ'}`]);
      }
      follow(field, audience);
    }
  }
  return needs;
}

export function hasScopes(scopes: readonly Scope[], need: Need): boolean {
  return need?.every((scope) => allows(scopes, scope)) ?? false;
}

export function checkScopes(scopes: readonly Scope[], need: Need, fieldName: string): void {
  if (need === null) {
    throw new Refusal('FORBIDDEN', `An API key cannot use ${fieldName}. Sign in as a person.`);
  }
  const missing = need.find((scope) => !allows(scopes, scope));
  if (missing) {
    throw new Refusal('FORBIDDEN', `This API key lacks the scope ${missing}, for ${fieldName}.`);
  }
}
