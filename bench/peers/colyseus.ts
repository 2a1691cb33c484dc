import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { DistractionMove } from '../../server/src/games/distraction/rules/types.ts';
import { SEATS } from '../load/table.ts';
import { deal, type Hosted, play, updateFor } from './hosted-rules.ts';

/** Views go out as messages. Synchronised state would wait for the next patch, up to 50 ms. */
class DistractionRoom extends Room {
  override maxClients = SEATS.length;
  private game = deal();

  override onCreate(): void {
    this.setPatchRate(null);
    this.onMessage('deal', () => this.show(deal()));
    this.onMessage('play', (client, { move, step }: { move: DistractionMove; step: number }) =>
      this.show(play(this.game, this.clients.indexOf(client), move, step)),
    );
  }

  private show(game: Hosted): void {
    this.game = game;
    this.clients.forEach((client, seat) => client.send('update', updateFor(game, seat)));
  }
}

const http = createServer();
// No pings, which would drop sockets whenever the load is busy with another server.
const transport = new WebSocketTransport({ server: http, pingInterval: 0 });
const server = new Server({ transport, greet: false, gracefullyShutdown: false });
server.define('distraction', DistractionRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${(http.address() as AddressInfo).port}`);
