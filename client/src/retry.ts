import type { RecallNightError } from './errors.ts';
import type { Timing } from './options.ts';

const MOST_DOUBLINGS = 4;

/** The waits between tries of one request. */
export class Backoff {
  private tries = 0;
  private readonly startedAt = Date.now();
  private readonly timing: Timing;

  constructor(timing: Timing) {
    this.timing = timing;
  }

  /** Uneven, so that a room full of phones does not come back all at once. */
  delayAfter({ retryAfterMs = 0 }: RecallNightError): number {
    const longest = this.timing.retryDelayMs * 2 ** Math.min(this.tries++, MOST_DOUBLINGS);
    return retryAfterMs + longest * (0.5 + Math.random() / 2);
  }

  hasTimeFor(delayMs: number): boolean {
    return Date.now() + delayMs - this.startedAt <= this.timing.retryForMs;
  }
}

/** Waits that can be cut short, as when the network comes back. */
export class Waits {
  private readonly ends = new Set<() => void>();

  wait(ms: number, signal: AbortSignal, mayEndEarly: boolean): Promise<void> {
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.ends.delete(end);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = setTimeout(end, signal.aborted ? 0 : ms);
      signal.addEventListener('abort', end);
      if (mayEndEarly) this.ends.add(end);
    });
  }

  endEarly(): void {
    for (const end of this.ends) end();
  }
}
