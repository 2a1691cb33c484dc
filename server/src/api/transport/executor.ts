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
import { isCompilable } from './compilable.ts';

/** graphql-jit lists the faults in variables without end, so it gets no more than a move needs. */
const MAX_COMPILED_VALUES = 200;

// Keyed by the cached document's own nodes, so it is bounded as that cache is.
const compiled = new WeakMap<OperationDefinitionNode, CompiledQuery | null>();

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

type Outcome = ExecutionResult | Promise<ExecutionResult>;

/** What runs an operation on a root value: compiled for a move or a game's update, and else plainly. */
function runnerFor(args: ExecutionArgs): (rootValue: unknown) => Outcome {
  const query = compiledFor(args);
  return (rootValue) => {
    const result = query?.query(rootValue, args.contextValue, args.variableValues);
    // With no `data`, the variables were at fault and nothing ran. graphql-js words that as HTTP does.
    const hasRun = result && (result instanceof Promise || 'data' in result);
    return hasRun ? result : execute({ ...args, rootValue });
  };
}

/** Runs a query or a mutation from a socket. */
export function executeOperation(args: ExecutionArgs): Outcome {
  return runnerFor(args)(args.rootValue);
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
  const run = runnerFor(args);

  const deliver = async (outcome: Outcome): Promise<ExecutionResult | null> => {
    try {
      const result = throwOutage(await outcome);
      // Going on after a refused message would leave a gap.
      if (meter.isRefused) await messages.return?.();
      return await outlet.deliver(result);
    } finally {
      meter.finish();
    }
  };
  return mapStream(messages, (rootValue) => {
    const outcome = meter.run(() => run(rootValue));
    if (outcome instanceof Promise || outcome.errors || meter.isLarge) return deliver(outcome);
    meter.finish();
    outlet.sendData(JSON.stringify(outcome.data));
    return null;
  });
}
