import type { WireResult } from './errors.ts';
import { EventStream } from './event-stream.ts';
import type { Operation } from './http.ts';
import type { Timing, Transport } from './options.ts';
import { Socket } from './socket.ts';

/** Runs subscriptions on the socket, or by server-sent events where no socket opens. */
export class Transports {
  readonly socket: Socket;
  private readonly events: EventStream;
  private readonly mayChange: boolean;
  private usesEvents: boolean;

  constructor(
    endpoint: string,
    timing: Timing,
    getToken: () => string | null,
    transport: Transport = 'auto',
  ) {
    this.mayChange = transport === 'auto';
    this.usesEvents = transport === 'events';
    const openingMs = this.mayChange ? timing.timeoutMs / 2 : timing.timeoutMs;
    this.socket = new Socket(endpoint, timing, getToken, openingMs);
    this.events = new EventStream(endpoint, timing, getToken);
  }

  /** `operation` is called for each connection. A lost one throws. */
  async follow(
    operation: () => Operation,
    signal: AbortSignal,
    take: (result: WireResult) => void,
  ): Promise<void> {
    if (!this.usesEvents) {
      try {
        return await this.socket.run(operation(), signal, take);
      } catch (error) {
        if (!this.mayChange || !this.socket.isUnreachable) throw error;
        this.usesEvents = true;
      }
    }
    await this.events.run(operation, signal, take).finally(() => {
      // When neither opens, the server is away, and the socket was not at fault.
      if (this.mayChange && this.events.isUnreachable) this.usesEvents = false;
    });
  }

  /** Finds out soon whether what looks open still is. */
  probe(): void {
    this.socket.probe();
    this.events.renew();
  }

  drop(): void {
    this.socket.drop();
    this.events.drop();
  }
}
