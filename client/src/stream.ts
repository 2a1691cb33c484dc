import type { Connection } from './connection.ts';
import type { Operation } from './http.ts';
import { Inbox } from './inbox.ts';

/** Read it with `for await`. Leaving the loop closes it. */
export interface Stream<Item> extends AsyncIterable<Item> {
  close(): void;
}

/** A subscription that starts again after a drop. `operation` is called for each connection. */
export function openStream<Data, Item>(
  connection: Connection,
  operation: () => Operation,
  pick: (data: Data) => Item,
): Stream<Item> {
  const inbox = new Inbox<Item>();
  const controller = new AbortController();
  inbox.endWith(
    connection.follow({
      operation,
      take: (data) => inbox.put(pick(data as Data)),
      answersAtOnce: false,
      signal: controller.signal,
    }),
  );
  return {
    close: () => controller.abort(),
    async *[Symbol.asyncIterator]() {
      try {
        while (await inbox.hasMore()) yield* inbox.takeAll();
      } finally {
        controller.abort();
      }
    },
  };
}
