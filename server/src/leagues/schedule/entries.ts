// Each night is one entry in its league's calendar. A calendar takes a change to an entry only if
// its sequence has risen, and is sure of a cancellation only if the entry stays to say so.
import type { Transaction } from '../../db/database.ts';
import { MAX_CANCELLED_NIGHTS } from '../limits.ts';

interface EntryChange {
  readonly entrySequence: { readonly increment: number };
  readonly entryChangedAt: Date;
}

export function entryChange(now: number): EntryChange {
  return { entrySequence: { increment: 1 }, entryChangedAt: new Date(now) };
}

/** For a new name or time zone, which every entry shows. */
export async function changeAllEntries(
  tx: Transaction,
  leagueId: string,
  now: number,
): Promise<void> {
  const all = { where: { leagueId }, data: entryChange(now) };
  await tx.night.updateMany(all);
  await tx.cancelledNight.updateMany(all);
}

/** Call it before the nights are deleted. */
export async function cancelEntries(
  tx: Transaction,
  leagueId: string,
  nightIds: string[],
  now: number,
): Promise<void> {
  const nights = await tx.night.findMany({ where: { id: { in: nightIds } } });
  await tx.cancelledNight.createMany({
    data: nights.map(({ id, entryId, entrySequence, date, startTime, place }) => ({
      entryId: entryId ?? id,
      entrySequence: entrySequence + 1,
      entryChangedAt: new Date(now),
      leagueId,
      date,
      startTime,
      place,
    })),
  });
  const oldest = await tx.cancelledNight.findMany({
    where: { leagueId },
    orderBy: [{ entryChangedAt: 'desc' }, { date: 'desc' }],
    skip: MAX_CANCELLED_NIGHTS,
  });
  await forget(tx, oldest);
}

interface RevivedEntry {
  readonly entryId: string;
  readonly entrySequence: number;
}

/** A night planned again on a cancelled one's date takes over its entry. These go by `dates`. */
export async function reviveEntries(
  tx: Transaction,
  leagueId: string,
  dates: Date[],
): Promise<(RevivedEntry | undefined)[]> {
  const cancelled = await tx.cancelledNight.findMany({ where: { leagueId, date: { in: dates } } });
  const revived = dates.map((date) => {
    const row = cancelled.find((each) => each.date.getTime() === date.getTime());
    return row && { entryId: row.entryId, entrySequence: row.entrySequence + 1 };
  });
  await forget(
    tx,
    revived.filter((entry) => entry !== undefined),
  );
  return revived;
}

async function forget(tx: Transaction, entries: readonly { entryId: string }[]): Promise<void> {
  if (entries.length === 0) return;
  await tx.cancelledNight.deleteMany({
    where: { entryId: { in: entries.map(({ entryId }) => entryId) } },
  });
}
