import { useEffect, useState } from 'react';
import { type RecallNightError, useSettled, whenAnswered } from '@/kit/index.ts';

export interface Preview<Report> {
  /** The last that could be made. It outlasts a failure, so that the corrections stay in sight. */
  readonly report: Report | null;
  readonly failure: RecallNightError | null;
  /** Whether it answers the input as it is now. */
  readonly isCurrent: boolean;
}

/** Calls each new `dryRun`, which is compared by identity, once it has stopped changing. */
export function usePreview<Report>(dryRun: () => Promise<Report>): Preview<Report> {
  const settled = useSettled(dryRun);
  const [answer, setAnswer] = useState<Omit<Preview<Report>, 'isCurrent'> & { to?: typeof dryRun }>(
    {
      report: null,
      failure: null,
    },
  );
  useEffect(() => {
    return whenAnswered(
      settled(),
      (report) => setAnswer({ report, failure: null, to: settled }),
      (failure) => setAnswer(({ report }) => ({ report, failure, to: settled })),
    );
  }, [settled]);
  return { report: answer.report, failure: answer.failure, isCurrent: answer.to === dryRun };
}
