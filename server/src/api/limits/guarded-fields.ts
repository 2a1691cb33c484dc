import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isInterfaceType,
  isObjectType,
} from 'graphql';
import { foldText } from '../../support/text.ts';
import type { Context } from '../context.ts';

type Args = Readonly<Record<string, unknown>>;
type Resolver = GraphQLFieldResolver<unknown, Context, Args>;
type Field = GraphQLField<unknown, Context, Args>;

function countingGuests(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    context.rates.countNewGuest(context);
    return resolve(source, args, context, info);
  };
}

function countingPasswordChecks(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    context.rates.countPasswordCheck(context);
    return resolve(source, args, context, info);
  };
}

function guessingPassword(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    const { username } = args;
    const account = typeof username === 'string' ? foldText(username) : context.caller?.playerId;
    const attempt = (): unknown => resolve(source, args, context, info);
    return account === undefined
      ? attempt()
      : context.rates.guessPassword(context, account, attempt);
  };
}

function guessingCode(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    const attempt = (): unknown => resolve(source, args, context, info);
    return typeof args.code === 'string'
      ? context.rates.guessCode(context, args.code, attempt)
      : attempt();
  };
}

function provingCode(resolve: Resolver): Resolver {
  return async (source, args, context, info) => {
    const result = (await resolve(source, args, context, info)) as { code?: unknown } | null;
    if (typeof result?.code === 'string') context.rates.proveCode(context, result.code);
    return result;
  };
}

function takes({ args }: Field, pattern: RegExp): boolean {
  return args.some(({ name }) => pattern.test(name));
}

function givesCode(field: Field): boolean {
  const type = getNamedType(field.type);
  return (isObjectType(type) || isInterfaceType(type)) && 'code' in type.getFields();
}

function wrap(field: Field, guard: (resolve: Resolver) => Resolver): void {
  if (field.subscribe) field.subscribe = guard(field.subscribe);
  else field.resolve = guard(field.resolve ?? defaultFieldResolver);
}

/**
 * Puts the rates that count fields, and not requests, on every root field that takes a password or
 * a code. So aliases gain nothing, and a new field is covered from the start.
 */
export function guardFields(schema: GraphQLSchema): void {
  const [queries = [], mutations = [], subscriptions = []] = [
    schema.getQueryType(),
    schema.getMutationType(),
    schema.getSubscriptionType(),
  ].map((root): Field[] => Object.values<Field>(root?.getFields() ?? {}));
  for (const field of mutations) {
    if (field.name === 'signInAsGuest') wrap(field, countingGuests);
    if (takes(field, /password$/i)) wrap(field, countingPasswordChecks);
    if (takes(field, /^(currentP|p)assword$/) && field.name !== 'signUp')
      wrap(field, guessingPassword);
    if (givesCode(field)) wrap(field, provingCode);
  }
  for (const field of [...queries, ...mutations, ...subscriptions]) {
    if (takes(field, /^code$/)) wrap(field, guessingCode);
  }
}
