import type { ExecutionArgs, ExecutionResult } from 'graphql';
import { Channel } from '../../support/channel.ts';
import type { Context } from '../context.ts';
import { formatResult } from '../errors.ts';
import type { GraphQLRequest } from '../limits/admit.ts';
import type { Operation } from '../limits/documents.ts';
import { executeOperation, subscribeOperation } from './executor.ts';
import { largeJson } from './large-json.ts';
import type { Peer } from './peer.ts';

export interface OperationArgs extends ExecutionArgs {
  readonly peer: Peer;
  readonly id: string;
  readonly contextValue: Context;
}

export function argsFor(
  peer: Peer,
  id: string,
  sent: GraphQLRequest,
  operation: Operation,
  contextValue: Context,
): OperationArgs {
  // The request is kept for as long as its subscription runs, so it shares the cached text.
  (sent as { query: string }).query = operation.query;
  return {
    peer,
    id,
    rootValue: undefined,
    schema: contextValue.schema,
    document: operation.document,
    operationName: sent.operationName || null,
    variableValues: sent.variables,
    contextValue,
  };
}

/** In place of a result that has been sent already. */
export const SENT: ExecutionResult = {};

/** Given this, graphql-ws sends nothing but `complete`. */
export function emptyStream(): AsyncIterableIterator<ExecutionResult> {
  const stream = new Channel<ExecutionResult>(() => undefined);
  stream.close();
  return stream;
}

/** Writes the JSON in slices, so that moves get through. */
async function sendLarge(args: OperationArgs, result: ExecutionResult): Promise<null> {
  const { peer, id, contextValue } = args;
  const payload = formatResult(result, contextValue.services.log);
  const chunks = await largeJson(peer.messageFor(id, payload));
  contextValue.meter.finish();
  peer.sendLarge(chunks);
  return null;
}

/** Runs a query or a mutation within the limits on replies. */
export async function answer(args: OperationArgs): Promise<ExecutionResult> {
  const { meter } = args.contextValue;
  try {
    const result = await meter.run(() => executeOperation(args));
    meter.chargeRate();
    if (!meter.isLarge) return result;
    await sendLarge(args, result);
    return SENT;
  } finally {
    meter.finish();
  }
}

export function follow(args: OperationArgs): ReturnType<typeof subscribeOperation> {
  return subscribeOperation(args, {
    sendData: (json) => args.peer.sendData(args.id, json),
    deliver: (result) => (args.contextValue.meter.isLarge ? sendLarge(args, result) : result),
  });
}
