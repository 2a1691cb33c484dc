import type { Clock } from '../support/clock.ts';
import type { Log } from '../support/log.ts';
import type { Metrics } from '../support/metrics.ts';
import type { Random } from '../support/random.ts';
import type { Bus } from './bus.ts';
import type { Database, PrismaClient } from './database.ts';

/** What every feature may use. */
export interface Infrastructure {
  readonly database: Database;
  readonly prisma: PrismaClient;
  readonly bus: Bus;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
  readonly metrics: Metrics;
}
