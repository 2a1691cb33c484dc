/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const CHANCE_STEPS = 1_000_000;

export function chance(random: Random, probability: number): boolean {
  return random(CHANCE_STEPS) < probability * CHANCE_STEPS;
}

export function pick<T>(random: Random, items: readonly T[]): T {
  return itemAt(items, random(items.length));
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = random(last + 1);
    [result[last], result[other]] = [itemAt(result, other), itemAt(result, last)];
  }
  return result;
}

/** For an index that the caller knows is in range. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}.`);
  return item;
}
