import { defaultFieldResolver, type GraphQLFieldResolver, type GraphQLSchema } from 'graphql';
import { getMetadataStorage } from 'type-graphql';
import { allows, type Scope } from '../../accounts/scopes.ts';
import { Refusal } from '../../support/refusal.ts';
import type { Context } from '../context.ts';
import { type Audience, findNeeds, type Need } from './needs.ts';

type Resolver = GraphQLFieldResolver<unknown, unknown>;
export type ResolversByAudience = Readonly<Record<Audience, readonly object[]>>;

function check(scopes: readonly Scope[], need: Need, fieldName: string): void {
  if (need === null) {
    throw new Refusal('FORBIDDEN', `An API key cannot use ${fieldName}. Sign in as a person.`);
  }
  const missing = need.find((scope) => !allows(scopes, scope));
  if (missing) {
    throw new Refusal('FORBIDDEN', `This API key lacks the scope ${missing}, for ${fieldName}.`);
  }
}

function guarded(resolve: Resolver, need: Need): Resolver {
  return (source, args, context, info) => {
    const grant = (context as Context).caller?.grant;
    if (grant) check(grant.scopes, need, info.fieldName);
    return resolve(source, args, context, info);
  };
}

/** The audience of each root field, such as "Query.game", by the list that holds its resolver. */
export function audiencesOf(resolvers: ResolversByAudience): Map<string, Audience> {
  const { queries, mutations, subscriptions } = getMetadataStorage();
  const roots = { Query: queries, Mutation: mutations, Subscription: subscriptions };
  const audiences = new Map<string, Audience>();
  for (const [root, fields] of Object.entries(roots)) {
    for (const { target, schemaName } of fields) {
      const list = Object.entries(resolvers).find(([, classes]) => classes.includes(target));
      if (list) audiences.set(`${root}.${schemaName}`, list[0] as Audience);
    }
  }
  return audiences;
}

/** The one place where scopes are checked. It is part of the schema, so both transports have it. */
export function enforceScopes(schema: GraphQLSchema, audiences: Map<string, Audience>): void {
  const needs = findNeeds(schema, (root, field) => audiences.get(`${root.name}.${field.name}`));
  for (const [field, need] of needs) {
    if (field.subscribe) field.subscribe = guarded(field.subscribe, need);
    else field.resolve = guarded(field.resolve ?? defaultFieldResolver, need);
  }
}
