import DataLoader from 'dataloader';

const MAX_BATCH = 1000;

/**
 * Gathers the look-ups of one tick into one call of `loadAll`, which answers in the keys' order.
 * It keeps nothing, so it serves the whole process and never goes stale on a subscription.
 */
export function batched<Key, Value>(
  loadAll: (keys: readonly Key[]) => Promise<readonly Value[]>,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(loadAll, { cache: false, maxBatchSize: MAX_BATCH });
  return (key) => loader.load(key);
}

/** `batched` for rows that are found by one string, in any order. */
export function batchedBy<Row>(
  keyOf: (row: Row) => string | null,
  findAll: (keys: string[]) => Promise<readonly Row[]>,
): (key: string) => Promise<Row | null> {
  return batched(async (keys: readonly string[]) => {
    const rows = new Map((await findAll([...new Set(keys)])).map((row) => [keyOf(row), row]));
    return keys.map((key) => rows.get(key) ?? null);
  });
}
