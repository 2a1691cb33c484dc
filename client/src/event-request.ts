import type { WireResult } from './errors.ts';
import { EventReader, type StreamEvent } from './event-reader.ts';
import { type Operation, parseResult, postRequest } from './http.ts';

/** The server sends a heartbeat this often. */
const HEARTBEAT_MS = 5000;
const HEARTBEAT = ':\n\n';
const WAIT_IS_OVER = 1000;
/** Those of a request that is too big, too soon, or finds the database away. */
const REFUSING_STATUSES = [413, 429, 503];

export interface EventRequestOptions {
  readonly endpoint: string;
  readonly token: string | null;
  readonly operations: readonly Operation[];
  /** After this long the server ends the response. */
  readonly seconds: number;
  /** How long to wait for the first bytes. */
  readonly openingMs: number;
  /** How late a heartbeat may be. */
  readonly timeoutMs: number;
  onOpen(): void;
  onEvent(event: StreamEvent): void;
}

export type Outcome =
  /** `expired` has had its time. `silent` looked open, and carried nothing. */
  | { readonly type: 'expired' | 'silent' | 'cancelled' }
  | { readonly type: 'lost'; readonly cause?: unknown }
  | { readonly type: 'refused'; readonly result: WireResult };

/** The server takes a missing query for that of the operation before. */
function withoutRepeats(operations: readonly Operation[]): Partial<Operation>[] {
  return operations.map((operation, index) =>
    operation.query === operations[index - 1]?.query
      ? { variables: operation.variables }
      : operation,
  );
}

/** One request for server-sent events, from its sending to its end. */
export class EventRequest {
  hasOpened = false;
  /** A heartbeat came by itself, so nothing on the way waits for more. */
  hasHeardHeartbeat = false;
  /** All events had come before the response ended. */
  wasAheadOfEnd = false;
  readonly outcome: Promise<Outcome>;
  private readonly controller = new AbortController();
  private readonly options: EventRequestOptions;
  private resolve: (outcome: Outcome) => void = () => undefined;
  private silenceTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(options: EventRequestOptions) {
    this.options = options;
    this.stopUnlessHeard(options.openingMs);
    this.outcome = new Promise((resolve) => (this.resolve = resolve));
    this.send().then(
      (outcome) => this.end(outcome),
      (cause: unknown) => this.end({ type: 'lost', cause }),
    );
  }

  cancel(): void {
    this.end({ type: 'cancelled' });
  }

  /** It does not wait for the read to fail, as in Node an aborted read may never return. */
  private end(outcome: Outcome): void {
    clearTimeout(this.silenceTimer);
    this.controller.abort();
    this.resolve(outcome);
  }

  private stopUnlessHeard(ms: number): void {
    clearTimeout(this.silenceTimer);
    this.silenceTimer = setTimeout(() => this.end({ type: 'silent' }), ms);
  }

  private async send(): Promise<Outcome> {
    const { endpoint, token, operations, seconds } = this.options;
    const headers = { accept: 'text/event-stream', prefer: `wait=${seconds}` };
    const request = postRequest(token, withoutRepeats(operations), headers);
    const response = await fetch(endpoint, { ...request, signal: this.controller.signal });
    if (response.body && response.headers.get('content-type')?.startsWith(headers.accept))
      return this.read(response.body.getReader());
    const result = parseResult(await response.text());
    if (result && REFUSING_STATUSES.includes(response.status)) return { type: 'refused', result };
    return { type: 'lost', cause: new Error(`HTTP ${response.status}`) };
  }

  private async read(body: ReadableStreamDefaultReader<Uint8Array>): Promise<Outcome> {
    const decoder = new TextDecoder();
    const reader = new EventReader();
    let hasExpired = false;
    for (let chunk; !(chunk = await body.read()).done && !this.controller.signal.aborted;) {
      this.stopUnlessHeard(HEARTBEAT_MS + this.options.timeoutMs);
      const text = decoder.decode(chunk.value, { stream: true });
      this.hasHeardHeartbeat ||= text === HEARTBEAT;
      this.wasAheadOfEnd = text.startsWith(': closed');
      if (!this.hasOpened) this.options.onOpen();
      this.hasOpened = true;
      for (const event of reader.read(text)) {
        if (event.type === 'closed') hasExpired = event.code === WAIT_IS_OVER;
        else this.options.onEvent(event);
      }
    }
    return { type: hasExpired ? 'expired' : 'lost' };
  }
}
