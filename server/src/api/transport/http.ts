import type { IncomingMessage, ServerResponse } from 'node:http';
import { ApolloServer, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { type ErrorCode, Refusal } from '../../rules/refusal.ts';
import type { App, Context } from '../context.ts';
import { formatError } from '../errors.ts';
import { schema } from '../schema.ts';
import { sendJson } from './send.ts';

const KB = 1024;
const MAX_BODY = { bytes: 256 * KB, name: '256 KB' };
const MAX_ACCOUNT_BODY = { bytes: 8 * KB * KB, name: '8 MB' };

const STATUS_BY_CODE: Partial<Record<ErrorCode, number>> = {
  BAD_USER_INPUT: 400,
  LIMIT_EXCEEDED: 413,
  UNAVAILABLE: 503,
};

async function readBody(request: IncomingMessage, limit: typeof MAX_BODY): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > limit.bytes)
      throw new Refusal('LIMIT_EXCEEDED', `A request may hold at most ${limit.name}.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal('BAD_USER_INPUT', 'The body of the request is not JSON.');
  }
}

/** Queries and mutations by GET and POST, which Apollo executes. */
export class HttpTransport {
  private readonly apollo: ApolloServer<Context>;

  constructor(private readonly app: App) {
    this.apollo = new ApolloServer<Context>({
      schema,
      introspection: true,
      // With bearer tokens and no cookies it protects nothing, and it would refuse urql's GETs.
      csrfPrevention: false,
      stopOnTerminationSignals: false,
      persistedQueries: false,
      logger: app.services.log,
      formatError: (_formatted, error) => formatError(error, app.services.log),
      plugins: [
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

  async handle(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    response.setHeader('access-control-allow-origin', '*');
    response.setHeader('cache-control', 'no-store');
    if (request.method === 'OPTIONS') {
      response.writeHead(204, {
        'access-control-allow-methods': 'GET, POST',
        'access-control-allow-headers': 'authorization, *',
        'access-control-max-age': '86400',
      });
      return void response.end();
    }
    try {
      await this.execute(request, response, url);
    } catch (error) {
      request.resume();
      const formatted = formatError(error, this.app.services.log);
      sendJson(response, STATUS_BY_CODE[formatted.extensions?.code as ErrorCode] ?? 500, {
        errors: [formatted],
      });
    }
  }

  private async execute(
    request: IncomingMessage,
    response: ServerResponse,
    url: URL,
  ): Promise<void> {
    const caller = await this.app.services.tokens.authenticate(request.headers.authorization);
    const { method = 'GET' } = request;
    const limit = caller && !caller.isGuest ? MAX_ACCOUNT_BODY : MAX_BODY;
    const body = method === 'POST' ? parseJson(await readBody(request, limit)) : undefined;
    const headers = new HeaderMap();
    for (const [name, value] of Object.entries(request.headers)) headers.set(name, String(value));

    const result = await this.apollo.executeHTTPGraphQLRequest({
      httpGraphQLRequest: { method, headers, body, search: url.search },
      context: () => Promise.resolve({ ...this.app, caller }),
    });
    response.writeHead(result.status ?? 200, Object.fromEntries(result.headers));
    response.end(result.body.kind === 'complete' ? result.body.string : undefined);
  }
}
