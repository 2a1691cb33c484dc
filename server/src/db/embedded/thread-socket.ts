import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';
import { joined } from './messages.ts';

type Done = (error?: Error | null) => void;

/** What `pg` takes for a socket. A statement is one message to the database's thread, and one back. */
export class ThreadSocket extends Duplex {
  private port: MessagePort | null = null;

  constructor(private readonly openPort: () => Promise<MessagePort>) {
    super();
  }

  connect(): void {
    this.openPort().then(
      (port) => {
        if (this.destroyed) return port.close();
        this.port = port.on('message', (bytes: Uint8Array) => this.push(bytes));
        this.emit('connect');
      },
      (error: Error) => this.destroy(error),
    );
  }

  // `pg` calls these on any socket. The thread keeps the process alive, and there is no delay to set.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  /** `pg` corks the parts of a statement, so they come here together. */
  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    const bytes = joined(chunks.map(({ chunk }) => chunk));
    this.port?.postMessage(bytes, [bytes.buffer]);
    done();
  }

  override _final(done: Done): void {
    done();
    this.destroy();
  }

  override _destroy(error: Error | null, done: Done): void {
    this.port?.close();
    done(error);
  }
}
