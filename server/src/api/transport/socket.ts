import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLError,
  type GraphQLFormattedError,
} from 'graphql';
import {
  CloseCode,
  handleProtocols,
  makeServer,
  type Server,
  type SubscribePayload,
} from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Caller } from '../../accounts/caller.ts';
import type { Cancel } from '../../support/clock.ts';
import type { App, Context } from '../context.ts';
import { formatError } from '../errors.ts';
import { schema } from '../schema.ts';
import { checkDocument } from './documents.ts';
import { executeOperation, subscribeOperation } from './executor.ts';
import { type Session, Sessions } from './sessions.ts';

const MAX_MESSAGE_BYTES = 256 * 1024;
const MAX_UNREAD_BYTES = 1024 * 1024;
const HELLO_MS = 10_000;
const PING_MS = 20_000;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;

class Peer implements Session {
  caller: Caller | null = null;
  checking: Promise<void> | null = null;
  forget: Cancel | null = null;
  hasAnsweredPing = true;
  private isCorked = false;

  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(data: string): void {
    if (!this.isOpen) return;
    if (this.socket.bufferedAmount > MAX_UNREAD_BYTES) {
      return this.socket.close(TRY_AGAIN_LATER, 'More than 1 MB lies unread');
    }
    // A move's reply and its update leave in one write.
    if (!this.isCorked) {
      this.isCorked = true;
      this.stream.cork();
      process.nextTick(() => {
        this.isCorked = false;
        this.stream.uncork();
      });
    }
    this.socket.send(data);
  }

  end(): void {
    this.socket.close(CloseCode.Forbidden, 'The token has ended');
  }
}

/** graphql-ws, under the same schema, identity and error format as HTTP. */
export class SocketTransport {
  private readonly peers = new Set<Peer>();
  private readonly running = new Set<Promise<unknown>>();
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_MESSAGE_BYTES,
    handleProtocols,
  });
  private readonly sessions: Sessions;
  private readonly protocol: Server<Peer>;
  private readonly pings = setInterval(() => this.ping(), PING_MS);
  private isClosing = false;

  constructor(private readonly app: App) {
    this.sessions = new Sessions(app.services);
    this.protocol = makeServer<Record<string, unknown>, Peer>({
      connectionInitWaitTimeout: HELLO_MS,
      onConnect: ({ extra, connectionParams }) =>
        this.greet(extra, connectionParams?.authorization ?? connectionParams?.Authorization),
      onSubscribe: ({ extra }, _id, payload) =>
        extra.checking
          ? extra.checking.then(() => this.prepare(extra, payload))
          : this.prepare(extra, payload),
      execute: (args) => this.track(executeOperation(args)),
      subscribe: subscribeOperation,
      onNext: (_context, _id, _payload, _args, result) =>
        result.errors && { data: result.data, errors: this.format(result.errors) },
      onError: (_context, _id, _payload, errors) => this.format(errors),
    });
  }

  get size(): number {
    return this.peers.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.isClosing) return void stream.destroy();
    this.sockets.handleUpgrade(request, stream, head, (socket) =>
      this.accept(new Peer(socket, stream)),
    );
  }

  /** Lets running operations answer, and then tells clients to come back later. */
  async close(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.pings);
    this.sessions.stop();
    await Promise.allSettled(this.running);
    await new Promise(setImmediate);
    for (const { socket } of this.peers) {
      socket.close(GOING_AWAY, 'The server is stopping');
      setTimeout(() => socket.terminate(), 1000).unref();
    }
  }

  private accept(peer: Peer): void {
    const { socket } = peer;
    this.peers.add(peer);
    const closed = this.protocol.opened(
      {
        protocol: socket.protocol,
        send: (data) => peer.send(data),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) => {
          socket.on('message', (data: Buffer) => {
            // A client sends what went unanswered again, once it has reconnected.
            if (peer.isOpen && !this.isClosing)
              handle(data.toString()).catch((error: unknown) => this.fail(peer, error));
          });
        },
      },
      peer,
    );
    socket.on('pong', () => (peer.hasAnsweredPing = true));
    // ws has already closed the socket with a code that names the fault.
    socket.on('error', () => undefined);
    socket.on('close', (code, reason) => {
      this.peers.delete(peer);
      peer.forget?.();
      void closed(code, reason.toString());
    });
  }

  /** As on HTTP, a token that does not work makes a caller who is not signed in. */
  private async greet(peer: Peer, authorization: unknown): Promise<void> {
    peer.caller = await this.app.services.tokens.authenticate(authorization);
    if (peer.caller && peer.isOpen) peer.forget = this.sessions.add(peer, peer.caller);
  }

  private prepare(peer: Peer, payload: SubscribePayload): ExecutionArgs | readonly GraphQLError[] {
    const checked = checkDocument(payload.query);
    if ('errors' in checked) return checked.errors;
    const contextValue: Context = { ...this.app, caller: peer.caller };
    const { operationName, variables: variableValues } = payload;
    return { schema, document: checked.document, operationName, variableValues, contextValue };
  }

  private track(
    result: ExecutionResult | Promise<ExecutionResult>,
  ): ExecutionResult | Promise<ExecutionResult> {
    if (result instanceof Promise) {
      const done = (): boolean => this.running.delete(result);
      this.running.add(result);
      result.then(done, done);
    }
    return result;
  }

  private format(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
    return errors.map((error) => formatError(error, this.app.services.log));
  }

  private fail(peer: Peer, error: unknown): void {
    const { message, extensions } = formatError(error, this.app.services.log);
    const code = extensions?.code === 'UNAVAILABLE' ? TRY_AGAIN_LATER : CloseCode.BadRequest;
    peer.socket.close(code, message.slice(0, 100));
  }

  private ping(): void {
    for (const peer of this.peers) {
      if (peer.hasAnsweredPing) peer.socket.ping();
      else peer.socket.terminate();
      peer.hasAnsweredPing = false;
    }
  }
}
