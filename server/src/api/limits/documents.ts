import {
  type DocumentNode,
  GraphQLError,
  type GraphQLSchema,
  Kind,
  type OperationDefinitionNode,
  parse,
  validate,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../../support/refusal.ts';
import { asGraphQLError } from '../errors.ts';
import { CostMeter } from './cost.ts';
import { limitExceeded, MAX_DEPTH, MAX_TOKENS, withCommas } from './limits.ts';
import { checkShape, fragmentsOf } from './shape.ts';

const MAX_ERRORS = 20;

export interface Operation {
  /** The one copy of the query's text that everyone who sent it can share. */
  readonly query: string;
  readonly document: DocumentNode;
  readonly node: OperationDefinitionNode;
  readonly meter: CostMeter;
}

export interface Refused {
  readonly errors: readonly GraphQLError[];
}

export type Checked = { readonly operations: readonly Operation[] } | Refused;

const cache = new LRUCache<string, Checked>({
  max: 1000,
  maxSize: 1_000_000,
  sizeCalculation: (_checked, query) => query.length + 1,
});

function parseWithinLimits(query: string): DocumentNode {
  try {
    const document = parse(query, { maxTokens: MAX_TOKENS });
    checkShape(document);
    return document;
  } catch (error) {
    // Nothing but brackets can overflow the stack within the tokens allowed.
    if (error instanceof RangeError)
      throw limitExceeded(`A query may have a depth of at most ${MAX_DEPTH}.`);
    if (error instanceof GraphQLError && error.message.includes(`${MAX_TOKENS} tokens`))
      throw limitExceeded(`A query may have at most ${withCommas(MAX_TOKENS)} tokens.`);
    throw error;
  }
}

function check(schema: GraphQLSchema, query: string): Checked {
  try {
    const document = parseWithinLimits(query);
    const errors = validate(schema, document, undefined, { maxErrors: MAX_ERRORS });
    if (errors.length > 0) return { errors };
    const fragments = fragmentsOf(document);
    const operations = document.definitions
      .filter((node) => node.kind === Kind.OPERATION_DEFINITION)
      .map((node) => ({ query, document, node, meter: new CostMeter(schema, node, fragments) }));
    return { operations };
  } catch (error) {
    if (error instanceof GraphQLError) return { errors: [error] };
    if (error instanceof Refusal) return { errors: [asGraphQLError(error)] };
    throw error;
  }
}

export function knownDocument(query: string): Checked | undefined {
  return cache.get(query);
}

/** Parses and validates a query, and keeps the outcome for whoever sends it next. */
export function checkDocument(schema: GraphQLSchema, query: string): Checked {
  const checked = check(schema, query);
  cache.set(query, checked);
  return checked;
}
