import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type ExecutionArgs,
  type ExecutionResult,
  type GraphQLError,
  type GraphQLFormattedError,
  type OperationDefinitionNode,
  OperationTypeNode,
} from 'graphql';
import {
  CloseCode,
  handleProtocols,
  makeServer,
  MessageType,
  parseMessage,
  type Server,
  stringifyMessage,
  type SubscribePayload,
} from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { Refusal } from '../../support/refusal.ts';
import { type App, contextFor } from '../context.ts';
import { asGraphQLError, formatError, formatResult } from '../errors.ts';
import { addressOf } from '../limits/address.ts';
import { admit } from '../limits/admit.ts';
import {
  HELLO_MS,
  limitExceeded,
  MAX_REQUEST,
  MAX_SUBSCRIPTIONS,
  MAX_UNANSWERED_PINGS,
  PING_MS,
  tooManySubscriptions,
} from '../limits/limits.ts';
import { isHotPath } from './compilable.ts';
import { arrivalOf } from './network.ts';
import { answer, argsFor, emptyStream, follow, type OperationArgs, SENT } from './replies.ts';
import { refuseUpgrade } from './send.ts';
import type { Sessions } from './sessions.ts';
import { LimitedSocket, SocketPeer, TOO_BIG, TOO_BIG_MESSAGE } from './socket-peer.ts';

/** Up to here a message that is too big is read, so that its refusal leaves the socket open. */
const MAX_READ_BYTES = 4 * MAX_REQUEST.bytes;

type Prepared = ExecutionArgs | readonly GraphQLError[];

function operationIdIn(data: Buffer): string | null {
  try {
    const message = parseMessage(data.toString());
    return message.type === MessageType.Subscribe ? message.id : null;
  } catch {
    return null;
  }
}

/**
 * As over HTTP, so that a change to the caller on another instance counts at once. Moves and streams
 * rely on the notice of such a change instead.
 */
function needsFreshCaller(node: OperationDefinitionNode): boolean {
  return node.operation !== OperationTypeNode.SUBSCRIPTION && !isHotPath(node);
}

function ignore(): void {}

/** graphql-ws, under the same schema, identity, limits and error format as HTTP. */
export class SocketTransport {
  private readonly peers = new Set<SocketPeer>();
  private readonly running = new Set<Promise<unknown>>();
  private readonly sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_READ_BYTES,
    WebSocket: LimitedSocket,
    handleProtocols,
  });
  private readonly protocol: Server<SocketPeer>;
  private readonly pings = setInterval(() => this.ping(), PING_MS);
  private isClosing = false;

  constructor(
    private readonly app: App,
    private readonly sessions: Sessions,
  ) {
    this.protocol = makeServer<Record<string, unknown>, SocketPeer>({
      connectionInitWaitTimeout: HELLO_MS,
      onConnect: ({ extra, connectionParams }) =>
        this.greet(extra, connectionParams?.authorization ?? connectionParams?.Authorization),
      onSubscribe: ({ extra }, id, payload) => this.receive(extra, id, payload),
      execute: (args) => this.track(answer(args as OperationArgs)),
      subscribe: (args) => follow(args as OperationArgs),
      onOperation: ({ extra }, _id, payload, _args, result) => {
        if (Symbol.asyncIterator in result) return this.addStream(extra, payload, result);
        return result === SENT ? emptyStream() : undefined;
      },
      onComplete: ({ extra }, _id, payload) => void extra.streams.delete(payload),
      onNext: (_context, _id, _payload, _args, result) =>
        result.errors && formatResult(result, app.services.log),
      onError: (_context, _id, _payload, errors) => this.format(errors),
    });
  }

  get size(): number {
    return this.peers.size;
  }

  upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.isClosing || stream.destroyed) return void stream.destroy();
    const address = addressOf(request, this.app.settings.trustProxy);
    const close = this.app.connections.open(address);
    if (close instanceof Refusal) return refuseUpgrade(stream, close);
    stream.once('close', close);
    this.sockets.handleUpgrade(request, stream, head, (socket) =>
      this.accept(new SocketPeer(socket, stream, address, arrivalOf(request), this.app.backlog)),
    );
  }

  /** Lets running operations answer, and then tells clients to come back later. */
  async close(): Promise<void> {
    this.isClosing = true;
    clearInterval(this.pings);
    do {
      await Promise.allSettled(this.running);
      await new Promise(setImmediate);
    } while (this.running.size > 0);
    for (const peer of this.peers) peer.closeForShutdown();
  }

  private accept(peer: SocketPeer): void {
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
            if (!peer.isOpen || this.isClosing) return;
            if (data.length > MAX_REQUEST.bytes) return this.refuseTooBig(peer, data);
            handle(data.toString()).catch((error: unknown) => this.fail(peer, error));
          });
        },
      },
      peer,
    );
    socket.on('ping', () => peer.countUnread());
    socket.on('pong', () => (peer.unansweredPings = 0));
    // ws has already closed the socket with a code that names the fault.
    socket.on('error', ignore);
    socket.on('close', (code, reason) => {
      this.peers.delete(peer);
      void closed(code, reason.toString());
      peer.release();
    });
  }

  /** As on HTTP, a token that does not work makes a caller who is not signed in. */
  private async greet(peer: SocketPeer, authorization: unknown): Promise<void> {
    Object.assign(peer, await this.app.services.tokens.identify(authorization));
    if (peer.caller && peer.isOpen) peer.forget = this.sessions.add(peer, peer.caller);
  }

  private receive(
    peer: SocketPeer,
    id: string,
    payload: SubscribePayload,
  ): Prepared | Promise<Prepared> {
    const { clock, live } = this.app.services;
    const arrivedAt = clock.caughtUpTo();
    const prepare = (): Prepared | Promise<Prepared> => this.prepare(peer, id, payload, arrivedAt);
    const prepared = peer.checking ? peer.checking.then(prepare) : prepare();
    return prepared instanceof Promise ? live.arrivals.addRequest(arrivedAt, prepared) : prepared;
  }

  private prepare(
    peer: SocketPeer,
    id: string,
    payload: SubscribePayload,
    arrivedAt: number,
  ): Prepared | Promise<Prepared> {
    const contextValue = contextFor(this.app, peer, arrivedAt);
    const tooSoon = this.app.rates.countRequest(contextValue);
    if (tooSoon) return [asGraphQLError(tooSoon)];
    const operation = admit(payload, contextValue);
    if ('errors' in operation) return operation.errors;
    const args = argsFor(peer, id, payload, operation, contextValue);
    if (!peer.caller || !needsFreshCaller(operation.node)) return args;
    const checked = this.sessions.refresh(peer);
    void this.track(checked);
    return checked.then(() => ({
      ...args,
      contextValue: contextFor(this.app, peer, arrivedAt),
    }));
  }

  /** Gives a refusal in place of the stream, if the socket has no room for it. */
  private async addStream(
    peer: SocketPeer,
    payload: SubscribePayload,
    results: AsyncIterable<unknown>,
  ): Promise<ExecutionResult | undefined> {
    const stream = results[Symbol.asyncIterator]();
    // One that the client has only just ended may still be on the list.
    if (peer.streams.size >= MAX_SUBSCRIPTIONS) await new Promise(setImmediate);
    if (peer.streams.size < MAX_SUBSCRIPTIONS) return void peer.streams.set(payload, stream);
    await stream.return?.();
    return { errors: [asGraphQLError(tooManySubscriptions('socket'))] };
  }

  private refuseTooBig(peer: SocketPeer, data: Buffer): void {
    const id = operationIdIn(data);
    if (id === null || this.app.rates.countRequest(peer)) return peer.socket.close(TOO_BIG);
    const payload = this.format([asGraphQLError(limitExceeded(TOO_BIG_MESSAGE))]);
    peer.send(stringifyMessage<MessageType.Error>({ id, type: MessageType.Error, payload }));
  }

  private track<T>(result: Promise<T>): Promise<T> {
    const done = (): boolean => this.running.delete(result);
    this.running.add(result);
    result.then(done, done);
    return result;
  }

  private format(errors: readonly GraphQLError[]): GraphQLFormattedError[] {
    return errors.map((error) => formatError(error, this.app.services.log));
  }

  private fail(peer: SocketPeer, error: unknown): void {
    // graphql-ws throws at a message that only a server may send, and at a ping too deep to echo.
    if (error instanceof RangeError || String(error).includes('Unexpected message of type'))
      return peer.socket.close(CloseCode.BadRequest, 'Invalid message received');
    peer.closeForError(error, this.app.services.log);
  }

  private ping(): void {
    for (const peer of this.peers) {
      if (peer.unansweredPings++ < MAX_UNANSWERED_PINGS) peer.socket.ping();
      else peer.socket.terminate();
    }
  }
}
