import type { AdjustmentLineFragment } from '@/generated/graphql.ts';
import { formatDate } from '@/kit/index.ts';
import { signedPoints } from '../common.ts';

export function describeAdjustment({
  member,
  points,
  date,
  reason,
}: AdjustmentLineFragment): string {
  return `${signedPoints(points)} for ${member.name} on ${formatDate(date)}: ${reason}`;
}
