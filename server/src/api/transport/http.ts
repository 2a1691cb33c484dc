import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApolloServer, type ApolloServerPlugin } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import {
  type ExecutionResult,
  type FormattedExecutionResult,
  GraphQLError,
  OperationTypeNode,
} from 'graphql';
import { type ErrorCode, Refusal } from '../../support/refusal.ts';
import { nextTurn } from '../../support/turns.ts';
import { type App, type Context, contextFor } from '../context.ts';
import { formatError, formatResult } from '../errors.ts';
import { addressOf } from '../limits/address.ts';
import { admit, type GraphQLRequest } from '../limits/admit.ts';
import { ownerOf } from '../limits/backlog.ts';
import type { Operation } from '../limits/documents.ts';
import { limitExceeded, MAX_REQUEST } from '../limits/limits.ts';
import type { Requester } from '../limits/rates.ts';
import { acceptsEvents, GRAPHQL_RESPONSE } from './accept.ts';
import { EVENT_STREAM, SOLE_OPERATION } from './event-peer.ts';
import type { EventTransport, Subscribed } from './events.ts';
import { BodyReader, requestInBody, requestInUrl } from './http-request.ts';
import { largeJson, sizeOf } from './large-json.ts';
import { arrivalOf } from './network.ts';
import { bodyFor, compressed, type ReplyBody } from './reply-body.ts';
import { sendChunks } from './send.ts';

/** A body counts as one request more for each of these. */
const CHARACTERS_PER_REQUEST = 32 * 1024;

const STATUS_BY_CODE: Partial<Record<ErrorCode, number>> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

interface HttpContext extends Context {
  readonly operation: Operation;
}

interface Reply {
  /** Left out where GraphQL's own outcome decides. */
  readonly status?: number;
  readonly result: FormattedExecutionResult;
  /** These two are set when an operation ran. */
  readonly context?: Context;
  readonly body?: ReplyBody;
}

function isRead({ method }: IncomingMessage): boolean {
  return method === 'GET' || method === 'HEAD';
}

/** Given a document, Apollo does not parse and validate the query a second time. */
const useAdmittedDocument: ApolloServerPlugin<HttpContext> = {
  requestDidStart(request) {
    Object.assign(request, { document: request.contextValue.operation.document });
    return Promise.resolve();
  },
};

/** Queries and mutations by GET and POST, which Apollo executes. It hands subscriptions on. */
export class HttpTransport {
  private readonly apollo: ApolloServer<HttpContext>;

  constructor(
    private readonly app: App,
    private readonly events: EventTransport,
  ) {
    this.apollo = new ApolloServer<HttpContext>({
      schema: app.schema,
      introspection: true,
      documentStore: null,
      stopOnTerminationSignals: false,
      persistedQueries: false,
      logger: app.services.log,
      formatError: (_formatted, error) => formatError(error, app.services.log),
      plugins: [
        useAdmittedDocument,
        ApolloServerPluginCacheControlDisabled(),
        ApolloServerPluginLandingPageDisabled(),
        ApolloServerPluginSchemaReportingDisabled(),
        ApolloServerPluginUsageReportingDisabled(),
      ],
    });
  }

  start(): Promise<void> {
    return this.apollo.start();
  }

  close(): Promise<void> {
    return this.apollo.stop();
  }

  /** Any origin may call: with bearer tokens and no cookies, another site can borrow nothing. */
  async handle(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('access-control-expose-headers', 'retry-after');
    if (request.method === 'OPTIONS') {
      response.writeHead(204, {
        'access-control-allow-methods': 'GET, POST',
        'access-control-allow-headers': 'authorization, *',
        'access-control-max-age': '86400',
      });
      return void response.end();
    }
    const address = addressOf(request, this.app.settings.trustProxy);
    const body = new BodyReader(request, address, this.app.backlog);
    let reply: Reply | null;
    try {
      reply = await this.answer(request, response, url, body);
    } catch (error) {
      if (request.errored) return void response.destroy();
      const result = this.refuse([error]);
      const code = result.errors?.[0]?.extensions?.code as ErrorCode;
      reply = { status: STATUS_BY_CODE[code] ?? 500, result };
      const waitMs = error instanceof Refusal && error.details.retryAfterMs;
      if (waitMs) response.setHeader('retry-after', Math.ceil(waitMs / 1000));
    } finally {
      body.release();
    }
    request.resume();
    if (reply) this.send(request, response, reply);
  }

  private send(request: IncomingMessage, response: ServerResponse, reply: Reply): void {
    if (reply.status === 405) response.setHeader('allow', isRead(request) ? 'POST' : 'GET, POST');
    const { chunks, mediaType, isCompressed } =
      reply.body ?? bodyFor(request, [Buffer.from(JSON.stringify(reply.result))], reply.status);
    if (isCompressed) response.setHeader('content-encoding', 'gzip');
    // Other clients expect 200 for any request that was well formed.
    const isStrict = mediaType === GRAPHQL_RESPONSE;
    const status = reply.status ?? (isStrict && reply.result.data === undefined ? 400 : 200);
    sendChunks(response, status, chunks, mediaType);
    if (reply.context) this.countUnread(request, response, reply.context, sizeOf(chunks));
  }

  /** Puts a reply that did not leave at once on the backlog, until its client has read it. */
  private countUnread(
    { socket }: IncomingMessage,
    response: ServerResponse,
    requester: Requester,
    bytes: number,
  ): void {
    if (response.writableLength === 0 || socket.destroyed) return;
    const { backlog } = this.app;
    const hold = { owner: ownerOf(requester), bytes: 0 };
    // A reply that waits behind another on its connection is not told when that closes.
    const release = (): void => {
      socket.off('close', release);
      backlog.release(hold);
    };
    socket.setMaxListeners(0).once('close', release);
    response.once('close', release);
    backlog.leaveUnread(hold, bytes, () => socket.destroy());
  }

  private async identify(request: IncomingMessage, address: string): Promise<Requester> {
    const { services, rates } = this.app;
    const requester = {
      ...(await services.tokens.identify(request.headers.authorization)),
      address,
    };
    const tooSoon = rates.countRequest(requester);
    if (tooSoon) throw tooSoon;
    return requester;
  }

  /** Null if the answer is a stream, which has begun. */
  private async answer(
    request: IncomingMessage,
    response: ServerResponse,
    url: URL,
    reader: BodyReader,
  ): Promise<Reply | null> {
    const isPost = request.method === 'POST';
    if (!isPost && !isRead(request)) return this.wrongMethod('Send a GET or a POST.');
    const { clock, live } = this.app.services;
    const identifying = this.identify(request, reader.address);
    // Its failure is thrown below, once the body has been read.
    identifying.catch(() => undefined);
    const body = isPost ? await reader.read(identifying) : '';
    const arrivedAt = clock.caughtUpTo();
    const requester = await live.arrivals.addRequest(arrivedAt, identifying);
    const context = contextFor(this.app, { ...requester, arrival: arrivalOf(request) }, arrivedAt);
    context.rates.countExtra(context, Math.floor(body.length / CHARACTERS_PER_REQUEST));

    // Moves get through between the parsing of a large body, its coercion and its use.
    context.meter.hasLargeInput = reader.isLarge;
    if (reader.isLarge) await nextTurn();
    const sent = isPost ? requestInBody(body, acceptsEvents(request)) : requestInUrl(url);
    const stream = async (subscriptions: () => Subscribed[]): Promise<null> => {
      // A stream keeps its request, so that is held to the size of a socket's message.
      if (reader.isLarge)
        throw limitExceeded(`A subscription may hold at most ${MAX_REQUEST.name}.`);
      await this.events.open(request, response, context, subscriptions());
      return null;
    };
    if (Array.isArray(sent)) return stream(() => this.events.admitList(sent, context, arrivedAt));
    const operation = admit(sent, context);
    if ('errors' in operation) return { result: this.refuse(operation.errors) };
    const kind = operation.node.operation;
    if (kind === OperationTypeNode.SUBSCRIPTION) {
      if (acceptsEvents(request))
        return stream(() => [{ id: SOLE_OPERATION, sent, operation, context }]);
      const message = `A subscription needs a WebSocket with graphql-ws, or the header Accept: ${EVENT_STREAM}.`;
      return { result: this.refuse([new GraphQLError(message)]) };
    }
    if (kind === OperationTypeNode.MUTATION && !isPost)
      return this.wrongMethod('A mutation needs a POST.');
    if (reader.isLarge) await nextTurn();
    return this.run(request, sent, { ...context, operation });
  }

  /** Runs an operation within the limits on replies. */
  private async run(
    request: IncomingMessage,
    sent: GraphQLRequest,
    context: HttpContext,
  ): Promise<Reply> {
    const { meter, services } = context;
    try {
      const outcome = await meter.run(() => this.execute(sent, context));
      const result = meter.isRefused
        ? formatResult(outcome as ExecutionResult, services.log)
        : outcome;
      meter.chargeRate();
      const json = meter.isLarge ? await largeJson(result) : [Buffer.from(JSON.stringify(result))];
      // Before the meter finishes, so that a large reply is on the backlog while it is compressed.
      const body = await compressed(request, bodyFor(request, json), meter.isLarge);
      return { result, context, body };
    } finally {
      meter.finish();
    }
  }

  private async execute(
    { query, operationName, variables }: GraphQLRequest,
    contextValue: HttpContext,
  ): Promise<FormattedExecutionResult> {
    const { body } = await this.apollo.executeOperation(
      { query, operationName: operationName || undefined, variables: variables ?? undefined },
      { contextValue },
    );
    if (body.kind !== 'single') throw new Error('No field of this schema can be deferred.');
    return body.singleResult;
  }

  private wrongMethod(message: string): Reply {
    return { status: 405, result: this.refuse([new GraphQLError(message)]) };
  }

  private refuse(errors: readonly unknown[]): FormattedExecutionResult {
    return { errors: errors.map((error) => formatError(error, this.app.services.log)) };
  }
}
