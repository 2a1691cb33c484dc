import type { IncomingMessage } from 'node:http';
import { Refusal } from '../../support/refusal.ts';
import type { GraphQLRequest } from '../limits/admit.ts';
import { limitExceeded, type Size } from '../limits/limits.ts';

/** `curl -d` calls its JSON a form, unless told otherwise. */
const JSON_TYPE = /^application\/(json|graphql\+json|x-www-form-urlencoded)\b/i;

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

export async function readBody(request: IncomingMessage, limit: Size): Promise<string> {
  if (!JSON_TYPE.test(request.headers['content-type'] ?? ''))
    throw badRequest('A POST needs the header Content-Type: application/json.');
  const checkSize = (bytes: number): void => {
    if (bytes > limit.bytes) throw limitExceeded(`A request may hold at most ${limit.name}.`);
  };
  checkSize(Number(request.headers['content-length'] ?? 0));
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    checkSize((bytes += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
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

export function requestInBody(body: string): GraphQLRequest {
  const parameters = parseJson(body, 'The body of the request');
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
