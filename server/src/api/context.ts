import type { GraphQLSchema } from 'graphql';
import type { Identity } from '../accounts/caller.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';
import type { Backlog } from './limits/backlog.ts';
import type { OpenConnections } from './limits/open-connections.ts';
import type { Rates, Requester } from './limits/rates.ts';
import { ReplyMeter } from './limits/reply-meter.ts';
import type { NetworkAddress } from './transport/listen.ts';
import type { Arrival } from './transport/network.ts';

/** What all requests to one server share. */
export interface App {
  readonly schema: GraphQLSchema;
  readonly services: Services;
  readonly settings: Settings;
  readonly rates: Rates;
  /** This machine's own, the likeliest to reach other devices first. */
  readonly networkAddresses: readonly NetworkAddress[];
  readonly backlog: Backlog;
  readonly connections: OpenConnections;
}

/** The same on every transport. */
export interface Context extends App, Identity {
  /** Where the request came from, as the rate limits count it. */
  readonly address: string;
  readonly arrival: Arrival;
  readonly meter: ReplyMeter;
}

/** `arrivedAt` is the clock's `caughtUpTo` when the last byte of the request was read. */
export function contextFor(
  app: App,
  requester: Requester & { arrival: Arrival },
  arrivedAt: number,
): Context {
  const { caller, isSuspended, address, arrival } = requester;
  const meter = new ReplyMeter(app, requester);
  // In this order: V8 gives an object that starts with a spread a shape of its own, which is slow.
  return {
    caller: caller && { arrivedAt, ...caller },
    isSuspended,
    address,
    arrival,
    meter,
    ...app,
  };
}

/** What a subscription's `subscribe` function is given. */
export interface Subscribing<Args = object> {
  readonly context: Context;
  readonly args: Args;
}
