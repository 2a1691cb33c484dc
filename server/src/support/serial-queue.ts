/** Runs one task at a time, in the order of asking. */
export class SerialQueue {
  /** Tasks that run or wait their turn. */
  pending = 0;
  /** Resolves once the tasks so far have ended, however they did. */
  settled: Promise<void> = Promise.resolve();

  run<T>(task: () => Promise<T>): Promise<T> {
    const result = this.pending++ === 0 ? task() : this.settled.then(task);
    const finish = (): void => void this.pending--;
    this.settled = result.then(finish, finish);
    return result;
  }
}
