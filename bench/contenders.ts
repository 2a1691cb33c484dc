import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { connectToBoardgame } from './load/boardgame.ts';
import { connectToColyseus } from './load/colyseus.ts';
import { connectToRecallNight } from './load/recall-night.ts';
import type { Connect } from './load/table.ts';
import type { DurablePostgres } from './postgres.ts';
import { ServerProcess } from './server-process.ts';

export interface Contender {
  readonly servers: readonly ServerProcess[];
  readonly connect: Connect;
}

export interface Venue {
  readonly postgres: DurablePostgres;
  readonly scratchFolder: string;
  /** Given to Node in our own servers, for profiling. */
  readonly nodeFlags: readonly string[];
}

async function ours(
  venue: Venue,
  instances: number,
  movesBy: 'socket' | 'http',
  flags?: string[],
): Promise<Contender> {
  const database = flags ?? ['--database-url', await venue.postgres.newDatabase()];
  const servers = await Promise.all(
    Array.from({ length: instances }, () => ServerProcess.recallNight(database, venue.nodeFlags)),
  );
  return {
    servers,
    connect: connectToRecallNight(
      servers.map(({ url }) => url),
      movesBy,
    ),
  };
}

async function peer(
  connectTo: (url: string) => Connect,
  file: string,
  options: object = {},
): Promise<Contender> {
  const server = await ServerProcess.peer(file, [JSON.stringify(options)]);
  return { servers: [server], connect: connectTo(server.url) };
}

/** A quick run takes the first five. */
export const CONTENDERS = {
  'recall-night': (venue) => ours(venue, 1, 'socket'),
  'boardgame.io-memory': () => peer(connectToBoardgame, 'boardgame.ts'),
  'boardgame.io-postgres': async ({ postgres }) =>
    peer(connectToBoardgame, 'boardgame.ts', { databaseUrl: await postgres.newDatabase() }),
  'colyseus-memory': () => peer(connectToColyseus, 'colyseus.ts'),
  'boardgame.io-memory-tuned': () => peer(connectToBoardgame, 'boardgame.ts', { isTuned: true }),
  'recall-night-embedded': (venue) =>
    ours(venue, 1, 'socket', ['--data-dir', mkdtempSync(join(venue.scratchFolder, 'data-'))]),
  'recall-night-http': (venue) => ours(venue, 1, 'http'),
  'recall-night-two-instances': (venue) => ours(venue, 2, 'socket'),
} satisfies Record<string, (venue: Venue) => Promise<Contender>>;

export type ContenderName = keyof typeof CONTENDERS;
