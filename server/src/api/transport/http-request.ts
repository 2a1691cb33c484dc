import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../support/refusal.ts';
import type { GraphQLRequest } from '../limits/admit.ts';
import { type Backlog, type Hold, ownerOf } from '../limits/backlog.ts';
import {
  limitExceeded,
  MAX_ACCOUNT_REQUEST,
  MAX_REQUEST,
  MAX_SUBSCRIPTIONS,
  type Size,
  tooManySubscriptions,
} from '../limits/limits.ts';
import type { Requester } from '../limits/rates.ts';
import { JsonValueCounter } from '../limits/variables.ts';
import { inUtf8 } from './body-text.ts';

/** `curl -d` calls its JSON a form, unless told otherwise. */
const JSON_TYPE = /^application\/(json|graphql\+json|x-www-form-urlencoded)\b/i;
const GZIP_START = Buffer.from([0x1f, 0x8b]);
/** Bounds the refusals of those past the limit, each of which gets an answer of its own. */
const MAX_LISTED = 10 * MAX_SUBSCRIPTIONS;

type JsonObject = Record<string, unknown>;

function badRequest(message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message);
}

function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw badRequest(`${what} must be JSON.`);
  }
}

function limitFor({ caller }: Requester): Size {
  return caller && !caller.isGuest ? MAX_ACCOUNT_REQUEST : MAX_REQUEST;
}

function checkSize(bytes: number, limit: Size): void {
  if (bytes > limit.bytes) throw limitExceeded(`A request may hold at most ${limit.name}.`);
}

/** Reads the body of a POST. It is on the backlog while it is unfinished, and a large one until `release`. */
export class BodyReader {
  private readonly chunks: Buffer[] = [];
  private readonly values = new JsonValueCounter();
  private countedChunks = 0;
  private hold: Hold | null = null;
  /** Until the body is large. Its sender may not be known yet, so it counts for the address. */
  private readonly start: Hold;

  constructor(
    private readonly request: IncomingMessage,
    readonly address: string,
    private readonly backlog: Backlog,
  ) {
    this.start = { owner: address, bytes: 0 };
  }

  get isLarge(): boolean {
    return this.hold !== null;
  }

  /** Only a large body waits to learn who sent it, so a move's arrival does not wait for its token. */
  async read(identifying: Promise<Requester>): Promise<string> {
    const { request, chunks } = this;
    const contentType = request.headers['content-type'] ?? '';
    if (!JSON_TYPE.test(contentType))
      throw badRequest('A POST needs the header Content-Type: application/json.');
    const declared = Number(request.headers['content-length'] ?? 0);
    if (declared > MAX_REQUEST.bytes) checkSize(declared, limitFor(await identifying));
    let bytes = 0;
    for await (const chunk of request.iterator({
      destroyOnReturn: false,
    }) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > MAX_REQUEST.bytes) this.admitLarge(await identifying, bytes);
      else if (!request.complete) this.backlog.leaveUnread(this.start, bytes, this.disconnect);
    }
    this.backlog.release(this.start);
    if (this.hold) this.backlog.stopWaiting(this.hold);
    const sent = Buffer.concat(chunks.splice(0));
    if (sent.subarray(0, GZIP_START.length).equals(GZIP_START))
      throw badRequest('The body of the request must not be compressed.');
    const body = inUtf8(sent, contentType);
    // Values can be counted only in UTF-8.
    if (this.hold && body !== sent) new JsonValueCounter().add(body);
    return body.toString().replace(/^\uFEFF/, '');
  }

  release(): void {
    this.backlog.release(this.start);
    if (this.hold) this.backlog.release(this.hold);
  }

  private readonly disconnect = (): void => void this.request.destroy(new Error('Too slow.'));

  private admitLarge(requester: Requester, bytes: number): void {
    checkSize(bytes, limitFor(requester));
    for (const chunk of this.chunks.slice(this.countedChunks)) this.values.add(chunk);
    this.countedChunks = this.chunks.length;
    this.backlog.release(this.start);
    this.hold ??= { owner: ownerOf(requester), bytes: 0 };
    this.backlog.waitForClient(this.hold, this.disconnect);
    const refusal = this.backlog.grow(this.hold, bytes);
    if (refusal) throw refusal;
  }
}

function checked({ query, operationName, variables, extensions }: JsonObject): GraphQLRequest {
  if (typeof query !== 'string') throw badRequest('The request needs a query, as a string.');
  if (operationName != null && typeof operationName !== 'string')
    throw badRequest('operationName must be a string.');
  if (variables != null && !isObject(variables)) throw badRequest('variables must be an object.');
  if (extensions != null && !isObject(extensions))
    throw badRequest('extensions must be an object.');
  return { query, operationName, variables };
}

/** An item with no query has that of the item before it. */
function checkedList(list: readonly unknown[]): GraphQLRequest[] {
  if (list.length > MAX_LISTED) throw tooManySubscriptions('stream');
  let query: unknown;
  return list.map((item) => {
    if (!isObject(item)) throw badRequest('Each subscription of a list must be a JSON object.');
    query = item.query ?? query;
    return checked({ ...item, query });
  });
}

export function requestInBody(body: string, mayBeList: boolean): GraphQLRequest | GraphQLRequest[] {
  const parameters = parseJson(body, 'The body of the request');
  if (mayBeList && Array.isArray(parameters) && parameters.length > 0)
    return checkedList(parameters);
  if (!isObject(parameters))
    throw badRequest('The body of the request must be one JSON object. Batches are not taken.');
  return checked(parameters);
}

export function requestInUrl({ searchParams }: URL): GraphQLRequest {
  const json = (name: string): unknown => parseJson(searchParams.get(name) || 'null', name);
  return checked({
    query: searchParams.get('query'),
    operationName: searchParams.get('operationName'),
    variables: json('variables'),
    extensions: json('extensions'),
  });
}
