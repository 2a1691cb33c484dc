import {
  createSourceEventStream,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  type OperationDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { mapStream } from '../../support/channel.ts';
import { isOutage } from '../../support/outage.ts';
import type { Context } from '../context.ts';
import { isCompilable, isHotPath } from './compilable.ts';
import { createUpdateWriter, type UpdateWriter } from './update-writer.ts';

/** graphql-jit lists the faults in variables without end, so it gets no more than a move needs. */
const MAX_COMPILED_VALUES = 200;

// Keyed by the cached document's own nodes, so they are bounded as that cache is.
const compiled = new WeakMap<OperationDefinitionNode, CompiledQuery | null>();
const writers = new WeakMap<OperationDefinitionNode, UpdateWriter>();

function compile(
  { schema, document }: ExecutionArgs,
  operation: OperationDefinitionNode,
): CompiledQuery | null {
  if (!isCompilable(schema, document, operation)) return null;
  const query = compileQuery(schema, document, operation.name?.value);
  return isCompiledQuery(query) ? query : null;
}

/** What is left of `budget` after one for each value. It stops counting below zero. */
function leftAfter(value: unknown, budget: number): number {
  let left = budget - 1;
  if (typeof value !== 'object' || value === null) return left;
  for (const inner of Object.values(value)) {
    if (left >= 0) left = leftAfter(inner, left);
  }
  return left;
}

function compiledFor(args: ExecutionArgs): CompiledQuery | null {
  const { document, operationName, variableValues } = args;
  const operation = getOperationAST(document, operationName);
  if (!operation || leftAfter(variableValues, MAX_COMPILED_VALUES) < 0) return null;
  let query = compiled.get(operation);
  if (query === undefined) compiled.set(operation, (query = compile(args, operation)));
  return query;
}

/** Runs an operation from the socket, compiled if it is a move or a game's update. */
export function executeOperation(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  const result = compiledFor(args)?.query(args.rootValue, args.contextValue, args.variableValues);
  // With no `data`, the variables were at fault and nothing ran. graphql-js words that as HTTP does.
  return result && (result instanceof Promise || 'data' in result) ? result : execute(args);
}

function writerFor({ schema, document, operationName }: ExecutionArgs): UpdateWriter | null {
  const operation = getOperationAST(document, operationName);
  if (!operation || !isHotPath(operation)) return null;
  let writer = writers.get(operation);
  if (!writer) writers.set(operation, (writer = createUpdateWriter(schema, document, operation)));
  return writer;
}

/** An outage is thrown, so that the stream retries the message instead of skipping it. */
function throwOutage(result: ExecutionResult): ExecutionResult {
  const outage = result.errors?.find((error) => isOutage(error.originalError));
  if (outage?.originalError) throw outage.originalError;
  return result;
}

export interface Outlet {
  /** Sends a message whose `data` is already JSON. */
  sendData(json: string): void;
  /** Null if it has sent the result itself. */
  deliver(result: ExecutionResult): ExecutionResult | Promise<null>;
}

/** Messages that `outlet` has sent do not come out of the stream. */
export async function subscribeOperation(
  args: ExecutionArgs,
  outlet: Outlet,
): Promise<AsyncIterable<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const messages = source[Symbol.asyncIterator]();
  const { meter } = args.contextValue as Context;
  const write = writerFor(args);

  const executeMessage = async (rootValue: unknown): Promise<ExecutionResult | null> => {
    try {
      const result = throwOutage(await meter.run(() => executeOperation({ ...args, rootValue })));
      // Going on after a refused message would leave a gap.
      if (meter.isRefused) await messages.return?.();
      return await outlet.deliver(result);
    } finally {
      meter.finish();
    }
  };
  return mapStream(messages, (rootValue) => {
    meter.start();
    const json = write?.(rootValue, args.contextValue);
    if (!json) return executeMessage(rootValue);
    meter.finish();
    outlet.sendData(json);
    return null;
  });
}
