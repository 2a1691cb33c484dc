import { setImmediate } from 'node:timers/promises';

let lastTurn: Promise<void> = Promise.resolve();

/**
 * Long work calls this between its slices. One caller goes on in each turn of the event loop, so a
 * move waits for one slice, however much long work there is.
 */
export function nextTurn(): Promise<void> {
  return (lastTurn = lastTurn.then(() => setImmediate()));
}

/** Shares out pieces of work over turns of the event loop, about `slice` of effort to each. */
export class Pace {
  private effort = 0;
  private turn: Promise<void> | null = null;

  constructor(private readonly slice: number) {}

  /** What a piece has to wait for, or null if it may be done at once. */
  turnFor(effort: number): Promise<void> | null {
    if (this.effort > 0 && this.effort + effort > this.slice) {
      const turn = (this.turn?.then(nextTurn) ?? nextTurn()).then(() => {
        if (this.turn === turn) this.turn = null;
      });
      this.turn = turn;
      this.effort = 0;
    }
    this.effort += effort;
    return this.turn;
  }
}
