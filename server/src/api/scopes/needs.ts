import {
  getNamedType,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isAbstractType,
  isObjectType,
} from 'graphql';
import type { Area, Scope } from '../../accounts/scopes.ts';

export type Field = GraphQLField<unknown, unknown>;
/** Whom a root field is for: keys with a scope in an area, any caller, or people only. */
export type Audience = Area | 'ANYONE' | 'PEOPLE';
/** Null for a field that is closed to keys. */
export type Need = readonly Scope[] | null;

/** A field that leads to one of these types needs its scope, wherever the query began. */
const AREA_OF_TYPE: Readonly<Record<string, Area>> = {
  Game: 'PLAY',
  Deck: 'DECKS',
  League: 'LEAGUES',
};

function areaOf(type: GraphQLNamedType): Area | undefined {
  const names = [type, ...(isObjectType(type) ? type.getInterfaces() : [])].map(({ name }) => name);
  return names.map((name) => AREA_OF_TYPE[name.replace(/(Connection|Edge)$/, '')]).find(Boolean);
}

function objectTypesOf(
  schema: GraphQLSchema,
  type: GraphQLNamedType,
): readonly GraphQLObjectType[] {
  if (isAbstractType(type)) return schema.getPossibleTypes(type);
  return isObjectType(type) ? [type] : [];
}

/**
 * What an API key needs for each root field, and for each field that crosses into another area.
 * Other fields need nothing more, and a root field with no audience is closed.
 */
export function findNeeds(
  schema: GraphQLSchema,
  audienceOf: (root: GraphQLObjectType, field: Field) => Audience | undefined,
): Map<Field, Need> {
  const needs = new Map<Field, Need>();
  const visited = new Set<string>();

  const follow = (field: Field, from: Audience): void => {
    const type = getNamedType(field.type);
    const area = areaOf(type) ?? from;
    if (area !== from) needs.set(field, [...(needs.get(field) ?? []), `${area as Area}_READ`]);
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
      const audience = audienceOf(root, field) ?? 'PEOPLE';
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
