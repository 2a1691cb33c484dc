import { setImmediate } from 'node:timers/promises';

const SLICE_SIZE = 200;

/** Visits every item, and lets waiting moves of live games through between slices. */
export async function eachInSlices<T>(items: Iterable<T>, visit: (item: T) => void): Promise<void> {
  let visited = 0;
  for (const item of items) {
    visit(item);
    if (++visited % SLICE_SIZE === 0) await setImmediate();
  }
}
