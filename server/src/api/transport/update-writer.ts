import {
  assertObjectType,
  BREAK,
  type DocumentNode,
  type FieldNode,
  getNamedType,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLOutputType,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  type OperationDefinitionNode,
  visit,
} from 'graphql';
import { collectFields, collectSubfields } from 'graphql/execution/collectFields.js';
import type { Scope } from '../limits/selection-size.ts';
import { fragmentsOf } from '../limits/shape.ts';

type Write = (value: unknown, context: unknown) => string;
type Nodes = readonly FieldNode[];

/** The JSON of a message's `data`, or null where it takes a real execution. */
export type UpdateWriter = (update: unknown, context: unknown) => string | null;

const NEEDS_EXECUTION = new Error('This takes a real execution.');
/** A long catch-up is for one viewer, and would only stay in memory. */
const MAX_KEPT_LENGTH = 4096;
const UNSET = Symbol();

/** Counts the calls of resolvers. What a resolver gave may differ by viewer, so it is never reused. */
let resolverCalls = 0;

/** Views are immutable, so the very same value has the very same text. */
function reusingLast(prefix: string, write: Write): Write {
  let lastValue: unknown = UNSET;
  let lastText = '';
  return (value, context) => {
    if (value === lastValue) return lastText;
    const callsBefore = resolverCalls;
    const text = prefix + write(value, context);
    if (resolverCalls === callsBefore && text.length <= MAX_KEPT_LENGTH) {
      lastValue = value;
      lastText = text;
    }
    return text;
  };
}

function readerOf(
  field: GraphQLField<unknown, unknown>,
  fieldNodes: Nodes,
  scope: Scope,
): (source: unknown, context: unknown) => unknown {
  const { name, resolve } = field;
  if (!resolve) return (source) => (source as Record<string, unknown>)[name];
  const info = { fieldName: name, fieldNodes, ...scope } as GraphQLResolveInfo;
  return (source, context) => {
    resolverCalls++;
    const value = resolve(source, {}, context, info);
    if (!(value instanceof Promise)) return value;
    value.catch(() => undefined);
    throw NEEDS_EXECUTION;
  };
}

class Planner {
  private readonly fragments;

  constructor(
    private readonly schema: GraphQLSchema,
    document: DocumentNode,
  ) {
    this.fragments = Object.fromEntries(fragmentsOf(document));
  }

  root({ selectionSet }: OperationDefinitionNode): Write {
    const type = assertObjectType(this.schema.getSubscriptionType());
    return this.object(type, collectFields(this.schema, this.fragments, {}, type, selectionSet));
  }

  private value(type: GraphQLOutputType, nodes: Nodes): Write {
    const write = this.present(isNonNullType(type) ? type.ofType : type, nodes);
    const mayBeNull = !isNonNullType(type);
    return (value, context) => {
      if (value !== null && value !== undefined) return write(value, context);
      if (mayBeNull) return 'null';
      throw NEEDS_EXECUTION;
    };
  }

  private present(type: GraphQLOutputType, nodes: Nodes): Write {
    if (isLeafType(type)) return (value) => JSON.stringify(type.serialize(value));
    if (isListType(type)) {
      const write = this.value(type.ofType, nodes);
      return (items, context) =>
        `[${(items as unknown[]).map((item) => write(item, context)).join()}]`;
    }
    // Planned at first use, since most types of event never come up.
    const plans = new Map<unknown, Write>();
    const resolveType = isObjectType(type) ? null : type.resolveType;
    const { name } = getNamedType(type);
    return (value, context) => {
      const typeName = resolveType ? (resolveType as (value: unknown) => unknown)(value) : name;
      let write = plans.get(typeName);
      if (!write) {
        const concrete = assertObjectType(this.schema.getType(String(typeName)));
        write = this.object(
          concrete,
          collectSubfields(this.schema, this.fragments, {}, concrete, nodes),
        );
        plans.set(typeName, write);
      }
      return write(value, context);
    };
  }

  private object(type: GraphQLObjectType, selected: ReadonlyMap<string, Nodes>): Write {
    const parts = [...selected].map(([key, nodes], index): Write => {
      const prefix = `${index === 0 ? '' : ','}"${key}":`;
      const field = type.getFields()[nodes[0]?.name.value ?? ''];
      const typeName = `${prefix}"${type.name}"`;
      if (!field) return () => typeName;
      if (field.args.length > 0 && !field.subscribe) throw NEEDS_EXECUTION;
      const read = readerOf(field, nodes, { schema: this.schema, fragments: this.fragments });
      const write = reusingLast(prefix, this.value(field.type, nodes));
      return (source, context) => write(read(source, context), context);
    });
    return (source, context) => {
      let text = '{';
      for (const part of parts) text += part(source, context);
      return `${text}}`;
    };
  }
}

function hasDirectives(document: DocumentNode): boolean {
  let isFound = false;
  visit(document, {
    Directive() {
      isFound = true;
      return BREAK;
    },
  });
  return isFound;
}

/**
 * Writes the messages of `gameUpdated` straight from the views. A move's viewers are served one after
 * another and share most values, so what they share is written once. Anything out of the ordinary
 * (an argument, a promise, an error) is left to a real execution.
 */
export function createUpdateWriter(
  schema: GraphQLSchema,
  document: DocumentNode,
  operation: OperationDefinitionNode,
): UpdateWriter {
  if (hasDirectives(document)) return () => null;
  const write = new Planner(schema, document).root(operation);
  return (update, context) => {
    try {
      return write(update, context);
    } catch {
      return null;
    }
  };
}
