import type { Venue } from './contenders.ts';
import { connectToRecallNight } from './load/recall-night.ts';
import { openTables, SEATS } from './load/table.ts';
import { rounded } from './numbers.ts';
import { ServerProcess } from './server-process.ts';

const SOCKETS = 10_000;
const WARM_UP_TABLES = 50;

export interface SocketFigures {
  readonly sockets: number;
  /** With the socket's quarter of its running game. */
  readonly heapKbPerSocket: number;
}

/** Each socket is a player of their own, subscribed to their own table's running game. */
export async function measureIdleSockets({ postgres, nodeFlags }: Venue): Promise<SocketFigures> {
  console.error(`Opening ${SOCKETS} sockets...`);
  const server = await ServerProcess.recallNight(
    ['--database-url', await postgres.newDatabase()],
    nodeFlags,
  );
  try {
    const connect = connectToRecallNight([server.url], 'socket');
    const tables = await openTables(WARM_UP_TABLES, connect);
    const before = await server.ask('heapBytes');
    tables.push(...(await openTables(SOCKETS / SEATS.length, connect)));
    const after = await server.ask('heapBytes');
    for (const table of tables) table.close();
    return { sockets: SOCKETS, heapKbPerSocket: rounded((after - before) / SOCKETS / 1024, 1) };
  } finally {
    await server.stop();
  }
}
