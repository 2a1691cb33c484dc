import { entryOf } from '../../support/collections.ts';
import { eachInSlices } from '../../support/slices.ts';
import type { History, Played } from './types.ts';

/** The results of each title, by its id, with the title that was played last first. */
export async function resultsByTitle(history: History): Promise<ReadonlyMap<string, History>> {
  const byTitle = new Map<string, Played[]>();
  await eachInSlices(history.toReversed(), (result) => {
    entryOf(byTitle, result.titleId, () => []).push(result);
  });
  for (const results of byTitle.values()) results.reverse();
  return byTitle;
}
