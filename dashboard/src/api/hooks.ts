import { useCallback, useMemo } from 'react';
import {
  type AnyVariables,
  createRequest,
  type OperationResult,
  type TypedDocumentNode,
  useClient,
  useQuery,
} from 'urql';
import { toFailure } from './failure.ts';
import { RecallNightError } from './sdk.ts';

export interface Load<Data> {
  /** Undefined until the answer to the current variables has come. */
  readonly data: Data | undefined;
  readonly failure: RecallNightError | null;
  readonly isFetching: boolean;
  readonly reload: () => void;
}

interface LoadOptions {
  readonly pause?: boolean;
  /** Go on showing the last answer while new variables load, as under a search box. */
  readonly keepPrevious?: boolean;
}

/** Runs a query. It runs again after any mutation that returns a type which its answer holds. */
export function useLoad<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  { pause = false, keepPrevious = false }: LoadOptions = {},
): Load<Data> {
  const [result, execute] = useQuery<Data, AnyVariables>({ query, variables, pause });
  const reload = useCallback(() => execute({ requestPolicy: 'network-only' }), [execute]);
  const failure = useMemo(() => (result.error ? toFailure(result.error) : null), [result.error]);
  const isCurrent = result.operation?.key === createRequest(query, variables).key;
  return {
    data: isCurrent || keepPrevious ? (result.data ?? undefined) : undefined,
    failure: isCurrent ? failure : null,
    isFetching: result.fetching || result.stale,
    reload,
  };
}

export type Request = <Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
) => Promise<Data>;

export function dataOf<Data>({ data, error }: Pick<OperationResult<Data>, 'data' | 'error'>): Data {
  if (error) throw toFailure(error);
  if (data === undefined) throw new RecallNightError('BAD_RESPONSE', 'The server sent no answer.');
  return data;
}

/**
 * Gives a function that runs a mutation, and throws what forms and buttons show. Queries that hold
 * one of `staleTypes` run again after it, whatever it returns.
 */
export function useMutate(...staleTypes: string[]): Request {
  const client = useClient();
  // As text, which stays equal from one render to the next.
  const names = staleTypes.join();
  return useCallback<Request>(
    async (document, variables) =>
      dataOf(
        await client.mutation(document, variables, {
          additionalTypenames: names ? names.split(',') : [],
        }),
      ),
    [client, names],
  );
}

/** As `useMutate`, for a query that is asked once, such as an export. */
export function useAsk(): Request {
  const client = useClient();
  return useCallback<Request>(
    async (document, variables) =>
      dataOf(await client.query(document, variables, { requestPolicy: 'network-only' })),
    [client],
  );
}

/** For an effect to return: the answer is dropped if the effect has been cleaned up by then. */
export function whenAnswered<Data>(
  request: Promise<Data>,
  onData: (data: Data) => void,
  onFailure: (failure: RecallNightError) => void,
): () => void {
  let isWanted = true;
  request.then(
    (data) => isWanted && onData(data),
    (error: unknown) => isWanted && onFailure(toFailure(error)),
  );
  return () => void (isWanted = false);
}

/** Whether the server has ended a subscription, after at least one message. */
export function hasCompleted(result: { readonly data?: unknown }): boolean {
  // urql passes `hasNext` on, though its type leaves it out.
  return result.data !== undefined && 'hasNext' in result && result.hasNext === false;
}
