import { plural } from '@/kit/index.ts';

interface Counts {
  readonly resultCount: number | null;
  readonly pointsCount: number | null;
}

/** A file holds either results or points. */
export function describeImported({ resultCount, pointsCount }: Counts): string {
  return pointsCount
    ? `${plural(pointsCount, 'entry', 'entries')} of points`
    : plural(resultCount ?? 0, 'result');
}
