import {
  defaultFieldResolver,
  type GraphQLFieldResolver,
  type GraphQLSchema,
  isObjectType,
} from 'graphql';
import { badInput } from '../support/refusal.ts';

type Resolver = GraphQLFieldResolver<unknown, unknown>;

/** A field of a list's item is named by its path, such as `phrases.1.noun`, and any other alone. */
function check(value: unknown, field: string, prefix = ''): void {
  if (typeof value === 'string') {
    if (value.includes('\0') || !value.isWellFormed()) {
      throw badInput(field, `The ${field} holds a control character or a broken character.`);
    }
  } else if (Array.isArray(value)) {
    value.forEach((item, index) => check(item, field, `${field}.${index}.`));
  } else if (typeof value === 'object' && value !== null) {
    for (const name in value) check((value as Record<string, unknown>)[name], prefix + name);
  }
}

function guarded(resolve: Resolver): Resolver {
  return (source, args, context, info) => {
    check(args, info.fieldName);
    return resolve(source, args, context, info);
  };
}

/** Postgres takes neither U+0000 nor a lone surrogate, so no argument may carry one to a resolver. */
export function refuseUnstorableText(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap())) {
    if (!isObjectType(type) || type.name.startsWith('__')) continue;
    for (const field of Object.values(type.getFields())) {
      if (field.subscribe) field.subscribe = guarded(field.subscribe);
      else if (field.args.length > 0)
        field.resolve = guarded(field.resolve ?? defaultFieldResolver);
    }
  }
}
