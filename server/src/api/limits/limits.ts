import { Refusal } from '../../support/refusal.ts';

export interface Size {
  readonly bytes: number;
  readonly name: string;
}

const KB = 1024;

export const MAX_REQUEST: Size = { bytes: 256 * KB, name: '256 KB' };
export const MAX_ACCOUNT_REQUEST: Size = { bytes: 8 * KB * KB, name: '8 MB' };
export const MAX_UNREAD: Size = { bytes: KB * KB, name: '1 MB' };

export const MAX_TOKENS = 5000;
export const MAX_DEPTH = 12;
/** The standard introspection query is 15 deep, and some tools go a little further. */
export const MAX_INTROSPECTION_DEPTH = 20;
export const MAX_ALIASES = 30;
/** An alias is written out again for every item of a list. */
export const MAX_ALIAS_LENGTH = 100;
export const MAX_SELECTIONS = 5000;
export const MAX_REPEAT_PAIRS = 25_000;
export const MAX_COST = 100_000;

export const MAX_SUBSCRIPTIONS = 100;
export const HELLO_MS = 10_000;
/** Often, so that a dead phone is found soon, though each ping has 20 s to be answered. */
export const PING_MS = 5000;
export const MAX_UNANSWERED_PINGS = 4;

export function limitExceeded(message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message);
}

export function withCommas(count: number): string {
  return count.toLocaleString('en-US');
}
