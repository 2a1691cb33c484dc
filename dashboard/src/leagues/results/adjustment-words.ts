import type { AdjustmentLineFragment } from '@/generated/graphql.ts';
import { formatDate } from '@/kit/index.ts';

export function signedPoints(points: number): string {
  const size = Math.abs(points).toLocaleString(undefined, { maximumFractionDigits: 2 });
  return `${points < 0 ? '−' : '+'}${size}`;
}

export function describeAdjustment({
  member,
  points,
  date,
  reason,
}: AdjustmentLineFragment): string {
  return `${signedPoints(points)} for ${member.name} on ${formatDate(date)}: ${reason}`;
}
