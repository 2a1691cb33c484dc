import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * An HTTP proxy that carries no WebSocket, as in a school. `sockets` says what it does with one:
 * 'refused', 'stripped' of its Upgrade header, or 'swallowed' with no answer.
 */
export class StrictProxy {
  socketsTried = 0;
  paths = [];
  /** The requests for event streams: all of them, and those still open. */
  streams = [];
  openStreams = new Set();
  connections = new Set();

  /** With `buffers`, a response is passed on only when it is whole. */
  constructor({ sockets = 'refused', buffers = false } = {}) {
    Object.assign(this, { sockets, buffers });
  }

  /** To its clients, headers and all, since it was last cut. */
  get bytesSent() {
    return [...this.connections].reduce((bytes, socket) => bytes + socket.bytesWritten, 0);
  }

  async start(serverUrl) {
    this.serverUrl = serverUrl;
    this.listener = createServer((request, response) => this.pass(request, response));
    this.listener.on('connection', (socket) => this.connections.add(socket.on('error', () => {})));
    if (this.sockets !== 'stripped') {
      this.listener.on('upgrade', (_request, socket) => {
        this.socketsTried++;
        if (this.sockets === 'refused') socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
      });
    }
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${this.listener.address().port}`;
    return this;
  }

  pass(request, response) {
    const { upgrade, ...headers } = request.headers;
    this.paths.push(request.url);
    if (upgrade) this.socketsTried++;
    if (headers.accept === 'text/event-stream') {
      this.streams.push(request);
      this.openStreams.add(request);
    }
    const fail = () => response.destroy();
    const onward = send(this.serverUrl + request.url, {
      method: request.method,
      headers: { ...headers, connection: 'close' },
    });
    onward.on('error', fail).on('response', (reply) => {
      const begin = () =>
        response.writeHead(reply.statusCode, { ...reply.headers, connection: 'keep-alive' });
      if (this.buffers) buffer(reply).then((body) => begin().end(body), fail);
      else reply.on('error', fail).pipe(begin());
    });
    response.on('close', () => {
      this.openStreams.delete(request);
      onward.destroy();
    });
    request.pipe(onward);
  }

  cut() {
    for (const socket of this.connections) socket.destroy();
    this.connections.clear();
  }

  async stop() {
    this.cut();
    await once(this.listener.close(), 'close');
  }
}
