import {
  createSourceEventStream,
  type DocumentNode,
  execute,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { isOutage } from '../../db/errors.ts';
import { mapStream } from '../../support/channel.ts';
import { schema } from '../schema.ts';

// Keyed by the cached document's own nodes, so it is bounded as that cache is.
const compiled = new WeakMap<OperationDefinitionNode, CompiledQuery | null>();

/** graphql-jit ignores defaults on input fields. Moves and `gameUpdated` have none. */
function isHotPath({ operation, selectionSet }: OperationDefinitionNode): boolean {
  return selectionSet.selections.every(
    (field) =>
      field.kind === Kind.FIELD &&
      (operation === OperationTypeNode.SUBSCRIPTION
        ? field.name.value === 'gameUpdated'
        : field.arguments?.some((argument) => argument.name.value === 'move')),
  );
}

function compile(document: DocumentNode, operation: OperationDefinitionNode): CompiledQuery | null {
  if (!isHotPath(operation)) return null;
  const query = compileQuery(schema, document, operation.name?.value);
  return isCompiledQuery(query) ? query : null;
}

/** Runs an operation from the socket, compiled if it is a move or a game's update. */
export function executeOperation(args: ExecutionArgs): ExecutionResult | Promise<ExecutionResult> {
  const operation = getOperationAST(args.document, args.operationName);
  if (!operation) return execute(args);
  let query = compiled.get(operation);
  if (query === undefined) compiled.set(operation, (query = compile(args.document, operation)));
  return query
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
