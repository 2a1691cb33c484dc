import type { Duplex } from 'node:stream';
import type { FormattedExecutionResult } from 'graphql';
import { CloseCode } from 'graphql-ws';
import type { Caller } from '../../accounts/caller.ts';
import type { Cancel } from '../../support/clock.ts';
import type { Log } from '../../support/log.ts';
import { formatError } from '../errors.ts';
import { type Backlog, type Hold, ownerOf } from '../limits/backlog.ts';
import { MAX_UNREAD } from '../limits/limits.ts';
import { sizeOf } from './large-json.ts';
import type { Arrival } from './network.ts';
import type { Session } from './sessions.ts';

const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const LARGE_MESSAGE = 64 * 1024;

/** A lasting connection, be it a socket or an event stream: its identity, its limits and its ends. */
export abstract class Peer implements Session {
  caller: Caller | null = null;
  isSuspended = false;
  checking: Promise<void> | null = null;
  forget: Cancel | null = null;
  /** The open subscriptions, by the request that opened each: a client may use an id again. */
  readonly streams = new Map<object, AsyncIterator<unknown>>();
  private isCorked = false;
  /** One reply may be larger than all that may lie unread, as a whole deck is. */
  private largestUnread = 0;
  private unread: Hold | null = null;

  constructor(
    protected readonly stream: Duplex,
    readonly address: string,
    readonly arrival: Arrival,
    private readonly backlog: Backlog,
  ) {}

  abstract get isOpen(): boolean;

  /** Says why, with a WebSocket's code, after all that was sent before. */
  abstract close(code: number, reason: string): void;

  /** Cuts the connection, and drops what lies unread. */
  abstract terminate(): void;

  /** The message that carries a result of the operation `id`. */
  abstract messageFor(id: string, payload: FormattedExecutionResult): object;

  /** Sends a result whose `data` is already JSON. */
  abstract sendData(id: string, json: string): void;

  protected abstract write(text: string): void;

  protected abstract writeInParts(chunks: readonly Buffer[]): void;

  send(text: string): void {
    if (this.prepareToSend(text.length > LARGE_MESSAGE ? Buffer.byteLength(text) : 0))
      this.write(text);
  }

  /** Sends the JSON of one message. */
  sendLarge(chunks: readonly Buffer[]): void {
    if (this.prepareToSend(sizeOf(chunks))) this.writeInParts(chunks);
  }

  /** Puts what the client has fallen behind with on the backlog, until it has read it all. */
  countUnread(): void {
    const { stream, backlog } = this;
    if (stream.writableLength === 0 || !stream.writableNeedDrain) return;
    if (!this.unread) {
      this.unread = { owner: ownerOf(this), bytes: 0 };
      stream.once('drain', () => this.releaseUnread());
    }
    backlog.leaveUnread(this.unread, stream.writableLength, () => this.terminate());
  }

  end(): void {
    this.close(CloseCode.Forbidden, 'The token has ended');
  }

  closeForShutdown(): void {
    this.close(GOING_AWAY, 'The server is stopping');
    setTimeout(() => this.terminate(), 1000).unref();
  }

  closeForError(error: unknown, log: Log): void {
    const { message, extensions } = formatError(error, log);
    const isOutage = extensions?.code === 'UNAVAILABLE';
    this.close(isOutage ? TRY_AGAIN_LATER : CloseCode.InternalServerError, message.slice(0, 100));
  }

  /** For when the connection has closed. */
  release(): void {
    this.forget?.();
    this.releaseUnread();
    this.endStreams();
  }

  protected endStreams(): void {
    for (const stream of this.streams.values()) void stream.return?.();
    this.streams.clear();
  }

  private releaseUnread(): void {
    if (this.unread) this.backlog.release(this.unread);
    this.unread = null;
  }

  /** False if the connection is closed, or has to be. */
  private prepareToSend(largeBytes: number): boolean {
    if (!this.isOpen) return false;
    const unread = this.stream.writableLength;
    if (unread === 0) this.largestUnread = 0;
    else if (unread > MAX_UNREAD.bytes + this.largestUnread && this.isStillBehind()) {
      this.close(TRY_AGAIN_LATER, `More than ${MAX_UNREAD.name} lies unread.`);
      this.endStreams();
      return false;
    }
    this.largestUnread = Math.max(this.largestUnread, largeBytes);
    // A move's reply and its update leave in one write.
    if (!this.isCorked) {
      this.isCorked = true;
      this.stream.cork();
      process.nextTick(() => {
        this.isCorked = false;
        this.stream.uncork();
        this.countUnread();
      });
    }
    return true;
  }

  /** Bytes that we corked ourselves do not count as unread. */
  private isStillBehind(): boolean {
    this.stream.uncork();
    return this.stream.writableLength > MAX_UNREAD.bytes + this.largestUnread;
  }
}
