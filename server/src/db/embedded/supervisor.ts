import { statfs } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { MessageChannel, type MessagePort, Worker } from 'node:worker_threads';
import type { Log } from '../../support/log.ts';
import { packagePath } from '../../support/package.ts';
import type { Fault, FromThread, ToThread } from './messages.ts';
import { ThreadSocket } from './thread-socket.ts';

/** Always the build, as a thread cannot load TypeScript. */
const PROGRAM = 'server/dist/db/embedded/thread.js';
const RETRY_MS = 1000;
/** Each start costs about a second of work, so one that is bound to fail is not tried often. */
const LONGEST_WAIT_MS = 15_000;

/** The database is not running. Its code is the one that a PostgreSQL would give. */
export class DatabaseDown extends Error {
  readonly code: string;

  constructor(readonly fault: Fault) {
    super(`The embedded database stopped: ${fault.reason}`);
    this.code = fault.kind === 'disk-full' ? '53100' : '57P03';
  }
}

interface Thread {
  readonly worker: Worker;
  /** Resolves when the thread has ended, and has let go of its files. */
  readonly ended: Promise<DatabaseDown>;
}

function startThread(folder: string): Promise<Thread> {
  // Optimising Postgres's WebAssembly takes about 80 MB that are never given back, and gains little.
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  const worker = new Worker(packagePath(PROGRAM), {
    workerData: folder,
    resourceLimits: { maxYoungGenerationSizeMb: 3 },
  });
  return new Promise((resolve, reject) => {
    let fault: Fault = { kind: 'crash', reason: 'its thread ended' };
    const ended = new Promise<DatabaseDown>((end) =>
      worker.once('exit', () => end(new DatabaseDown(fault))),
    );
    worker.on('error', ({ message }: Error) => (fault = { kind: 'crash', reason: message }));
    worker.on('message', (message: FromThread) => {
      if (message.type === 'ready') resolve({ worker, ended });
      else fault = message.fault;
    });
    void ended.then(reject);
  });
}

/** Runs Postgres in a thread of its own, and starts it again whenever it stops. */
export class Supervisor {
  /** A connection waits for a start that is under way, and fails at once between two starts. */
  private thread: Promise<Thread>;
  private socket: ThreadSocket | null = null;
  private readonly closing = new AbortController();
  private readonly running: Promise<void>;

  private constructor(
    first: Thread,
    private readonly folder: string,
    private readonly log?: Log,
  ) {
    this.thread = Promise.resolve(first);
    this.running = this.keepRunning();
  }

  /** Fails with `DatabaseDown`. Only a database that has once started is tried again. */
  static async start(folder: string, log?: Log): Promise<Supervisor> {
    return new Supervisor(await startThread(folder), folder, log);
  }

  readonly newSocket = (): ThreadSocket => (this.socket = new ThreadSocket(() => this.openPort()));

  async close(): Promise<void> {
    this.closing.abort();
    const thread = await this.thread.catch(() => null);
    thread?.worker.postMessage({ type: 'close' } satisfies ToThread);
    await this.running;
  }

  private async openPort(): Promise<MessagePort> {
    const { worker } = await this.thread;
    const { port1, port2 } = new MessageChannel();
    worker.postMessage({ type: 'connect', port: port2 } satisfies ToThread, [port2]);
    return port1;
  }

  private async keepRunning(): Promise<void> {
    const { signal } = this.closing;
    for (let failures = 0; ;) {
      const startedAt = performance.now();
      const down = await this.thread.then(
        ({ ended }) => {
          if (failures > 0) this.log?.info('The embedded database runs again');
          return ended;
        },
        (error: DatabaseDown) => error,
      );
      if (signal.aborted) return;
      this.log?.warn(down.fault, 'The embedded database stopped, and will be started again');
      if (performance.now() - startedAt > LONGEST_WAIT_MS) failures = 0;
      this.socket?.destroy(down);
      if (failures++ > 0) await this.stayDown(down, failures);
      if (signal.aborted) return;
      this.thread = startThread(this.folder);
    }
  }

  /** Waits longer after each failure, but on a full disk only until space is freed. */
  private async stayDown(down: DatabaseDown, failures: number): Promise<void> {
    const { signal } = this.closing;
    this.thread = Promise.reject(down);
    this.thread.catch(() => undefined);
    const freeAtFirst = await this.freeBlocks();
    const waitMs = Math.min(LONGEST_WAIT_MS, RETRY_MS * 2 ** (failures - 2));
    for (let waitedMs = 0; waitedMs < waitMs && !signal.aborted; waitedMs += RETRY_MS) {
      await setTimeout(RETRY_MS, null, { signal }).catch(() => null);
      if (down.fault.kind === 'disk-full' && (await this.freeBlocks()) > freeAtFirst) return;
    }
  }

  private freeBlocks(): Promise<number> {
    return statfs(this.folder).then(
      ({ bavail }) => bavail,
      () => 0,
    );
  }
}
