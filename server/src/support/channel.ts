import { setTimeout } from 'node:timers/promises';
import { isOutage } from './outage.ts';

type Step<T> = IteratorResult<T, undefined>;

const DONE: Step<never> = { done: true, value: undefined };
const RETRY_MS = 500;

/** A queue with one reader. Unlike a generator's, its `return` takes effect while a read waits. */
export class Channel<T> implements AsyncIterableIterator<T> {
  private readonly items: T[] = [];
  private reader: ((step: Step<T>) => void) | null = null;
  private isClosed = false;

  constructor(private readonly onClose: () => void) {}

  push(value: T): void {
    if (this.isClosed) return;
    if (this.reader) this.wake({ done: false, value });
    else this.items.push(value);
  }

  /** The reader still gets what was pushed before. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.onClose();
    this.wake(DONE);
  }

  next(): Promise<Step<T>> {
    if (this.items.length > 0)
      return Promise.resolve({ done: false, value: this.items.shift() as T });
    if (this.isClosed) return Promise.resolve(DONE);
    return new Promise((resolve) => (this.reader = resolve));
  }

  return(): Promise<Step<T>> {
    this.items.length = 0;
    this.close();
    return Promise.resolve(DONE);
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  private wake(step: Step<T>): void {
    const { reader } = this;
    this.reader = null;
    reader?.(step);
  }
}

type Mapping<From, To> = (value: From) => Promise<To | null> | To | null;

class MappedStream<From, To> implements AsyncIterableIterator<To> {
  private isStopped = false;
  private isMapping = false;

  constructor(
    private readonly source: AsyncIterator<From>,
    private readonly map: Mapping<From, To>,
  ) {}

  get isBusy(): boolean {
    return !this.isStopped && (this.isMapping || isBusy(this.source));
  }

  async next(): Promise<Step<To>> {
    let step: IteratorResult<From> | null = null;
    while (!this.isStopped) {
      try {
        step ??= await this.source.next();
        if (step.done) break;
        this.isMapping = true;
        const mapped = this.map(step.value);
        const value = mapped instanceof Promise ? await mapped : mapped;
        this.isMapping = false;
        if (value !== null) return { done: false, value };
        step = null;
      } catch (error) {
        this.isMapping = false;
        if (!isOutage(error)) {
          await this.return();
          throw error;
        }
        await setTimeout(RETRY_MS);
      }
    }
    return DONE;
  }

  async return(): Promise<Step<To>> {
    this.isStopped = true;
    await this.source.return?.();
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}

/** Whether a stream is making a value, which would be lost if it were ended now. */
export function isBusy(stream: AsyncIterator<unknown>): boolean {
  return stream instanceof MappedStream && stream.isBusy;
}

/**
 * Maps a stream, leaving out what maps to null. While the database is away, `map` is given the same
 * value again, so that nothing is skipped. Any other error ends the source too.
 */
export function mapStream<From, To>(
  source: AsyncIterator<From>,
  map: Mapping<From, To>,
): AsyncIterableIterator<To> {
  return new MappedStream(source, map);
}
