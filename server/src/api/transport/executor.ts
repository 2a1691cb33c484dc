import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  getVariableValues,
  type OperationDefinitionNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { isOutage } from '../../db/errors.ts';
import { mapStream } from '../../support/channel.ts';
import { schema } from '../schema.ts';
import { isCompilable } from './compilable.ts';

const FIRST_ERROR = { maxErrors: 1 };

// Keyed by the cached document's own nodes, so it is bounded as that cache is.
const compiled = new WeakMap<OperationDefinitionNode, CompiledQuery | null>();

function compile(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery | null {
  if (!isCompilable(document, operation)) return null;
  const query = compileQuery(schema, document, operation.name?.value);
  return isCompiledQuery(query) ? query : null;
}

/** graphql-jit words these faults differently, and lists them without end. */
function hasBadVariables(operation: OperationDefinitionNode, args: ExecutionArgs): boolean {
  // A subscription's were checked when it was opened.
  if (args.rootValue !== undefined) return false;
  const definitions = operation.variableDefinitions ?? [];
  return !getVariableValues(schema, definitions, args.variableValues ?? {}, FIRST_ERROR).coerced;
}

/** Runs an operation from the socket, compiled if it is a move or a game's update. */
export function executeOperation(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  const operation = getOperationAST(args.document, args.operationName);
  if (!operation) return execute(args);
  let query = compiled.get(operation);
  if (query === undefined) compiled.set(operation, (query = compile(args.document, operation)));
  return query && !hasBadVariables(operation, args)
    ? query.query(args.rootValue, args.contextValue, args.variableValues)
    : execute(args);
}

/** Thrown, it makes the stream try the message again. Sent, it would leave a gap. */
function throwOutage(result: ExecutionResult): ExecutionResult {
  const outage = result.errors?.find((error) => isOutage(error.originalError));
  if (outage?.originalError) throw outage.originalError;
  return result;
}

export async function subscribeOperation(
  args: ExecutionArgs,
): Promise<AsyncIterable<ExecutionResult> | ExecutionResult> {
  const source = await createSourceEventStream(args);
  if (!(Symbol.asyncIterator in source)) return source;
  return mapStream(source[Symbol.asyncIterator](), (rootValue) => {
    const result = executeOperation({ ...args, rootValue });
    return result instanceof Promise ? result.then(throwOutage) : result;
  });
}
