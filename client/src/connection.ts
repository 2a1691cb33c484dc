import { closed, connectionLost, RecallNightError, refusalIn, type WireResult } from './errors.ts';
import { type Operation, post } from './http.ts';
import { type ClientOptions, endpointOf, type Timing, timingOf } from './options.ts';
import { Backoff, Waits } from './retry.ts';
import { ServerClock } from './server-clock.ts';
import { Transports } from './transports.ts';

/** `idle` has nothing to follow. `reconnecting` has lost something that it was following. */
export type ConnectionState = 'idle' | 'connected' | 'reconnecting' | 'closed';

export interface Sending {
  /** Whether sending it twice does no more than sending it once. */
  readonly isRepeatable: boolean;
  readonly prefersSocket?: boolean;
  readonly timeoutMs?: number;
}

export interface Following {
  /** Called for each connection, so that it can go on from where the last one stopped. */
  operation(): Operation;
  take(data: unknown): void;
  /** Whether the server sends a result as soon as it starts. Only those count towards `state`. */
  readonly answersAtOnce: boolean;
  readonly signal: AbortSignal;
}

/** Requests and subscriptions that outlast a bad network. */
export class Connection {
  readonly clock = new ServerClock();
  readonly stateListeners = new Set<(state: ConnectionState) => void>();
  state: ConnectionState = 'idle';
  token: string | null;
  private readonly endpoint: string;
  private readonly timing: Timing;
  private readonly transports: Transports;
  private readonly waits = new Waits();
  private readonly running = new Set<AbortController>();
  private readonly isLive = new Map<Following, boolean>();
  private readonly lifetime = new AbortController();

  constructor(options: ClientOptions) {
    this.token = options.token ?? null;
    this.endpoint = endpointOf(options);
    this.timing = timingOf(options);
    this.transports = new Transports(
      this.endpoint,
      this.timing,
      () => this.token,
      options.transport,
    );
    if (typeof document !== 'undefined') this.listenToBrowser();
  }

  /** A socket or stream keeps the identity that it began with, so a new token needs a new one. */
  setToken(token: string | null): void {
    this.token = token;
    this.transports.drop();
  }

  send(operation: Operation, sending: Sending): Promise<unknown> {
    return this.untilClosed(async ({ signal }) => {
      const backoff = new Backoff(this.timing);
      for (
        let onSocket = sending.prefersSocket && this.transports.socket.isOpen;
        ;
        onSocket = false
      ) {
        try {
          return await this.sendOnce(operation, onSocket === true, sending.timeoutMs);
        } catch (error) {
          if (signal.aborted) throw closed();
          if (!(error instanceof RecallNightError) || !error.isTemporary) throw error;
          const nothingRan = error.code === 'RATE_LIMITED' && !error.path;
          const delayMs = backoff.delayAfter(error);
          if (!(sending.isRepeatable || nothingRan) || !backoff.hasTimeFor(delayMs)) throw error;
          await this.waits.wait(delayMs, signal, error.code === 'CONNECTION_LOST');
        }
      }
    });
  }

  /** Ends with the subscription. Once it has been heard from, it never stops reconnecting. */
  follow(following: Following): Promise<void> {
    return this.untilClosed(async (controller) => {
      const { signal } = controller;
      following.signal.addEventListener('abort', () => controller.abort());
      let backoff = new Backoff(this.timing);
      let isEstablished = !following.answersAtOnce;
      while (!signal.aborted) {
        let isFirst = true;
        const error = await this.followOnce(
          () => following.operation(),
          signal,
          (data) => {
            if (isFirst) backoff = new Backoff(this.timing);
            isEstablished = true;
            following.take(data);
            if (isFirst && following.answersAtOnce) this.noteState(following, true);
            isFirst = false;
          },
        );
        if (!error || signal.aborted) return;
        const delayMs = backoff.delayAfter(error);
        if (!error.isTemporary || !(isEstablished || backoff.hasTimeFor(delayMs))) throw error;
        if (following.answersAtOnce) this.noteState(following, false);
        await this.waits.wait(delayMs, signal, error.code === 'CONNECTION_LOST');
      }
    }).finally(() => this.noteState(following, null));
  }

  close(): void {
    this.lifetime.abort();
    for (const controller of this.running) controller.abort();
    this.transports.drop();
    this.announce('closed');
  }

  private async untilClosed<T>(task: (controller: AbortController) => Promise<T>): Promise<T> {
    if (this.state === 'closed') throw closed();
    const controller = new AbortController();
    this.running.add(controller);
    return task(controller).finally(() => this.running.delete(controller));
  }

  private sendOnce(
    operation: Operation,
    onSocket: boolean,
    timeoutMs = this.timing.timeoutMs,
  ): Promise<unknown> {
    return this.untilClosed(async (controller) => {
      const { signal } = controller;
      const timer = setTimeout(() => controller.abort(), timeoutMs);
      let result: WireResult | undefined;
      try {
        if (onSocket)
          await this.transports.socket.run(operation, signal, (each) => (result = each));
        else result = await post(this.endpoint, this.token, operation, signal);
      } finally {
        clearTimeout(timer);
      }
      if (!result) throw connectionLost();
      const refusal = refusalIn(result);
      if (refusal) throw refusal;
      return result.data;
    });
  }

  /** Returns what broke it off, or null if it came to its end. */
  private async followOnce(
    operation: () => Operation,
    signal: AbortSignal,
    take: (data: unknown) => void,
  ): Promise<RecallNightError | null> {
    const attempt = new AbortController();
    const stop = (): void => attempt.abort();
    signal.addEventListener('abort', stop);
    let refusal: RecallNightError | null = null;
    try {
      await this.transports.follow(operation, attempt.signal, (result) => {
        refusal ??= refusalIn(result);
        if (refusal) stop();
        else take(result.data);
      });
      return refusal;
    } catch (error) {
      if (error instanceof RecallNightError) return error;
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  }

  private noteState(following: Following, isLive: boolean | null): void {
    if (isLive === null) this.isLive.delete(following);
    else this.isLive.set(following, isLive);
    const all = [...this.isLive.values()];
    this.announce(all.length === 0 ? 'idle' : all.every(Boolean) ? 'connected' : 'reconnecting');
  }

  private announce(state: ConnectionState): void {
    if (this.state === state || this.state === 'closed') return;
    this.state = state;
    for (const listener of this.stateListeners) listener(state);
  }

  /** A phone that is unlocked, or finds its network again, should not sit out a wait. */
  private listenToBrowser(): void {
    const { signal } = this.lifetime;
    const wake = (): void => {
      this.waits.endEarly();
      this.transports.probe();
    };
    document.addEventListener('visibilitychange', wake, { signal });
    window.addEventListener('online', wake, { signal });
    window.addEventListener('offline', () => this.transports.drop(), { signal });
  }
}
