import { useEffect, useState } from 'react';
import { type MemberNameFragment, ResultEntryHintsDocument } from '@/generated/graphql.ts';
import { useAsk, whenAnswered } from '@/kit/index.ts';
import type { League } from '../../common.ts';
import type { Outcome } from './draft.ts';

export interface Hints {
  /** The latest first. */
  readonly recent: readonly Outcome[];
  readonly presentTonight: readonly MemberNameFragment[];
}

const NO_HINTS: Hints = { recent: [], presentTonight: [] };

/** What the dialog offers first. It is read once, so that no button moves under a finger. */
export function useHints({ id, today }: League): Hints | null {
  const ask = useAsk();
  const [hints, setHints] = useState<Hints | null>(null);
  useEffect(
    () =>
      whenAnswered(
        ask(ResultEntryHintsDocument, { id }),
        ({ league }) =>
          setHints({
            recent: league?.results.nodes.filter(({ isVoid }) => !isVoid) ?? [],
            presentTonight: league?.nights.nodes.find(({ date }) => date <= today)?.attendees ?? [],
          }),
        () => setHints(NO_HINTS),
      ),
    [ask, id, today],
  );
  return hints;
}
