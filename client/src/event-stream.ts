import { connectionLost, type WireResult } from './errors.ts';
import type { StreamEvent } from './event-reader.ts';
import { EventRequest, type Outcome } from './event-request.ts';
import type { Operation } from './http.ts';
import type { Timing } from './options.ts';

/** A stream has no pong. Asking anew this often is how the server knows that the device is still there. */
const STREAM_SECONDS = 25;
const RENEW_MS = 20_000;
/** A browser's tabs share six connections to a host, so one that is hidden gives its own up often. */
const HIDDEN_SECONDS = 4;
/** Behind a proxy that holds a response back until it ends. */
const POLL_SECONDS = 1;
/** One stall may be the network's. After this many in a row it is a proxy's. */
const STALLS_TO_GIVE_UP = 2;

interface Subscription {
  operation(): Operation;
  take(result: WireResult): void;
  resolve(): void;
  reject(error: Error): void;
}

/**
 * All subscriptions on one stream of server-sent events, open while there are any. To change them it
 * opens another, and only then closes the first. It never retries a loss: its callers do.
 */
export class EventStream {
  /** Whether the last request failed before it had opened. */
  isUnreachable = false;
  private readonly subscriptions = new Set<Subscription>();
  private current: EventRequest | undefined;
  private opening: EventRequest | undefined;
  private renewal: ReturnType<typeof setTimeout> | undefined;
  private isRenewalDue = false;
  private isPolling = false;
  private stalls = 0;
  private readonly endpoint: string;
  private readonly timing: Timing;
  private readonly getToken: () => string | null;

  constructor(endpoint: string, timing: Timing, getToken: () => string | null) {
    this.endpoint = endpoint;
    this.timing = timing;
    this.getToken = getToken;
  }

  /** Gives each result to `take`, until the subscription ends or is aborted. A lost stream throws. */
  async run(
    operation: () => Operation,
    signal: AbortSignal,
    take: (result: WireResult) => void,
  ): Promise<void> {
    if (signal.aborted) return;
    let stop = (): void => undefined;
    await new Promise<void>((resolve, reject) => {
      const subscription = { operation, take, resolve, reject };
      stop = () => {
        if (this.subscriptions.delete(subscription)) this.renew();
        resolve();
      };
      signal.addEventListener('abort', stop);
      this.subscriptions.add(subscription);
      this.renew();
    }).finally(() => signal.removeEventListener('abort', stop));
  }

  /** Changes that are made together share one new request. */
  renew(): void {
    if (this.isRenewalDue) return;
    this.isRenewalDue = true;
    queueMicrotask(() => {
      this.isRenewalDue = false;
      // A poll that was cut short would lose what the proxy holds, and the next is about to start.
      const isMidPoll = this.isPolling && (this.opening ?? this.current) !== undefined;
      if (!isMidPoll || this.subscriptions.size === 0) this.open();
    });
  }

  drop(cause?: unknown): void {
    for (const subscription of this.takeAll()) subscription.reject(connectionLost(cause));
  }

  private takeAll(): Subscription[] {
    const subscriptions = [...this.subscriptions];
    this.subscriptions.clear();
    clearTimeout(this.renewal);
    this.opening?.cancel();
    this.current?.cancel();
    this.opening = this.current = undefined;
    return subscriptions;
  }

  private open(): void {
    const carried = [...this.subscriptions];
    if (carried.length === 0) return this.drop();
    const { timeoutMs } = this.timing;
    const isHidden = typeof document !== 'undefined' && document.hidden;
    const seconds = this.isPolling ? POLL_SECONDS : isHidden ? HIDDEN_SECONDS : STREAM_SECONDS;
    clearTimeout(this.renewal);
    this.opening?.cancel();
    const request: EventRequest = new EventRequest({
      endpoint: this.endpoint,
      token: this.getToken(),
      operations: carried.map((subscription) => subscription.operation()),
      seconds,
      openingMs: this.isPolling ? seconds * 1000 + timeoutMs : timeoutMs / 2,
      timeoutMs,
      onOpen: () => {
        this.current?.cancel();
        [this.current, this.opening] = [request, undefined];
        this.isUnreachable = false;
        if (seconds === STREAM_SECONDS) this.renewal = setTimeout(() => this.open(), RENEW_MS);
      },
      onEvent: (event) => this.deliver(carried, event),
    });
    this.opening = request;
    void request.outcome.then((outcome) => this.settle(request, carried, outcome));
  }

  private deliver(carried: readonly Subscription[], event: StreamEvent): void {
    const subscription = 'id' in event && carried[Number(event.id)];
    if (!subscription || !this.subscriptions.has(subscription)) return;
    if (event.type === 'next') {
      subscription.take(event.payload);
    } else if (event.type === 'complete') {
      this.subscriptions.delete(subscription);
      subscription.resolve();
    }
  }

  private settle(request: EventRequest, carried: readonly Subscription[], outcome: Outcome): void {
    if (request.hasHeardHeartbeat) this.stalls = 0;
    if (request === this.current) this.current = undefined;
    else if (request === this.opening) this.opening = undefined;
    else return;
    // Its successor is on the way.
    if (this.opening) return;

    const hasStalled = outcome.type === 'silent' && !this.isPolling;
    if (hasStalled) {
      this.stalls++;
      this.isPolling = true;
    } else if (request.wasAheadOfEnd && this.stalls < STALLS_TO_GIVE_UP) {
      this.isPolling = false;
    }
    const isSpent = !carried.some((subscription) => this.subscriptions.has(subscription));
    if (outcome.type === 'expired' || isSpent || (hasStalled && !request.hasOpened))
      return this.open();

    this.isUnreachable = !request.hasOpened;
    if (outcome.type !== 'refused')
      return this.drop('cause' in outcome ? outcome.cause : undefined);
    for (const subscription of this.takeAll()) {
      subscription.take(outcome.result);
      subscription.resolve();
    }
  }
}
