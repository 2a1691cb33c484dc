import type { ServerResponse } from 'node:http';
import type { FormattedExecutionResult } from 'graphql';
import { isBusy } from '../../support/channel.ts';
import { Peer } from './peer.ts';

export const EVENT_STREAM = 'text/event-stream';
/** The id of an operation that has a stream to itself. Its events carry none. */
export const SOLE_OPERATION = '';

const NEXT = 'event: next\ndata: ';
const END = '\n\n';
/** An `EventSource` skips an event with no data line. */
const COMPLETE = 'event: complete\ndata: ';
/** How long a client has to read the rest of a stream that has ended, as on a socket. */
const LINGER_MS = 30_000;
const NORMAL_CLOSURE = 1000;
/** How long a stream may outlast its client's wait, for a message that is being made. */
const OVERTIME_MS = 5000;
const RECHECK_MS = 20;

/** The JSON of a single result, as a whole stream. */
export function asEvents(json: readonly Buffer[]): Buffer[] {
  return [Buffer.from(NEXT), ...json, Buffer.from(END + COMPLETE + END)];
}

/** One open stream of server-sent events, in the format of graphql-sse. */
export class EventPeer extends Peer {
  /** Its subscriptions run. Nothing may be sent before, not even a heartbeat. */
  hasStarted = false;

  constructor(
    private readonly response: ServerResponse,
    ...connection: ConstructorParameters<typeof Peer>
  ) {
    super(...connection);
  }

  get isOpen(): boolean {
    return !this.response.writableEnded && !this.stream.destroyed;
  }

  /** In a comment, as clients fail at an unknown event. With no `complete`, they connect again. */
  close(code: number, reason: string): void {
    this.finish(`: closed ${code} ${reason}${END}`);
  }

  /** A message that is being made leaves first, or a client that polls a busy server would get none. */
  expireAfter(ms: number): void {
    const latest = performance.now() + ms + OVERTIME_MS;
    const expire = (): void => {
      if (performance.now() < latest && [...this.streams.values()].some(isBusy))
        timer = setTimeout(expire, RECHECK_MS);
      else this.close(NORMAL_CLOSURE, 'The wait is over');
    };
    let timer = setTimeout(expire, ms);
    this.response.once('close', () => clearTimeout(timer));
  }

  finish(lastText = ''): void {
    if (!this.isOpen) return;
    this.response.end(lastText);
    this.endStreams();
    const linger = setTimeout(() => this.terminate(), LINGER_MS).unref();
    this.response.once('close', () => clearTimeout(linger));
  }

  /** Once the response has left, its connection may be carrying another request. */
  terminate(): void {
    if (!this.response.writableFinished) this.stream.destroy();
  }

  messageFor(id: string, payload: FormattedExecutionResult): object {
    return id === SOLE_OPERATION ? payload : { id, payload };
  }

  sendData(id: string, json: string): void {
    const payload = `{"data":${json}}`;
    const message = id === SOLE_OPERATION ? payload : `{"id":"${id}","payload":${payload}}`;
    this.send(NEXT + message + END);
  }

  sendResult(id: string, payload: FormattedExecutionResult): void {
    this.send(NEXT + JSON.stringify(this.messageFor(id, payload)) + END);
  }

  sendComplete(id: string): void {
    this.send(COMPLETE + (id === SOLE_OPERATION ? '' : JSON.stringify({ id })) + END);
  }

  sendHeartbeat(): void {
    this.send(`:${END}`);
  }

  protected write(text: string): void {
    this.response.write(text);
  }

  protected writeInParts(chunks: readonly Buffer[]): void {
    for (const part of [NEXT, ...chunks, END]) this.response.write(part);
  }
}
