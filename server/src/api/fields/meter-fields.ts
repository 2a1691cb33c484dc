import {
  defaultFieldResolver,
  getNamedType,
  getNullableType,
  type GraphQLField,
  type GraphQLFieldResolver,
  type GraphQLResolveInfo,
  type GraphQLSchema,
  isCompositeType,
  isListType,
  isObjectType,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import { nextTurn } from '../../support/turns.ts';
import type { Context } from '../context.ts';
import { EFFORT_PER_TURN, type ReplyMeter } from '../limits/reply-meter.ts';
import { type Selection, selectionOf } from '../limits/selection-size.ts';
import { needsOf, SHORT_LIST_LENGTH } from './needs.ts';

/** A tool that reads the schema brings no context. */
type Field = GraphQLField<unknown, Partial<Context> | undefined>;
type Resolver = GraphQLFieldResolver<unknown, Partial<Context> | undefined>;

/** Calling a resolver takes about as long as this many plain values. */
const EFFORT_OF_CALL = 4;
/** An error has a stack, a path and a place in the query, which is found by counting lines. */
const ERROR = { values: 100, bytes: 1000, linesPerValue: 10 };

/** graphql-js's introspection fields are the same objects in every schema. */
const metered = new WeakSet<Field>();

/** The refusal has been sent. Throwing would make an error for each field that is still to come. */
function abandon(): Promise<never> {
  return new Promise(() => undefined);
}

function inTurn<T>(meter: ReplyMeter, effort: number, give: () => T): T | Promise<T> {
  const turn = meter.turnFor(effort);
  return turn ? turn.then(() => (meter.isStopped ? abandon() : give())) : give();
}

function count(meter: ReplyMeter, selection: Selection, result: unknown): unknown {
  if (meter.isStopped) return abandon();
  const size = { values: 0, bytes: 0, calls: 0 };
  selection.measure(result, size);
  if (!meter.add(size.values, size.bytes)) return abandon();
  const effort = size.values + size.calls * EFFORT_OF_CALL;
  if (effort === 0) return result;
  if (effort <= EFFORT_PER_TURN || !Array.isArray(result))
    return inTurn(meter, effort, () => result);
  const spread = (): unknown[] =>
    result.map((item: unknown) => inTurn(meter, effort / result.length, () => item));
  return Promise.resolve(inTurn(meter, result.length, spread));
}

function countError(meter: ReplyMeter, info: GraphQLResolveInfo, error: unknown): unknown {
  const line = info.fieldNodes[0]?.loc?.startToken.line ?? 0;
  const values = ERROR.values + Math.floor(line / ERROR.linesPerValue);
  if (!meter.add(values, ERROR.bytes)) return abandon();
  return inTurn(meter, values, () => {
    throw error;
  });
}

function withMeter(field: Field, isMutation: boolean): Resolver {
  const resolve = field.resolve ?? defaultFieldResolver;
  const type = getNamedType(field.type);
  const { cardsRead } = needsOf(field);
  return (source, args: Record<string, unknown>, context, info) => {
    const meter = context?.meter;
    if (!meter) return resolve(source, args, context, info);
    if (meter.isStopped || (cardsRead && !meter.add(0, 0, cardsRead(source as never, args))))
      return abandon();
    const selection = selectionOf(type, info);
    const fail = (error: unknown): unknown => {
      if (isMutation) meter.mutations.pop();
      return countError(meter, info, error);
    };
    if (isMutation) meter.mutations.push(String(info.path.key));
    let result: unknown;
    try {
      result = resolve(source, args, context, info);
    } catch (error) {
      return fail(error);
    }
    return result instanceof Promise
      ? result.then((value) => count(meter, selection, value), fail)
      : count(meter, selection, result);
  };
}

function afterLargeInput(resolve: Resolver): Resolver {
  return (source, args, context, info) =>
    context?.meter?.hasLargeInput
      ? nextTurn().then(() => resolve(source, args, context, info))
      : resolve(source, args, context, info);
}

function mayBeLong(field: Field): boolean {
  return (
    isListType(getNullableType(field.type)) &&
    isCompositeType(getNamedType(field.type)) &&
    (needsOf(field).length ?? Infinity) > SHORT_LIST_LENGTH
  );
}

/**
 * Has each resolver's result counted before it is built, and long work spread over turns of the event
 * loop. Plain properties, as of a game's view, get no resolver: they count with the result that holds them.
 */
export function meterFields(schema: GraphQLSchema): void {
  const mutations = new Set(Object.values<Field>(schema.getMutationType()?.getFields() ?? {}));
  const fields = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .flatMap((type) => Object.values<Field>(type.getFields()));
  for (const field of [...fields, SchemaMetaFieldDef, TypeMetaFieldDef] as Field[]) {
    if (metered.has(field) || !(field.resolve || mayBeLong(field))) continue;
    metered.add(field);
    const isMutation = mutations.has(field);
    const resolve = withMeter(field, isMutation);
    field.resolve = isMutation ? afterLargeInput(resolve) : resolve;
  }
}
