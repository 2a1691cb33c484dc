import type { IncomingMessage } from 'node:http';
import { EVENT_STREAM } from './event-peer.ts';

export const GRAPHQL_RESPONSE = 'application/graphql-response+json';

/** What an `Accept` or `Accept-Encoding` header names, apart from what it refuses with q=0. */
function acceptedIn(header: string | undefined): string[] {
  return (header ?? '')
    .toLowerCase()
    .split(',')
    .filter((item) => !/;\s*q=0(\.0*)?\s*$/.test(item))
    .map((item) => item.replace(/;.*/, '').trim());
}

export function encodingsFor({ headers }: IncomingMessage): string[] {
  return acceptedIn(headers['accept-encoding']?.toString());
}

export function acceptsEvents({ headers }: IncomingMessage): boolean {
  return acceptedIn(headers.accept).includes(EVENT_STREAM);
}

/** For a single result. It goes as an event only to a client that names no JSON, as urql names both. */
export function mediaTypeFor({ headers }: IncomingMessage, mayBeEvent: boolean): string {
  const accepted = acceptedIn(headers.accept);
  if (accepted.includes(GRAPHQL_RESPONSE)) return GRAPHQL_RESPONSE;
  const isEvent =
    mayBeEvent &&
    accepted.includes(EVENT_STREAM) &&
    !accepted.some((type) => type.endsWith('json'));
  return isEvent ? EVENT_STREAM : 'application/json';
}
