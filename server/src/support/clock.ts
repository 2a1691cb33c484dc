export type Cancel = () => void;
/** Handles its own errors. A test's clock waits for the promise. */
export type Task = () => Promise<void> | void;

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** What reached this machine before this time has been read. After a stall it is well before `now`. */
  caughtUpTo(): number;
  after(ms: number, task: Task): Cancel;
  /** For chores. A run never overlaps the one before it. */
  every(ms: number, task: Task): Cancel;
}

const BEAT_MS = 20;
/** After a stall Node runs timers before it reads sockets, and a new connection takes further turns. */
const BEATS_TO_CATCH_UP = 4;

export class SystemClock implements Clock {
  private offsetMs = 0;
  /** When the event loop last came round, the oldest first. */
  private beats: number[] = [];

  now(): number {
    return Date.now() + this.offsetMs;
  }

  caughtUpTo(): number {
    return this.beats[0] ?? this.now();
  }

  /** Until this is called, `caughtUpTo` is `now`. */
  watchForStalls(): Cancel {
    this.beats = [this.now()];
    return this.every(BEAT_MS, () => {
      this.beats = [...this.beats, this.now()].slice(-BEATS_TO_CATCH_UP);
    });
  }

  after(ms: number, task: Task): Cancel {
    const timer = setTimeout(() => void task(), Math.max(0, ms));
    return () => clearTimeout(timer);
  }

  every(ms: number, task: Task): Cancel {
    let isRunning = false;
    const run = async (): Promise<void> => {
      isRunning = true;
      await task();
      isRunning = false;
    };
    const timer = setInterval(() => void (isRunning || run()), ms);
    return () => clearInterval(timer);
  }

  /** Follows another clock, so that instances on different machines agree on deadlines. */
  async follow(readOther: () => Promise<number>): Promise<void> {
    const asked = this.now();
    const other = Math.round(await readOther());
    const answered = this.now();
    // The other clock was read somewhere between the two, so only a reading outside shows drift.
    if (other < asked) this.offsetMs -= asked - other;
    if (other > answered) this.offsetMs += other - answered;
  }
}
