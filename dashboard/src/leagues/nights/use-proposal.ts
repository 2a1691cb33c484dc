import { useEffect, useState } from 'react';
import { type RecallNightError, whenAnswered } from '@/kit/index.ts';

interface Answer<Data> {
  readonly data?: Data;
  readonly failure?: RecallNightError;
}

interface Proposal<Data> extends Answer<Data> {
  /** Puts the organiser's own version in its place, until the next is asked for. */
  readonly replace: (data: Data) => void;
}

/**
 * What the server proposes for a round. It asks again when `propose` changes, or `request`, which
 * must name all that the answer depends on. The answer to an earlier request is never given.
 */
export function useProposal<Data>(request: string, propose: () => Promise<Data>): Proposal<Data> {
  const [answer, setAnswer] = useState<Answer<Data> & { readonly request: string }>();
  useEffect(
    () =>
      whenAnswered(
        propose(),
        (data) => setAnswer({ request, data }),
        (failure) => setAnswer({ request, failure }),
      ),
    [request, propose],
  );
  return {
    ...(answer?.request === request && answer),
    replace: (data) => setAnswer({ request, data }),
  };
}
