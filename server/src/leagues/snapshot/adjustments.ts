import { eachInSlices } from '../../support/slices.ts';
import { compareText } from '../figures/order.ts';
import type { Roster } from './roster.ts';
import type { StoredAdjustment } from './rows.ts';

/** By id, in order of day. Each leads to the member who remains after any merge. */
export async function adjustmentsAfter(
  earlier: readonly StoredAdjustment[],
  changedLines: string | null,
  roster: Roster,
): Promise<ReadonlyMap<string, StoredAdjustment>> {
  const byId = new Map<string, StoredAdjustment>();
  const take = (stored: StoredAdjustment): void => {
    byId.set(stored.id, { ...stored, memberId: roster.get(stored.memberId).id });
  };
  await eachInSlices(earlier, take);
  await eachInSlices(changedLines?.split('\n') ?? [], (line) =>
    take(JSON.parse(line) as StoredAdjustment),
  );
  return new Map(
    [...byId].sort(([, a], [, b]) => compareText(a.day, b.day) || compareText(a.id, b.id)),
  );
}
