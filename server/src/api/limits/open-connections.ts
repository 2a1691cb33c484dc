import type { Settings } from '../../settings.ts';
import type { Cancel } from '../../support/clock.ts';
import { Refusal } from '../../support/refusal.ts';
import { MAX_CONNECTIONS, PING_MS, withCommas } from './limits.ts';

/** Counts each address's lasting sockets and event streams. The rate limits' settings apply. */
export class OpenConnections {
  private readonly counts = new Map<string, number>();
  private readonly limit: number;

  constructor({ rateLimit, rateLimitMultiplier }: Settings) {
    this.limit = rateLimit ? Math.ceil(MAX_CONNECTIONS * rateLimitMultiplier) : Infinity;
  }

  /** Gives a refusal, or else what to call once when the connection has closed. */
  open(address: string): Refusal | Cancel {
    const count = this.counts.get(address) ?? 0;
    if (count >= this.limit) {
      const message = `An address may have at most ${withCommas(this.limit)} open sockets and streams.`;
      return new Refusal('RATE_LIMITED', message, { retryAfterMs: PING_MS });
    }
    this.counts.set(address, count + 1);
    return () => {
      const left = (this.counts.get(address) ?? 1) - 1;
      if (left > 0) this.counts.set(address, left);
      else this.counts.delete(address);
    };
  }
}
