import { type Exchange, makeOperation, mapExchange } from 'urql';

/**
 * For a subscription with `additionalTypenames`, whose messages make the cache run queries again.
 * A message waits for the queries on their way: their answers may be from before the change, and
 * the cache runs a query again only once it has one. A message that repeats the last runs none.
 */
export function refreshExchange(): Exchange {
  const running = new Map<number, { answered: Promise<void>; finish: () => void }>();
  const lastMessages = new Map<number, string>();
  function start(key: number): void {
    let finish = (): void => {};
    const answered = new Promise<void>((resolve) => (finish = resolve));
    running.set(key, { answered, finish });
  }
  function end(key: number): void {
    running.get(key)?.finish();
    running.delete(key);
    lastMessages.delete(key);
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
      const message = JSON.stringify(result.data);
      if (message === lastMessages.get(key)) {
        const quiet = { ...context, additionalTypenames: [] };
        return { ...result, operation: makeOperation(kind, result.operation, quiet) };
      }
      lastMessages.set(key, message);
      return Promise.all([...running.values()].map(({ answered }) => answered)).then(() => result);
    },
  });
}
