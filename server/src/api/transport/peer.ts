import type { Duplex } from 'node:stream';
import { CloseCode, MessageType } from 'graphql-ws';
import { WebSocket } from 'ws';
import type { Caller } from '../../accounts/caller.ts';
import type { Cancel } from '../../support/clock.ts';
import { type Backlog, type Hold, ownerOf } from '../limits/backlog.ts';
import { MAX_REQUEST, MAX_UNREAD } from '../limits/limits.ts';
import { sizeOf } from './large-json.ts';
import type { Arrival } from './network.ts';
import type { Session } from './sessions.ts';

export const GOING_AWAY = 1001;
export const TOO_BIG = 1009;
export const TRY_AGAIN_LATER = 1013;
export const TOO_BIG_MESSAGE = `A message may hold at most ${MAX_REQUEST.name}.`;

const LARGE_MESSAGE = 64 * 1024;

/** Applies the limits to the frames that ws sends by itself, such as pongs. */
export class LimitedSocket extends WebSocket {
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, code === TOO_BIG ? TOO_BIG_MESSAGE : reason);
  }

  override pong(...args: Parameters<WebSocket['pong']>): void {
    if (this.bufferedAmount <= MAX_UNREAD.bytes) super.pong(...args);
  }
}

/** One open socket. */
export class Peer implements Session {
  caller: Caller | null = null;
  isSuspended = false;
  checking: Promise<void> | null = null;
  forget: Cancel | null = null;
  unansweredPings = 0;
  /** The open subscriptions, by the message that opened each: a client may use an id again. */
  readonly streams = new Map<object, AsyncIterator<unknown>>();
  private isCorked = false;
  /** One reply may be larger than all that may lie unread, as a whole deck is. */
  private largestUnread = 0;
  private unread: Hold | null = null;

  constructor(
    readonly socket: WebSocket,
    private readonly stream: Duplex,
    readonly address: string,
    readonly arrival: Arrival,
    private readonly backlog: Backlog,
  ) {}

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send(data: string): void {
    if (this.prepareToSend(data.length > LARGE_MESSAGE ? Buffer.byteLength(data) : 0))
      this.socket.send(data);
  }

  /** Sends one message in parts. */
  sendLarge(chunks: readonly Buffer[]): void {
    if (!this.prepareToSend(sizeOf(chunks))) return;
    for (const [index, chunk] of chunks.entries())
      this.socket.send(chunk, { binary: false, fin: index === chunks.length - 1 });
  }

  /** A stream's `next` message, spared the copies and promises that graphql-ws makes for each. */
  sendData(id: string, json: string): void {
    this.send(
      `{"id":${JSON.stringify(id)},"type":"${MessageType.Next}","payload":{"data":${json}}}`,
    );
  }

  /** Puts what the client has fallen behind with on the backlog, until it has read it all. */
  countUnread(): void {
    const { stream, backlog } = this;
    if (stream.writableLength === 0 || !stream.writableNeedDrain) return;
    if (!this.unread) {
      this.unread = { owner: ownerOf(this), bytes: 0 };
      stream.once('drain', () => this.releaseUnread());
    }
    backlog.leaveUnread(this.unread, stream.writableLength, () => this.socket.terminate());
  }

  releaseUnread(): void {
    if (this.unread) this.backlog.release(this.unread);
    this.unread = null;
  }

  end(): void {
    this.socket.close(CloseCode.Forbidden, 'The token has ended');
  }

  endStreams(): void {
    for (const stream of this.streams.values()) void stream.return?.();
    this.streams.clear();
  }

  /** False if the socket is closed, or has to be. */
  private prepareToSend(largeBytes: number): boolean {
    if (!this.isOpen) return false;
    const unread = this.socket.bufferedAmount;
    if (unread === 0) this.largestUnread = 0;
    else if (unread > MAX_UNREAD.bytes + this.largestUnread && this.isStillBehind()) {
      this.socket.close(TRY_AGAIN_LATER, `More than ${MAX_UNREAD.name} lies unread.`);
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
    return this.socket.bufferedAmount > MAX_UNREAD.bytes + this.largestUnread;
  }
}
