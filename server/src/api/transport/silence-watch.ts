import type { Socket } from 'node:net';
import { MAX_UNANSWERED_PINGS } from '../limits/limits.ts';
import { UnansweredConnections } from './tcp-table.ts';

/**
 * Cuts an event stream whose device has vanished, with TCP's acknowledgement of a heartbeat in place
 * of a pong. Linux itself would try for 15 minutes: Node cannot set TCP_USER_TIMEOUT, and keep-alive
 * probes are not sent while a heartbeat is unacknowledged.
 */
export class SilenceWatch {
  /** With how many checks in a row each has failed. */
  private readonly watched = new Map<Socket, number>();
  private isChecking = false;

  /** Returns the way to stop watching. */
  add(socket: Socket): () => void {
    this.watched.set(socket, 0);
    return () => void this.watched.delete(socket);
  }

  /** Call it once for each round of heartbeats. */
  async check(): Promise<void> {
    if (this.watched.size === 0 || this.isChecking) return;
    this.isChecking = true;
    const unanswered = await UnansweredConnections.read();
    this.isChecking = false;
    for (const [socket, before] of this.watched) {
      const failed = unanswered.has(socket) ? before + 1 : 0;
      this.watched.set(socket, failed);
      if (failed >= MAX_UNANSWERED_PINGS) socket.destroy();
    }
  }
}
