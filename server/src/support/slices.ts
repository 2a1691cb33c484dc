import { nextTurn } from './turns.ts';

/** A move takes several turns of the event loop, and waits for a slice in each. */
const SLICE_MS = 1;

/** Visits every item, and lets waiting moves of live games through between slices. */
export async function eachInSlices<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let sliceEndsAt = performance.now() + SLICE_MS;
  for (const item of items) {
    visit(item);
    if (performance.now() < sliceEndsAt) continue;
    await nextTurn();
    sliceEndsAt = performance.now() + SLICE_MS;
  }
}

export async function mapInSlices<T, U>(
  items: Iterable<T>,
  map: (item: T, index: number) => U,
): Promise<U[]> {
  const mapped: U[] = [];
  await eachInSlices(items, (item) => mapped.push(map(item, mapped.length)));
  return mapped;
}
