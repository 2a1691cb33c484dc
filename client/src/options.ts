export interface Timing {
  /** How long to go on retrying a request, or a subscription's first connection. 30 s. */
  readonly retryForMs: number;
  /** The first wait before a retry. It doubles each time, up to 16 times this. 250 ms. */
  readonly retryDelayMs: number;
  /** How long to wait for an answer, a connection or a pong. 8 s. */
  readonly timeoutMs: number;
  /** How often to ping an open socket. 5 s. */
  readonly heartbeatMs: number;
}

/** What carries subscriptions. `auto` is a WebSocket, and server-sent events where that is blocked. */
export type Transport = 'auto' | 'socket' | 'events';

export interface ClientOptions extends Partial<Timing> {
  /** The server's address, with or without `/graphql`. */
  readonly url: string;
  /** From an earlier sign-in, or an API key. */
  readonly token?: string | null;
  /** `auto` by default. */
  readonly transport?: Transport;
}

export interface MoveOptions {
  /** Your own retry key, to make a move safe across a restart of your program. */
  readonly key?: string;
  /** The step to send in place of the one last seen, or null to send none. */
  readonly step?: number | null;
  /** For a move sent because time is running out: it is stale unless this is still the deadline. */
  readonly deadline?: string;
}

export function timingOf(options: ClientOptions): Timing {
  const { retryForMs = 30_000, retryDelayMs = 250, timeoutMs = 8000, heartbeatMs = 5000 } = options;
  return { retryForMs, retryDelayMs, timeoutMs, heartbeatMs };
}

export function endpointOf({ url }: ClientOptions): string {
  if (!/^https?:\/\/./.test(url)) {
    throw new TypeError(`url must start with http:// or https://, and "${url}" does not.`);
  }
  return `${url.replace(/(\/graphql)?\/*$/, '')}/graphql`;
}
