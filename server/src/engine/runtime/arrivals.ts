import { setImmediate } from 'node:timers/promises';

interface Arrival {
  /** Null while the request is not known to be a move, or for which game. */
  readonly gameId: string | null;
  readonly at: number;
  readonly done: Promise<unknown>;
}

/** The moves that have reached this instance and are not yet decided. A deadline waits for them. */
export class Arrivals {
  private readonly pending = new Set<Arrival>();

  /** Lists a move until `deciding` has settled. */
  addMove<T>(gameId: string | null, at: number, deciding: Promise<T>): Promise<T> {
    const remove = (): boolean => this.pending.delete(arrival);
    const arrival: Arrival = { gameId, at, done: deciding.then(remove, remove) };
    this.pending.add(arrival);
    return deciding;
  }

  /** Lists a request while it waits for its token, and until it can have started as a move. */
  addRequest<T>(at: number, identifying: Promise<T>): Promise<T> {
    void this.addMove(
      null,
      at,
      identifying.then(() => setImmediate()),
    );
    return identifying;
  }

  /** Resolves once nothing that arrived before `time` can still move in this game. */
  async allBefore(gameId: string, time: number): Promise<void> {
    for (;;) {
      const earlier = [...this.pending].filter(
        (arrival) => arrival.at < time && (arrival.gameId ?? gameId) === gameId,
      );
      if (earlier.length === 0) return;
      await Promise.all(earlier.map(({ done }) => done));
    }
  }
}
