import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  type OperationDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { isOutage } from '../../db/errors.ts';
import { mapStream } from '../../support/channel.ts';
import { schema } from '../schema.ts';
import { isCompilable } from './compilable.ts';

/** graphql-jit lists the faults in variables without end, so it gets no more than a move needs. */
const MAX_COMPILED_VALUES = 200;

// Keyed by the cached document's own nodes, so it is bounded as that cache is.
const compiled = new WeakMap<OperationDefinitionNode, CompiledQuery | null>();

function compile(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery | null {
  if (!isCompilable(document, operation)) return null;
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

function compiledFor({
  document,
  operationName,
  variableValues,
}: ExecutionArgs): CompiledQuery | null {
  const operation = getOperationAST(document, operationName);
  if (!operation || leftAfter(variableValues, MAX_COMPILED_VALUES) < 0) return null;
  let query = compiled.get(operation);
  if (query === undefined) compiled.set(operation, (query = compile(document, operation)));
  return query;
}

function run(
  query: CompiledQuery | null,
  args: ExecutionArgs,
  rootValue: unknown,
): ExecutionResult | Promise<ExecutionResult> {
  const result = query?.query(rootValue, args.contextValue, args.variableValues);
  // With no `data`, the variables were at fault and nothing ran. graphql-js words that as HTTP does.
  return result && (result instanceof Promise || 'data' in result)
    ? result
    : execute({ ...args, rootValue });
}

/** Runs an operation from the socket, compiled if it is a move. */
export function executeOperation(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  return run(compiledFor(args), args, args.rootValue);
}

/** `send` takes the messages that have no errors, which then do not come out of the stream. */
export async function subscribeOperation(
  args: ExecutionArgs,
  send: (result: ExecutionResult) => void,
): Promise<AsyncIterable<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  const query = compiledFor(args);
  const deliver = (result: ExecutionResult): ExecutionResult | null => {
    if (!result.errors) {
      send(result);
      return null;
    }
    // Thrown, an outage makes the stream try the message again. Sent, it would leave a gap.
    const outage = result.errors.find((error) => isOutage(error.originalError));
    if (outage?.originalError) throw outage.originalError;
    return result;
  };
  return mapStream(source[Symbol.asyncIterator](), (rootValue) => {
    const result = run(query, args, rootValue);
    return result instanceof Promise ? result.then(deliver) : deliver(result);
  });
}
