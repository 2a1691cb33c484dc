import { totalmem } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { Cancel, Clock } from '../../support/clock.ts';
import { Refusal } from '../../support/refusal.ts';
import { tooLarge } from '../file.ts';
import type { Job } from './job.ts';
import type { Answer, Order } from './worker.ts';

const MEMORY_FOR_TWO_WORKERS = 1.5 * 2 ** 30;
const HEAP_MB = 192;
const IDLE_MS = 10_000;
const RETRY_MS = 2000;
export const JOB_LIMIT_MS = 60_000;
/** Both count the jobs that run and those that wait. */
export const MAX_JOBS = 32;
export const MAX_JOBS_OF_OWNER = 8;

interface Task {
  readonly order: () => Promise<Order>;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

interface Thread {
  readonly worker: Worker;
  task: Task | null;
  /** Cancels the task's time limit, or the end of an idle thread. */
  cancelTimer: Cancel | null;
}

function threadsForThisMachine(): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  return memory < MEMORY_FOR_TWO_WORKERS ? 1 : 2;
}

function startWorker(): Worker {
  const options = {
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB, maxYoungGenerationSizeMb: 16 },
  };
  if (import.meta.url.endsWith('.js'))
    return new Worker(new URL('worker.js', import.meta.url), options);
  // Running from source. A worker does not inherit the loader of TypeScript.
  const entry = JSON.stringify(new URL('worker.ts', import.meta.url));
  const code = `import('tsx/esm/api').then((tsx) => tsx.register() && import(${entry}));`;
  return new Worker(code, { ...options, eval: true });
}

function busy(message: string): Refusal {
  return new Refusal('RATE_LIMITED', message, { retryAfterMs: RETRY_MS });
}

/** Reads and writes files off the main thread. A thread starts when it is needed, and ends when idle. */
export class WorkerPool {
  private readonly threads = new Set<Thread>();
  private readonly queue: Task[] = [];
  /** One entry for each job that runs or waits. */
  private readonly owners: string[] = [];

  constructor(
    private readonly clock: Clock,
    private readonly maxThreads = threadsForThisMachine(),
  ) {}

  get threadCount(): number {
    return this.threads.size;
  }

  /** `owner` is a player's id, or an address. */
  run<Args extends unknown[], Result>(
    owner: string,
    job: Job<Args, Result>,
    ...args: Args
  ): Promise<Result> {
    return this.runPrepared(owner, job, () => Promise.resolve(args));
  }

  /** For arguments that take work or memory to make. `prepare` is called when a thread is free. */
  async runPrepared<Args extends unknown[], Result>(
    owner: string,
    { moduleUrl, index }: Job<Args, Result>,
    prepare: () => Promise<Readonly<NoInfer<Args>>>,
  ): Promise<Result> {
    const { owners } = this;
    if (owners.filter((other) => other === owner).length >= MAX_JOBS_OF_OWNER)
      throw busy(`You have ${MAX_JOBS_OF_OWNER} files under way. Try again when one is done.`);
    if (owners.length >= MAX_JOBS)
      throw busy('The server is busy with other files. Try again in a moment.');
    owners.push(owner);
    try {
      return (await new Promise<unknown>((resolve, reject) => {
        const order = async (): Promise<Order> => ({ moduleUrl, index, args: await prepare() });
        this.queue.push({ order, resolve, reject });
        this.assign();
      })) as Result;
    } finally {
      owners.splice(owners.indexOf(owner), 1);
    }
  }

  close(): void {
    const stopping = new Refusal('UNAVAILABLE', 'The server is stopping.');
    for (const { reject } of this.queue.splice(0)) reject(stopping);
    for (const thread of this.threads) this.end(thread, stopping);
  }

  private assign(): void {
    for (let task = this.queue[0]; task; task = this.queue[0]) {
      const idle = [...this.threads].find((thread) => !thread.task);
      if (!idle && this.threads.size >= this.maxThreads) return;
      this.queue.shift();
      try {
        this.begin(idle ?? this.addThread(), task);
      } catch (error) {
        task.reject(error);
      }
    }
  }

  private addThread(): Thread {
    const thread: Thread = { worker: startWorker(), task: null, cancelTimer: null };
    this.threads.add(thread);
    thread.worker
      .on('message', (answer: Answer) => this.settle(thread, answer))
      .on('messageerror', (error) => this.end(thread, error))
      .on('error', (error: NodeJS.ErrnoException) => {
        const isOutOfMemory = error.code === 'ERR_WORKER_OUT_OF_MEMORY';
        const message = `The file takes over ${HEAP_MB} MB of memory. Try it in smaller parts.`;
        this.end(thread, isOutOfMemory ? tooLarge(message) : error);
      })
      .on('exit', (code) => this.end(thread, new Error(`A worker ended with code ${code}.`)));
    return thread;
  }

  private begin(thread: Thread, task: Task): void {
    thread.worker.ref();
    thread.task = task;
    this.endAfter(thread, JOB_LIMIT_MS);
    task
      .order()
      .then((order) => thread.worker.postMessage(order))
      .catch((error: unknown) => this.settle(thread, { error }));
  }

  private settle(thread: Thread, answer: Answer): void {
    const { task } = thread;
    if (!task) return;
    if ('result' in answer) task.resolve(answer.result);
    else if ('error' in answer) task.reject(answer.error);
    else
      task.reject(new Refusal(answer.refusal.code, answer.refusal.message, answer.refusal.details));
    this.rest(thread);
    this.assign();
  }

  private rest(thread: Thread): void {
    thread.task = null;
    thread.worker.unref();
    this.endAfter(thread, IDLE_MS);
  }

  private endAfter(thread: Thread, ms: number): void {
    thread.cancelTimer?.();
    thread.cancelTimer = this.clock.after(ms, () =>
      this.end(
        thread,
        tooLarge(`The file takes over ${ms / 1000} seconds. Try it in smaller parts.`),
      ),
    );
  }

  /** Its task, if it has one, fails with `error`. Those that wait get a new thread. */
  private end(thread: Thread, error: unknown): void {
    if (!this.threads.delete(thread)) return;
    thread.cancelTimer?.();
    thread.task?.reject(error);
    thread.task = null;
    void thread.worker.terminate();
    this.assign();
  }
}
