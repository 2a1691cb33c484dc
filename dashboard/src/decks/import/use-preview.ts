import { useEffect, useState } from 'react';
import {
  type DeckImportPreviewFragment,
  type ImportDeckInput,
  PreviewDeckImportDocument,
} from '@/generated/graphql.ts';
import { type RecallNightError, useMutate, useSettled, whenAnswered } from '@/kit/index.ts';

export interface Preview {
  /** The last that could be made. It outlasts a failure, so that the corrections stay in sight. */
  readonly report: DeckImportPreviewFragment | null;
  readonly failure: RecallNightError | null;
  /** Whether it answers the input as it is now. */
  readonly isCurrent: boolean;
}

/** Makes a dry run for each new `input`, which is compared by identity. */
export function usePreview(input: ImportDeckInput): Preview {
  const mutate = useMutate();
  const settled = useSettled(input);
  const [answer, setAnswer] = useState<Omit<Preview, 'isCurrent'> & { to: ImportDeckInput | null }>(
    {
      report: null,
      failure: null,
      to: null,
    },
  );
  useEffect(() => {
    return whenAnswered(
      mutate(PreviewDeckImportDocument, { input: { ...settled, dryRun: true } }),
      ({ importDeck }) => setAnswer({ report: importDeck, failure: null, to: settled }),
      (failure) => setAnswer(({ report }) => ({ report, failure, to: settled })),
    );
  }, [mutate, settled]);
  return { report: answer.report, failure: answer.failure, isCurrent: answer.to === input };
}
