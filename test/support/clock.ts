/** A clock that moves only when told to. It starts at `start`, a time in 2027 unless given. */
export class ManualClock {
  timers = new Set();
  chores = new Set();

  constructor(start = Date.UTC(2027, 0, 15, 19)) {
    this.time = start;
  }

  now() {
    return this.time;
  }

  caughtUpTo() {
    return this.time;
  }

  after(ms, task) {
    const timer = { at: this.time + Math.max(0, ms), task };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  every(ms, task) {
    const chore = { ms, at: this.time + ms, task };
    this.chores.add(chore);
    return () => this.chores.delete(chore);
  }

  /**
   * Lets time pass. Each timer fires at its own time, and is waited for, so `advance(0)` lets bots
   * with no delay move. A chore that came due runs once, at the end.
   */
  async advance(ms = 0) {
    const end = this.time + ms;
    await this.fireTimers(end);
    for (const chore of [...this.chores].filter(({ at }) => at <= end)) {
      chore.at = end + chore.ms;
      await chore.task();
    }
    await this.fireTimers(end);
  }

  /** Moves the time and fires nothing, as if the process had stood still. */
  jump(ms) {
    this.time += ms;
  }

  async fireTimers(end) {
    for (;;) {
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      this.time = Math.max(this.time, timer.at);
      await timer.task();
    }
    this.time = Math.max(this.time, end);
  }
}
