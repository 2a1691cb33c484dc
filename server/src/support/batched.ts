import DataLoader from 'dataloader';
import { groupBy } from './collections.ts';
import { SerialQueue } from './serial-queue.ts';

const MAX_BATCH = 1000;

/**
 * Gathers the look-ups of one turn of the event loop, from all requests, into one call of `loadAll`,
 * which answers in the keys' order. It keeps nothing, so it never goes stale.
 */
export function batched<Key, Value>(
  loadAll: (keys: readonly Key[]) => Promise<readonly Value[]>,
): (key: Key) => Promise<Value> {
  const loader = new DataLoader(loadAll, {
    cache: false,
    maxBatchSize: MAX_BATCH,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (key) => loader.load(key);
}

/**
 * `batched` for look-ups that bring many rows each. It makes one call at a time, of about `maxRows`,
 * since the rows of one call are all taken in at once.
 */
export function batchedByRows<Key extends { readonly rows: number }, Value>(
  maxRows: number,
  idOf: (key: Key) => string,
  loadAll: (keys: readonly Key[]) => Promise<readonly Value[]>,
): (key: Key) => Promise<Value> {
  const queue = new SerialQueue();
  const loading = new Map<string, Promise<Value>>();
  const load = batched((keys: readonly Key[]) => {
    const groups: Key[][] = [];
    let rows = Infinity;
    for (const key of keys) {
      if ((rows += key.rows) > maxRows) {
        groups.push([]);
        rows = key.rows;
      }
      groups.at(-1)?.push(key);
    }
    const values = groups.flatMap((group) => {
      const loaded = queue.run(() => loadAll(group));
      return group.map(async (_, index) => (await loaded)[index] as Value);
    });
    return Promise.resolve(values);
  });
  return (key) => {
    const id = idOf(key);
    const value =
      loading.get(id) ??
      load(key)
        .then((loaded) => loaded)
        .finally(() => loading.delete(id));
    loading.set(id, value);
    return value;
  };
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

/** `batchedBy` for keys that have any number of rows, which keep their order. */
export function batchedLists<Row>(
  keyOf: (row: Row) => string,
  findAll: (keys: string[]) => Promise<readonly Row[]>,
): (key: string) => Promise<Row[]> {
  return batched(async (keys: readonly string[]) => {
    const lists = groupBy(await findAll([...new Set(keys)]), keyOf);
    return keys.map((key) => lists.get(key) ?? []);
  });
}
