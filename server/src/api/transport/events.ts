import type { IncomingMessage, ServerResponse } from 'node:http';
import { type ExecutionResult, GraphQLError, OperationTypeNode } from 'graphql';
import { Refusal } from '../../support/refusal.ts';
import { nextTurn } from '../../support/turns.ts';
import { type App, type Context, contextFor } from '../context.ts';
import { asGraphQLError, formatResult } from '../errors.ts';
import { admit, type GraphQLRequest } from '../limits/admit.ts';
import type { Operation, Refused } from '../limits/documents.ts';
import {
  MAX_SUBSCRIPTIONS,
  MAX_UNANSWERED_PINGS,
  PING_MS,
  tooManySubscriptions,
} from '../limits/limits.ts';
import { EVENT_STREAM, EventPeer } from './event-peer.ts';
import { argsFor, follow } from './replies.ts';
import type { Sessions } from './sessions.ts';
import { SilenceWatch } from './silence-watch.ts';

const HEADERS = {
  'content-type': `${EVENT_STREAM}; charset=utf-8`,
  // A proxy that compressed or buffered the stream would hold its events back.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

/** The longest that a silent socket lasts. A stream that ends by then needs no watching. */
const SILENCE_MS = (MAX_UNANSWERED_PINGS + 1) * PING_MS;

/** One subscription of a stream, with the outcome of its admission. */
export interface Subscribed {
  readonly id: string;
  readonly sent: GraphQLRequest;
  readonly operation: Operation | Refused;
  readonly context: Context;
}

type Source = AsyncIterable<ExecutionResult> | ExecutionResult;

/** The time that a client gives in `Prefer: wait=SECONDS`, as RFC 7240 has it. */
function lifetimeOf({ headers }: IncomingMessage): number | null {
  const seconds = /(?:^|,)\s*wait\s*=\s*(\d{1,6})\b/i.exec(String(headers.prefer))?.[1];
  return seconds === undefined ? null : Number(seconds) * 1000;
}

/** Subscriptions by server-sent events, under the same identity, limits and endings as on a socket. */
export class EventTransport {
  private readonly peers = new Set<EventPeer>();
  private readonly silence = new SilenceWatch();
  private readonly heartbeats = setInterval(() => this.sendHeartbeats(), PING_MS);

  constructor(
    private readonly app: App,
    private readonly sessions: Sessions,
  ) {}

  get size(): number {
    return this.peers.size;
  }

  /**
   * Admits subscriptions that share a stream, since a browser has only six connections to a host.
   * Each counts as a request, and is refused by itself.
   */
  admitList(list: readonly GraphQLRequest[], shared: Context, arrivedAt: number): Subscribed[] {
    return list.map((sent, index) => {
      const context = contextFor(this.app, shared, arrivedAt);
      return { id: String(index), sent, context, operation: this.admitOne(sent, index, context) };
    });
  }

  /** Resolves once the stream runs. It throws a refusal if the stream may not open. */
  async open(
    request: IncomingMessage,
    response: ServerResponse,
    { caller, address, arrival }: Context,
    subscriptions: readonly Subscribed[],
  ): Promise<void> {
    if (request.socket.destroyed) return;
    if (request.method === 'HEAD') return void response.writeHead(200, HEADERS).end();
    if (!response.socket)
      throw new Refusal('BAD_USER_INPUT', 'A stream cannot be pipelined behind another request.');
    const uncount = this.app.connections.open(address);
    if (uncount instanceof Refusal) throw uncount;

    const peer = new EventPeer(response, request.socket, address, arrival, this.app.backlog);
    peer.caller = caller;
    if (caller) peer.forget = this.sessions.add(peer, caller);
    this.peers.add(peer);
    const lifetime = lifetimeOf(request);
    if ((lifetime ?? Infinity) > SILENCE_MS)
      response.once('close', this.silence.add(request.socket));
    response.writeHead(200, HEADERS).once('close', () => {
      this.peers.delete(peer);
      peer.release();
      uncount();
    });

    const fail = (error: unknown): void => peer.closeForError(error, this.app.services.log);
    await this.start(peer, subscriptions, fail).catch(fail);
    if (lifetime !== null && peer.isOpen) peer.expireAfter(lifetime);
  }

  /** Tells clients to come back later. */
  async close(): Promise<void> {
    clearInterval(this.heartbeats);
    for (const peer of this.peers) peer.closeForShutdown();
    await nextTurn();
  }

  private admitOne(sent: GraphQLRequest, index: number, context: Context): Operation | Refused {
    const refusal =
      index >= MAX_SUBSCRIPTIONS
        ? tooManySubscriptions('stream')
        : index > 0 && this.app.rates.countRequest(context);
    if (refusal) return { errors: [asGraphQLError(refusal)] };
    const operation = admit(sent, context);
    if ('errors' in operation || operation.node.operation === OperationTypeNode.SUBSCRIPTION)
      return operation;
    return { errors: [new GraphQLError('Only subscriptions can share a stream.')] };
  }

  private async start(
    peer: EventPeer,
    subscriptions: readonly Subscribed[],
    fail: (error: unknown) => void,
  ): Promise<void> {
    const opened = await Promise.all(
      subscriptions.map(async (each) => ({ ...each, source: await this.subscribe(peer, each) })),
    );
    peer.hasStarted = true;
    // The first bytes tell a client that it will miss nothing from here on.
    peer.sendHeartbeat();
    Promise.all(opened.map((each) => this.forward(peer, each, each.source))).then(
      () => peer.finish(),
      fail,
    );
  }

  private async subscribe(peer: EventPeer, subscribed: Subscribed): Promise<Source> {
    const { id, sent, operation, context } = subscribed;
    if ('errors' in operation) return operation;
    const source = await follow(argsFor(peer, id, sent, operation, context));
    if (Symbol.asyncIterator in source) {
      const stream = source[Symbol.asyncIterator]();
      if (peer.isOpen) peer.streams.set(sent, stream);
      else await stream.return?.();
    }
    return source;
  }

  private async forward(peer: EventPeer, { id, sent }: Subscribed, source: Source): Promise<void> {
    for await (const result of Symbol.asyncIterator in source ? source : [source])
      peer.sendResult(id, formatResult(result, this.app.services.log));
    peer.streams.delete(sent);
    peer.sendComplete(id);
  }

  private sendHeartbeats(): void {
    void this.silence.check();
    for (const peer of this.peers) if (peer.hasStarted) peer.sendHeartbeat();
  }
}
