export function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

/** The value under `key`, made and stored if there is none yet. */
export function entryOf<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function groupBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) entryOf(groups, keyOf(item), () => []).push(item);
  return groups;
}

/**
 * Adds fields to a copy, for long lists. V8 gives each `{ ...base, more }` a shape of its own,
 * which is slow to make, to read and to collect.
 */
export function extended<Base extends object, More extends object>(
  base: Base,
  more: More,
): Base & More {
  return Object.assign({}, base, more);
}
