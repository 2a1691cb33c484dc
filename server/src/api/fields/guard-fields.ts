import {
  defaultFieldResolver,
  getNamedType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isInterfaceType,
  isNullableType,
  isObjectType,
} from 'graphql';
import type { Context } from '../context.ts';
import { checkDeclarations } from './check-declarations.ts';
import { type Args, type Guard, needsOf } from './needs.ts';
import { defaultsFiller } from './null-defaults.ts';
import { provesCode } from './rate-guards.ts';
import { checkScopes, findScopes, hasScopes, type Need } from './scopes.ts';
import { refuseUnstorableText } from './storable-text.ts';
import { asSuspended } from './suspension.ts';

type Field = GraphQLField<unknown, Context, Args>;
type Resolver = GraphQLFieldResolver<unknown, Context, Args>;

function givesEntryCode(field: Field): boolean {
  const type = getNamedType(field.type);
  if (!isObjectType(type) && !isInterfaceType(type)) return false;
  return Object.values(type.getFields()).some((inner) => needsOf(inner).isEntryCode);
}

/**
 * A key that only reads gets null and not a refusal, because its client asks for a game's code with all
 * the rest. A code that is told is proven, however the game was opened and reached.
 */
function tellingEntryCode(need: Need, resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    const grant = context.caller?.grant;
    if (grant && !hasScopes(grant.scopes, need)) return null;
    const code = resolve(source, args, context, info);
    if (typeof code === 'string') context.rates.proveCode(context, code);
    return code;
  };
}

function guarded(
  field: Field,
  need: Need | undefined,
  rates: readonly Guard[],
  resolve: Resolver,
): Resolver {
  const fillDefaults = defaultsFiller(field.args);
  return (source, given, context, info) => {
    const grant = context.caller?.grant;
    if (grant && need !== undefined) checkScopes(grant.scopes, need, field.name);
    refuseUnstorableText(given, field.name);
    const args = fillDefaults(given);
    const from = (index: number): unknown => {
      const guard = rates[index];
      return guard
        ? guard(context, args, () => from(index + 1))
        : resolve(source, args, context, info);
    };
    return context.isSuspended ? asSuspended(() => from(0)) : from(0);
  };
}

/**
 * The one pass that enforces what fields declare, so both transports have it. The checks of text and
 * the reading of null need no declaration: they hold for every argument.
 */
export function guardFields(schema: GraphQLSchema): void {
  const scopes = findScopes(schema);
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values<Field>(type.getFields())) {
      checkDeclarations(schema, type, field as GraphQLField<unknown, unknown>);
      const need = scopes.get(field);
      if (need !== undefined && needsOf(field).isEntryCode && isNullableType(field.type)) {
        field.resolve = tellingEntryCode(need, field.resolve ?? defaultFieldResolver);
        continue;
      }
      const rates = [...(needsOf(field).rates ?? [])];
      if (type === schema.getMutationType() && givesEntryCode(field)) rates.push(provesCode);
      if (need === undefined && rates.length === 0 && field.args.length === 0) continue;
      if (field.subscribe) field.subscribe = guarded(field, need, rates, field.subscribe);
      else field.resolve = guarded(field, need, rates, field.resolve ?? defaultFieldResolver);
    }
  }
}
