import type { FormattedExecutionResult } from 'graphql';
import { MessageType } from 'graphql-ws';
import { WebSocket } from 'ws';
import { MAX_REQUEST, MAX_UNREAD } from '../limits/limits.ts';
import { Peer } from './peer.ts';

export const TOO_BIG = 1009;
export const TOO_BIG_MESSAGE = `A message may hold at most ${MAX_REQUEST.name}.`;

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
export class SocketPeer extends Peer {
  unansweredPings = 0;

  constructor(
    readonly socket: WebSocket,
    ...connection: ConstructorParameters<typeof Peer>
  ) {
    super(...connection);
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  close(code: number, reason: string): void {
    this.socket.close(code, reason);
  }

  terminate(): void {
    this.socket.terminate();
  }

  messageFor(id: string, payload: FormattedExecutionResult): object {
    return { id, type: MessageType.Next, payload };
  }

  /** Spared the copies and promises that graphql-ws makes for each message. */
  sendData(id: string, json: string): void {
    this.send(
      `{"id":${JSON.stringify(id)},"type":"${MessageType.Next}","payload":{"data":${json}}}`,
    );
  }

  protected write(text: string): void {
    this.socket.send(text);
  }

  protected writeInParts(chunks: readonly Buffer[]): void {
    for (const [index, chunk] of chunks.entries())
      this.socket.send(chunk, { binary: false, fin: index === chunks.length - 1 });
  }
}
