import type { Caller } from '../accounts/caller.ts';
import type { Services } from '../services.ts';
import type { Settings } from '../settings.ts';

/** What all requests to one server share. */
export interface App {
  readonly services: Services;
  readonly settings: Settings;
  /** The address that other devices can reach, if one is known. */
  readonly publicUrl: string | null;
}

/** The same on both transports. */
export interface Context extends App {
  readonly caller: Caller | null;
}

/** What a subscription's `subscribe` function is given. */
export interface Subscribing<Args = object> {
  readonly context: Context;
  readonly args: Args;
}
