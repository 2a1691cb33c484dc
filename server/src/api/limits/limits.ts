import { Refusal } from '../../support/refusal.ts';

export interface Size {
  readonly bytes: number;
  readonly name: string;
}

const KB = 1024;

export const MAX_REQUEST: Size = { bytes: 256 * KB, name: '256 KB' };
export const MAX_ACCOUNT_REQUEST: Size = { bytes: 8 * KB * KB, name: '8 MB' };
export const MAX_UNREAD: Size = { bytes: KB * KB, name: '1 MB' };
/** It has room for the export of a deck whose prompts are all as long as they can be. */
export const MAX_REPLY: Size = { bytes: 32 * KB * KB, name: '32 MB' };
export const MAX_CALLER_BACKLOG: Size = { bytes: 48 * KB * KB, name: '48 MB' };
export const MAX_SERVER_BACKLOG: Size = { bytes: 96 * KB * KB, name: '96 MB' };
export const MAX_VALUES = 300_000;
export const MAX_CARDS_READ = 30_000;

/** The largest edit of a deck has 30,000. */
export const MAX_VARIABLE_VALUES = 40_000;
export const MAX_VARIABLE_LIST = 10_000;
export const MAX_VARIABLE_DEPTH = 20;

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

/** For one address. A hundred guests behind one router may each have several tabs open. */
export const MAX_CONNECTIONS = 1000;
export const MAX_SUBSCRIPTIONS = 100;
export const HELLO_MS = 10_000;
/** Often, so that a dead phone is found soon, though each ping has 20 s to be answered. */
export const PING_MS = 5000;
export const MAX_UNANSWERED_PINGS = 4;

export function limitExceeded(message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message);
}

export function tooManySubscriptions(connection: 'socket' | 'stream'): Refusal {
  return limitExceeded(`A ${connection} may have at most ${MAX_SUBSCRIPTIONS} subscriptions.`);
}

export function withCommas(count: number): string {
  return count.toLocaleString('en-US');
}
