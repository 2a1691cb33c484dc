import { type Exchange, mapExchange } from 'urql';

/**
 * Holds back a message that makes queries stale until those on their way have been answered. Their
 * answers may be from before the change, and the cache runs a query again only once it has one.
 */
export function afterQueriesExchange(): Exchange {
  const running = new Map<number, { answered: Promise<void>; finish: () => void }>();
  function start(key: number): void {
    let finish = (): void => {};
    const answered = new Promise<void>((resolve) => (finish = resolve));
    running.set(key, { answered, finish });
  }
  function end(key: number): void {
    running.get(key)?.finish();
    running.delete(key);
  }
  return mapExchange({
    onOperation({ kind, key }) {
      if (kind === 'teardown') end(key);
      if (kind === 'query' && !running.has(key)) start(key);
    },
    onResult(result) {
      const { kind, key, context } = result.operation;
      if (kind === 'query') end(key);
      if (kind !== 'subscription' || !context.additionalTypenames) return result;
      return Promise.all([...running.values()].map(({ answered }) => answered)).then(() => result);
    },
  });
}
