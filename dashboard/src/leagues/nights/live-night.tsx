import type { ReactNode } from 'react';
import { type AnyVariables, type TypedDocumentNode, useSubscription } from 'urql';
import { hasCompleted } from '@/api/hooks.ts';
import { ErrorState, Loading, toFailure } from '@/kit/index.ts';
import { useKeepAwake } from '@/kit/keep-awake.ts';
import { Missing } from '../parts.tsx';

interface LiveNight<Night> {
  readonly night: Night | undefined;
  /** What to show while there is no night. */
  readonly fallback: ReactNode;
  /** True once no night is going to come. */
  readonly hasFailed: boolean;
  /** The failure is that there is no such night, or no longer for this caller. */
  readonly isGone: boolean;
}

/** Each message is the whole night, so a reconnect needs no catching up. */
export function useLiveNight<Night, Variables extends AnyVariables>(
  query: TypedDocumentNode<{ night: Night }, Variables>,
  variables: NoInfer<Variables>,
  { pause = false } = {},
): LiveNight<Night> {
  const [result, again] = useSubscription<{ night: Night }>({ query, variables, pause });
  const { data, error } = result;
  useKeepAwake(data !== undefined);
  const failure = error && toFailure(error);
  if (failure && failure.code !== 'NOT_FOUND') {
    const fallback = <ErrorState failure={failure} onRetry={() => again()} />;
    return { night: undefined, fallback, hasFailed: true, isGone: false };
  }
  const hasEnded = !pause && hasCompleted(result);
  const isGone = failure !== undefined || hasEnded;
  return isGone
    ? { night: undefined, fallback: <Missing thing="night" />, hasFailed: true, isGone }
    : { night: data?.night, fallback: <Loading />, hasFailed: false, isGone };
}
