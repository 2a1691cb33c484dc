import { setTimeout } from 'node:timers/promises';
import { FlakyNetwork } from '../../support/flaky-network.ts';

/** For what happens on real sockets in real time, and says nothing when it has. */
export async function until(isSo, signal) {
  while (!(await isSo())) await setTimeout(20, null, { signal });
}

/** Two ways to a database that can go wrong, for the pool and for LISTEN, and their settings. */
export async function databaseLines(directUrl) {
  const [line, listenLine] = await Promise.all(
    [0, 1].map(() => new FlakyNetwork().start(directUrl)),
  );
  const through = ({ url }) => directUrl.replace(new URL(directUrl).host, new URL(url).host);
  return {
    line,
    listenLine,
    settings: { databaseUrl: through(line), listenUrl: through(listenLine) },
  };
}

/** Whether these bytes from the database answer a commit of moves: they name its column. */
export function answersCommit(bytes) {
  return bytes.includes('ids\0');
}
