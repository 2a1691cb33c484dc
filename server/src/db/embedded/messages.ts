// What passes between the main thread and the database's own.
import type { MessagePort } from 'node:worker_threads';

/** Why the database stopped, or did not start. */
export interface Fault {
  /** `damage` is Postgres refusing its files. `disk` is the operating system refusing Postgres. */
  readonly kind: 'disk-full' | 'disk' | 'damage' | 'crash';
  /** To end a sentence with. */
  readonly reason: string;
}

/** A connection is a port that carries Postgres's wire protocol. A new one ends the one before. */
export type ToThread = { type: 'connect'; port: MessagePort } | { type: 'close' };

export type FromThread = { type: 'ready' } | { type: 'fault'; fault: Fault };

/** The chunks in a buffer of their own, which can be handed to another thread without a copy. */
export function joined(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}
