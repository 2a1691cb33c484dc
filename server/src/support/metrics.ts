import { Counter, exponentialBuckets, Histogram, Registry } from 'prom-client';

/** What one instance counts as it works. Figures that are only read off are in the endpoint. */
export class Metrics {
  readonly registry = new Registry();

  readonly moves = new Counter({
    name: 'recall_night_moves_total',
    help: 'Moves committed by this instance, those of bots and timers included.',
    registers: [this.registry],
  });

  readonly lostRaces = new Counter({
    name: 'recall_night_lost_races_total',
    help: 'Moves that were decided again, because another instance moved first.',
    registers: [this.registry],
  });

  readonly commitErrors = new Counter({
    name: 'recall_night_commit_errors_total',
    help: 'Commit statements that failed, or whose answer never came.',
    registers: [this.registry],
  });

  readonly commitSeconds = new Histogram({
    name: 'recall_night_commit_seconds',
    help: 'From sending a batch of moves to the database to its answer.',
    buckets: exponentialBuckets(0.0005, 2, 14),
    registers: [this.registry],
  });

  readonly batchSize = new Histogram({
    name: 'recall_night_commit_batch_moves',
    help: 'Moves in one commit statement.',
    buckets: exponentialBuckets(1, 2, 9),
    registers: [this.registry],
  });

  readonly timerLagSeconds = new Histogram({
    name: 'recall_night_timer_lag_seconds',
    help: "How late a deadline or a bot's move was applied.",
    buckets: exponentialBuckets(0.001, 3, 10),
    registers: [this.registry],
  });
}
