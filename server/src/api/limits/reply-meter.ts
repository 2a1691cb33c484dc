import type { ExecutionResult } from 'graphql';
import { Refusal } from '../../support/refusal.ts';
import { Pace } from '../../support/turns.ts';
import { asGraphQLError } from '../errors.ts';
import { type Backlog, type Hold, ownerOf } from './backlog.ts';
import { limitExceeded, MAX_CARDS_READ, MAX_REPLY, MAX_VALUES, withCommas } from './limits.ts';
import type { Rates, Requester } from './rates.ts';

/** About ten milliseconds' worth of values. */
export const EFFORT_PER_TURN = 4000;
/** Up to here a reply is small: it is written in one go, and never refused for the sake of others. */
const SMALL_BYTES = 256 * 1024;
/** Roughly what each takes up in memory while a reply is built. */
const BYTES_PER_VALUE = 100;
const BYTES_PER_CARD = 1000;
/** A reply counts as one request more for each of these. */
const VALUES_PER_REQUEST = 4000;
const BYTES_PER_REQUEST = 128 * 1024;

/**
 * Counts what an operation really reads and returns, as it runs, and stops it at a limit. A transport
 * executes inside `run`, and calls `finish` when it has handed the reply on.
 */
export class ReplyMeter {
  values = 0;
  bytes = 0;
  cardsRead = 0;
  /** Nothing more of the operation may run. */
  isStopped = false;
  /** The mutations that have run, by their names in the reply. */
  mutations: string[] = [];
  /** The request was large, so each of its mutations starts in a new turn of the event loop. */
  hasLargeInput = false;
  private refused: ExecutionResult | null = null;
  private onRefused: ((result: ExecutionResult) => void) | null = null;
  private hold: Hold | null = null;
  private pace: Pace | null = null;

  constructor(
    private readonly limits: { readonly backlog: Backlog; readonly rates: Rates },
    private readonly requester: Requester,
  ) {}

  get isLarge(): boolean {
    return this.hold !== null;
  }

  get isRefused(): boolean {
    return this.refused !== null;
  }

  /** A subscription starts again for each of its messages. */
  start(): void {
    this.finish();
    this.values = this.bytes = this.cardsRead = 0;
    this.isStopped = false;
    this.refused = null;
  }

  /** What `execute` gives, or else the refusal that stopped it. */
  run<T>(execute: () => T | Promise<T>): T | ExecutionResult | Promise<T | ExecutionResult> {
    this.start();
    const result = execute();
    if (this.refused || !(result instanceof Promise)) return this.refused ?? result;
    return new Promise((resolve, reject) => {
      this.onRefused = resolve;
      result.then(resolve, reject);
    });
  }

  finish(): void {
    if (this.hold) this.limits.backlog.release(this.hold);
    this.hold = this.pace = this.onRefused = null;
    this.isStopped = true;
  }

  /** For a query or a mutation. What a subscription sends is free. */
  chargeRate(): void {
    const requests =
      Math.floor((this.values + this.cardsRead) / VALUES_PER_REQUEST) +
      Math.floor(Math.min(this.bytes, MAX_REPLY.bytes) / BYTES_PER_REQUEST);
    this.limits.rates.countExtra(this.requester, requests);
  }

  /** False once the operation has been stopped. */
  add(values: number, bytes: number, cardsRead = 0): boolean {
    if (this.isStopped) return false;
    this.values += values;
    this.bytes += bytes;
    this.cardsRead += cardsRead;
    const memory = Math.max(
      this.bytes,
      this.values * BYTES_PER_VALUE,
      this.cardsRead * BYTES_PER_CARD,
    );
    if (memory <= SMALL_BYTES) return true;
    this.hold ??= { owner: ownerOf(this.requester), bytes: 0 };
    const refusal = this.pastLimit() ?? this.limits.backlog.grow(this.hold, memory);
    if (refusal) this.refuse(refusal);
    return !refusal;
  }

  /** What a piece of the work has to wait for, so that moves get through. Null if nothing. */
  turnFor(effort: number): Promise<void> | null {
    return (this.pace ??= new Pace(EFFORT_PER_TURN)).turnFor(effort);
  }

  private pastLimit(): Refusal | null {
    const advice = 'Ask for smaller pages or fewer fields.';
    if (this.values > MAX_VALUES)
      return limitExceeded(`A reply may hold at most ${withCommas(MAX_VALUES)} values. ${advice}`);
    if (this.bytes > MAX_REPLY.bytes)
      return limitExceeded(`A reply may hold at most ${MAX_REPLY.name}. ${advice}`);
    if (this.cardsRead > MAX_CARDS_READ)
      return limitExceeded(
        `A request may read at most ${withCommas(MAX_CARDS_READ)} cards. ${advice}`,
      );
    return null;
  }

  private refuse(cause: Refusal): void {
    const { mutations, onRefused } = this;
    // Any other code would say that nothing has changed, and some invite a second try.
    const refusal =
      mutations.length === 0
        ? cause
        : new Refusal(
            'REPLY_TOO_LARGE',
            `Whatever ${mutations.join(', ')} changed stands, and only the reply is lost. ${cause.message}`,
            { completed: [...mutations] },
          );
    this.refused = { data: null, errors: [asGraphQLError(refusal)] };
    this.finish();
    onRefused?.(this.refused);
  }
}
