import { type DocumentNode, GraphQLError, parse, validate } from 'graphql';
import { LRUCache } from 'lru-cache';
import { schema } from '../schema.ts';

export type Checked =
  { readonly document: DocumentNode } | { readonly errors: readonly GraphQLError[] };

const cache = new LRUCache<string, Checked>({
  max: 1000,
  maxSize: 2_000_000,
  sizeCalculation: (_checked, query) => query.length + 1,
});

function check(query: string): Checked {
  try {
    const document = parse(query);
    const errors = validate(schema, document);
    return errors.length > 0 ? { errors } : { document };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    throw error;
  }
}

/** Parses and validates a query once, however many clients send it. */
export function checkDocument(query: string): Checked {
  let checked = cache.get(query);
  if (!checked) cache.set(query, (checked = check(query)));
  return checked;
}
