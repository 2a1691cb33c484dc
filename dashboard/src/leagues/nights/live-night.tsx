import type { ReactNode } from 'react';
import { type AnyVariables, type TypedDocumentNode, useSubscription } from 'urql';
import { ErrorState, Loading, toFailure } from '@/kit/index.ts';
import { useKeepAwake } from '@/kit/keep-awake.ts';
import { Missing } from '../parts.tsx';

interface LiveNight<Night> {
  readonly night: Night | undefined;
  /** What to show while there is no night. */
  readonly fallback: ReactNode;
}

/** Each message is the whole night, so a reconnect needs no catching up. */
export function useLiveNight<Night, Variables extends AnyVariables>(
  query: TypedDocumentNode<{ night: Night }, Variables>,
  variables: NoInfer<Variables>,
): LiveNight<Night> {
  const [result, again] = useSubscription<{ night: Night }>({ query, variables });
  const { data, error } = result;
  useKeepAwake(data !== undefined);
  const failure = error && toFailure(error);
  if (failure && failure.code !== 'NOT_FOUND') {
    return { night: undefined, fallback: <ErrorState failure={failure} onRetry={() => again()} /> };
  }
  // urql passes `hasNext` on, though its type leaves it out.
  const hasEnded = data !== undefined && 'hasNext' in result && result.hasNext === false;
  const isGone = failure !== undefined || hasEnded;
  return isGone
    ? { night: undefined, fallback: <Missing thing="night" /> }
    : { night: data?.night, fallback: <Loading /> };
}
