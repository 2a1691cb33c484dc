import { once } from 'node:events';
import WebSocket from 'ws';

/** A socket that speaks the graphql-ws protocol by hand, so that a test can misbehave on it. */
export class RawSocket {
  messages = [];

  static async connect(server, options) {
    const raw = new RawSocket();
    const url = `${server.url.replace('http', 'ws')}/graphql`;
    raw.socket = new WebSocket(url, 'graphql-transport-ws', options);
    raw.socket.on('message', (data) => raw.messages.push(JSON.parse(data)));
    raw.closed = new Promise((resolve) =>
      raw.socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
    await once(raw.socket, 'open');
    raw.socket.on('error', () => {});
    return raw;
  }

  static async greeted(server, client, options) {
    const raw = await RawSocket.connect(server, options);
    raw.send({ type: 'connection_init', payload: { authorization: `Bearer ${client?.token}` } });
    await raw.next();
    return raw;
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  subscribe(id, query, variables) {
    this.send({ id: String(id), type: 'subscribe', payload: { query, variables } });
  }

  async next() {
    while (this.messages.length === 0) await once(this.socket, 'message');
    return this.messages.shift();
  }

  async take(count) {
    const messages = [];
    while (messages.length < count) messages.push(await this.next());
    return messages;
  }

  /** Resolves once the server has read all that was sent before. */
  async flush() {
    this.socket.ping();
    await once(this.socket, 'pong');
  }

  async close() {
    this.socket.close();
    await this.closed;
  }
}

/** Gives way to other work until something has come true. */
export async function eventually(isTrue) {
  const end = Date.now() + 30_000;
  while (!(await isTrue())) {
    if (Date.now() > end) throw new Error(`This never came true: ${isTrue}`);
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
}
