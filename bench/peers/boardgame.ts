import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { PostgresStore } from 'bgio-postgres';
import type { Game } from 'boardgame.io';
import type { Server as CreateServer } from 'boardgame.io/dist/types/src/server/index.js';
import type { DistractionMove } from '../../server/src/games/distraction/rules/types.ts';
import { deal, type Hosted, play, updateFor } from './hosted-rules.ts';

// boardgame.io's entry points are folders, which only `require` can load.
const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server') as { Server: typeof CreateServer };
const { original } = require('immer') as { original: <T>(draft: T) => T };

// Tuned, it keeps no undo history, and the rules read the state itself and not an immer draft of it.
const { isTuned, databaseUrl } = JSON.parse(process.argv[2] ?? '{}') as {
  isTuned?: true;
  databaseUrl?: string;
};

const distraction: Game<Hosted> = {
  name: 'distraction',
  disableUndo: isTuned,
  setup: deal,
  turn: { activePlayers: { all: 'table' } },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, move: DistractionMove, step: number) =>
        play(isTuned ? original(G) : G, Number(playerID), move, step),
    },
  },
  playerView: ({ G, playerID }) => updateFor(G, Number(playerID)),
};

const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
// The port goes to `listen` as it is, which is the only way to bind loopback alone.
const port = { port: 0, host: '127.0.0.1' } as unknown as number;
const { appServer } = await Server({ games: [distraction], db, origins: false }).run({ port });
console.log(`http://127.0.0.1:${(appServer.address() as AddressInfo).port}`);
