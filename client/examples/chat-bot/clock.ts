export interface Clock {
  now(): number;
  /** Returns the way to cancel. */
  after(ms: number, task: () => Promise<void>): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms, task) {
    const timer = setTimeout(() => void task(), ms);
    return () => clearTimeout(timer);
  },
};

/** How long to wait before trying the chat or the server again. */
export const RETRY_MS = 5000;
