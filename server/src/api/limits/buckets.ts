import type { Clock } from '../../support/clock.ts';
import { Refusal } from '../../support/refusal.ts';

const SWEEP_MS = 60_000;

export interface Rate {
  /** What is counted, to follow "Too many". */
  readonly what: string;
  /** How many may come at once. */
  readonly burst: number;
  /** How long it takes to get one back. */
  readonly refillMs: number;
}

interface Debt {
  owed: number;
  at: number;
}

/** A token bucket for each key. Only those that are not full take up memory. */
export class Buckets {
  private readonly debts = new Map<string, Debt>();
  private sweptAt = 0;

  constructor(
    private readonly rate: Rate,
    private readonly clock: Clock,
  ) {}

  /** Below zero after a heavy request. */
  left(key: string): number {
    const debt = this.debts.get(key);
    return this.rate.burst - (debt ? this.repay(debt, this.clock.now()) : 0);
  }

  spend(key: string, count = 1): void {
    const now = this.clock.now();
    if (now - this.sweptAt > SWEEP_MS) this.sweep(now);
    const debt = this.debts.get(key);
    if (debt) debt.owed = this.repay(debt, now) + count;
    else this.debts.set(key, { owed: count, at: now });
  }

  /** Spends one, or says why not. */
  take(key: string): Refusal | null {
    if (this.left(key) < 1) return this.refusal(key);
    this.spend(key);
    return null;
  }

  /** One more than the sum says, so that rounding never makes a punctual retry early. */
  waitMs(key: string): number {
    return Math.max(0, Math.floor((1 - this.left(key)) * this.rate.refillMs)) + 1;
  }

  refusal(key: string): Refusal {
    const retryAfterMs = this.waitMs(key);
    const seconds = Math.max(1, Math.round(retryAfterMs / 1000));
    const wait = seconds === 1 ? 'a second' : `${seconds} seconds`;
    const message = `Too many ${this.rate.what}. Try again in ${wait}.`;
    return new Refusal('RATE_LIMITED', message, { retryAfterMs });
  }

  private repay(debt: Debt, now: number): number {
    if (now > debt.at) {
      debt.owed = Math.max(0, debt.owed - (now - debt.at) / this.rate.refillMs);
      debt.at = now;
    }
    return debt.owed;
  }

  private sweep(now: number): void {
    this.sweptAt = now;
    for (const [key, debt] of this.debts) {
      if (this.repay(debt, now) === 0) this.debts.delete(key);
    }
  }
}
