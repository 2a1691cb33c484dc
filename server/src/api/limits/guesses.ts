import { LRUCache } from 'lru-cache';
import type { Clock } from '../../support/clock.ts';
import { Buckets, type Rate } from './buckets.ts';

const PROOFS_KEPT = 10_000;
/** Short, as a code that was wrong may become a new game's. */
const MISS_KEPT_MS = 10 * 60_000;

/** Counts wrong guesses, and those whose outcome is still open. */
export class GuessBuckets extends Buckets {
  readonly open = new Map<string, Set<Promise<unknown>>>();
}

export interface Counter {
  readonly buckets: GuessBuckets;
  readonly key: string;
}

export interface Guess {
  /** What the guesser has alone. */
  readonly own: Counter;
  /** What they share with others, whom they could lock out by using it up. */
  readonly shared: readonly Counter[];
  /** The address and what it guesses at. Once that was right, the shared counters do not apply. */
  readonly proof: string;
  /**
   * True of a code: the same wrong one again tries nothing new, and success proves nothing, as a field
   * can succeed without looking at it. False of a password, whose proof names only the account.
   */
  readonly isProofTheGuess: boolean;
  isWrong(error: unknown): boolean;
}

/** Keeps secrets from being guessed. A right guess costs nothing. */
export class Guesses {
  private readonly proofs = new LRUCache<string, true>({ max: PROOFS_KEPT });
  /** When each was first found wrong. */
  private readonly misses = new LRUCache<string, number>({ max: PROOFS_KEPT });

  constructor(private readonly clock: Clock) {}

  counter(rate: Rate): (key: string) => Counter {
    const buckets = new GuessBuckets(rate, this.clock);
    return (key) => ({ buckets, key });
  }

  prove(proof: string): void {
    this.proofs.set(proof, true);
  }

  /** `attempt` guesses wrong by giving null, or by throwing what `isWrong` knows. */
  async check<T>(guess: Guess, attempt: () => Promise<T> | T): Promise<T> {
    for (;;) {
      const counters = this.countersOf(guess);
      this.refuseIfEmpty(guess.own, counters);
      // At most as many guesses run at once as wrong ones are still allowed. The others wait.
      const busy = counters.find(
        ({ buckets, key }) => (buckets.open.get(key)?.size ?? 0) + 1 > buckets.left(key),
      );
      if (!busy) return this.hold(counters, this.judge(guess, attempt));
      await Promise.race(busy.buckets.open.get(busy.key) ?? [Promise.resolve()]);
    }
  }

  /** A room full of phones that open the same old link makes one guess between them. */
  private countersOf({ own, shared, proof }: Guess): Counter[] {
    const isRepeat = this.clock.now() - (this.misses.get(proof) ?? -Infinity) < MISS_KEPT_MS;
    return isRepeat || this.proofs.get(proof) ? [own] : [own, ...shared];
  }

  private countWrong(guess: Guess): void {
    const counters = this.countersOf(guess);
    for (const { buckets, key } of counters) buckets.spend(key);
    if (guess.isProofTheGuess && counters.length > 1)
      this.misses.set(guess.proof, this.clock.now());
  }

  private refuseIfEmpty(own: Counter, counters: readonly Counter[]): void {
    const isEmpty = ({ buckets, key }: Counter): boolean => buckets.left(key) < 1;
    if (!counters.some(isEmpty)) return;
    // This refusal tells the caller that the guess was not a known right one, so it costs a guess.
    if (!isEmpty(own)) own.buckets.spend(own.key);
    const longest = counters.reduce((a, b) =>
      a.buckets.waitMs(a.key) >= b.buckets.waitMs(b.key) ? a : b,
    );
    throw longest.buckets.refusal(longest.key);
  }

  private async judge<T>(guess: Guess, attempt: () => Promise<T> | T): Promise<T> {
    try {
      const result = await attempt();
      if (result === null) this.countWrong(guess);
      else if (!guess.isProofTheGuess) this.prove(guess.proof);
      return result;
    } catch (error) {
      if (guess.isWrong(error)) this.countWrong(guess);
      throw error;
    }
  }

  private hold<T>(counters: readonly Counter[], outcome: Promise<T>): Promise<T> {
    const release = (): void => {
      for (const { buckets, key } of counters) {
        const open = buckets.open.get(key);
        if (open?.delete(settled) && open.size === 0) buckets.open.delete(key);
      }
    };
    const settled: Promise<void> = outcome.then(release, release);
    for (const { buckets, key } of counters) {
      buckets.open.set(key, (buckets.open.get(key) ?? new Set()).add(settled));
    }
    return outcome;
  }
}
