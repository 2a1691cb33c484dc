import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from '@jest/globals';

/** Stands for a host on the internet. Nothing ever connects to it. */
export const PUBLIC_ADDRESS = '93.184.215.14';

/** A webhook's receiver on loopback. Whatever address is asked for, its `network` leads to it. */
export class Receiver {
  requests = [];
  /** For the coming requests: a status, `{ status, headers, body }`, or 'silence'. Then 200. */
  answers = [];
  /** What the coming lookups give. Then `PUBLIC_ADDRESS`. */
  lookups = [];
  connections = [];

  network = {
    resolve: async () => this.lookups.shift() ?? [PUBLIC_ADDRESS],
    connect: (addresses, port) => {
      this.connections.push(`${addresses.join()} ${port}`);
      return connect(this.port, '127.0.0.1');
    },
  };

  constructor(server = createServer()) {
    this.server = server.on('request', async (request, response) => {
      const body = await text(request);
      const received = { url: request.url, headers: request.headers, body, json: JSON.parse(body) };
      this.requests.push(received);
      const answer = this.answers.shift() ?? 200;
      const { status = answer, headers, body: reply } = answer;
      if (answer !== 'silence') response.writeHead(status, headers).end(reply);
      server.emit('received', received);
    });
  }

  async start() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.port = this.server.address().port;
    return this;
  }

  async next() {
    return (await once(this.server, 'received'))[0];
  }

  /** The requests since the last call. */
  take() {
    return this.requests.splice(0);
  }

  reset() {
    Object.assign(this, { requests: [], answers: [], lookups: [], connections: [] });
  }

  stop() {
    this.server.close().closeAllConnections();
  }
}

export function useReceiver() {
  const receiver = new Receiver();
  beforeAll(() => receiver.start());
  afterAll(() => receiver.stop());
  return receiver;
}
