import { nextTurn } from './turns.ts';

const SLICE_SIZE = 200;

/** Visits every item, and lets waiting moves of live games through between slices. */
export async function eachInSlices<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let visited = 0;
  for (const item of items) {
    visit(item);
    if (++visited % SLICE_SIZE === 0) await nextTurn();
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
