import { type Client, createClient } from 'graphql-ws/client';
import { connectionLost, type WireError, type WireResult } from './errors.ts';
import type { Operation } from './http.ts';
import type { Timing } from './options.ts';
import { loadWebSocket } from './web-socket.ts';

const PING = JSON.stringify({ type: 'ping' });

type Timer = ReturnType<typeof setTimeout>;

/** One socket at a time, open while something runs on it. It never retries: its callers do. */
export class Socket {
  /** Whether the last socket failed before the server had greeted it. */
  isUnreachable = false;
  private isOpening = false;
  private loading: Promise<Client> | undefined;
  private client: Client | undefined;
  private open: WebSocket | undefined;
  private heartbeat: Timer | undefined;
  private silenceTimer: Timer | undefined;
  private readonly url: string;
  private readonly timing: Timing;
  private readonly getToken: () => string | null;
  private readonly openingMs: number;

  constructor(
    endpoint: string,
    timing: Timing,
    getToken: () => string | null,
    openingMs = timing.timeoutMs,
  ) {
    this.url = endpoint.replace(/^http/, 'ws');
    this.timing = timing;
    this.getToken = getToken;
    this.openingMs = openingMs;
  }

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** Gives each result to `take`, until the operation ends or is aborted. A lost socket throws. */
  async run(
    operation: Operation,
    signal: AbortSignal,
    take: (result: WireResult) => void,
  ): Promise<void> {
    const client = await (this.loading ??= this.createClient());
    if (signal.aborted) return;
    let stop = (): void => undefined;
    await new Promise<void>((resolve, reject) => {
      const unsubscribe = client.subscribe(operation, {
        next: (result) => take(result),
        complete: resolve,
        error(error) {
          if (!Array.isArray(error)) return reject(connectionLost(error));
          take({ errors: error as WireError[] });
          resolve();
        },
      });
      stop = () => {
        unsubscribe();
        resolve();
      };
      signal.addEventListener('abort', stop);
    }).finally(() => signal.removeEventListener('abort', stop));
  }

  /** A socket can look open long after its network has gone, so it is dropped unless it answers. */
  probe(): void {
    if (!this.open) return;
    // It may be closing, as its last operation has ended. A browser logs an error for a send then.
    if (this.open.readyState === this.open.OPEN) this.open.send(PING);
    this.dropUnlessHeard(this.timing.timeoutMs);
  }

  drop(): void {
    this.isOpening = false;
    this.client?.terminate();
  }

  private dropUnlessHeard(ms: number): void {
    this.silenceTimer ??= setTimeout(() => this.client?.terminate(), ms);
  }

  private clearSilenceTimer(): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = undefined;
  }

  private async createClient(): Promise<Client> {
    const forget = (): void => {
      this.isUnreachable ||= this.isOpening;
      this.isOpening = false;
      this.open = undefined;
      clearInterval(this.heartbeat);
      this.clearSilenceTimer();
    };
    this.client = createClient({
      url: this.url,
      webSocketImpl: await loadWebSocket(),
      // Its own retries would send a subscription again from where it first began.
      retryAttempts: 0,
      connectionParams: () => {
        const token = this.getToken();
        return token === null ? {} : { authorization: `Bearer ${token}` };
      },
      on: {
        connecting: () => {
          this.isOpening = true;
          this.isUnreachable = false;
          this.dropUnlessHeard(this.openingMs);
        },
        connected: (socket) => {
          this.isOpening = false;
          this.open = socket as WebSocket;
          this.heartbeat = setInterval(() => this.probe(), this.timing.heartbeatMs);
        },
        message: () => this.clearSilenceTimer(),
        closed: forget,
        error: forget,
      },
    });
    return this.client;
  }
}
