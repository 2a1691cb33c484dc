import type { Identity } from '../../accounts/caller.ts';
import type { Settings } from '../../settings.ts';
import type { Clock } from '../../support/clock.ts';
import { ID_LENGTH, sha256 } from '../../support/ids.ts';
import { Refusal } from '../../support/refusal.ts';
import { readTypedCode } from '../../support/typed-codes.ts';
import { Buckets, type Rate } from './buckets.ts';
import { type Counter, Guesses } from './guesses.ts';

export const RATES = {
  requests: { what: 'requests', burst: 2000, refillMs: 10 },
  newGuests: { what: 'new guests from this address', burst: 1000, refillMs: 200 },
  passwordChecks: { what: 'sign-ins and sign-ups from this address', burst: 200, refillMs: 1000 },

  wrongCodes: { what: 'wrong codes', burst: 10, refillMs: 15_000 },
  wrongCodesOfAddress: { what: 'wrong codes from this address', burst: 40, refillMs: 2000 },
  wrongPasswords: { what: 'wrong passwords', burst: 10, refillMs: 30_000 },
  wrongPasswordsOfAddress: { what: 'wrong passwords from this address', burst: 40, refillMs: 5000 },
  wrongPasswordsOfAccount: {
    what: 'wrong passwords for this account',
    burst: 30,
    refillMs: 10_000,
  },
} satisfies Record<string, Rate>;

export interface Requester extends Identity {
  readonly address: string;
}

type Attempt<T> = () => Promise<T> | T;

function keyOf({ caller, address }: Requester): string {
  return caller ? (caller.apiKeyId ?? caller.playerId) : address;
}

/** Not hashed, as it is made for every update of a game. Only a short code gets here as a guess. */
function codeProof(address: string, code: string): string {
  return `code ${address} ${readTypedCode(code)}`;
}

/** A night's or an invitation's, with 100 random bits. It is too long to match a game's. */
function isUnguessable(code: string): boolean {
  return readTypedCode(code).length >= ID_LENGTH;
}

function isWrongCode(error: unknown): boolean {
  return error instanceof Refusal && error.code === 'NOT_FOUND';
}

function isWrongPassword(error: unknown): boolean {
  if (!(error instanceof Refusal)) return false;
  return (
    error.code === 'UNAUTHENTICATED' || /^(currentP|p)assword$/.test(error.details.field ?? '')
  );
}

/** The rate limits of one instance. */
export class Rates {
  private readonly isOn: boolean;
  private readonly requests: Buckets;
  private readonly newGuests: Buckets;
  private readonly passwordChecks: Buckets;
  private readonly guesses: Guesses;
  private readonly wrong: Record<
    'codes' | 'codesOfAddress' | 'passwords' | 'passwordsOfAddress' | 'passwordsOfAccount',
    (key: string) => Counter
  >;

  constructor({ rateLimit, rateLimitMultiplier: times }: Settings, clock: Clock) {
    const scaled = ({ what, burst, refillMs }: Rate): Buckets =>
      new Buckets({ what, burst: burst * times, refillMs: refillMs / times }, clock);
    this.isOn = rateLimit;
    this.requests = scaled(RATES.requests);
    this.newGuests = scaled(RATES.newGuests);
    this.passwordChecks = scaled(RATES.passwordChecks);
    this.guesses = new Guesses(clock);
    this.wrong = {
      codes: this.guesses.counter(RATES.wrongCodes),
      codesOfAddress: this.guesses.counter(RATES.wrongCodesOfAddress),
      passwords: this.guesses.counter(RATES.wrongPasswords),
      passwordsOfAddress: this.guesses.counter(RATES.wrongPasswordsOfAddress),
      passwordsOfAccount: this.guesses.counter(RATES.wrongPasswordsOfAccount),
    };
  }

  /** Counts a request, or says why it must wait. */
  countRequest(requester: Requester): Refusal | null {
    return this.isOn ? this.requests.take(keyOf(requester)) : null;
  }

  /** For a request that turns out to be heavy. It goes ahead, and the next ones pay. */
  countExtra(requester: Requester, requests: number): void {
    if (this.isOn && requests > 0) this.requests.spend(keyOf(requester), requests);
  }

  countNewGuest({ address }: Requester): void {
    this.take(this.newGuests, address);
  }

  /** Hashing a password is slow on purpose, be it right or wrong. */
  countPasswordCheck({ address }: Requester): void {
    this.take(this.passwordChecks, address);
  }

  /** A code that the server has told to someone is no guess for anyone at their address. */
  proveCode({ address }: Requester, code: string): void {
    if (this.isOn) this.guesses.prove(codeProof(address, code));
  }

  guessCode<T>(requester: Requester, code: string, attempt: Attempt<T>): Promise<T> | T {
    if (!this.isOn || isUnguessable(code)) return attempt();
    const { caller, address } = requester;
    const own = this.wrong.codes(caller?.playerId ?? address);
    const shared = [this.wrong.codesOfAddress(address)];
    const proof = codeProof(address, code);
    return this.guesses.check(
      { own, shared, proof, isProofTheGuess: true, isWrong: isWrongCode },
      attempt,
    );
  }

  guessPassword<T>({ address }: Requester, account: string, attempt: Attempt<T>): Promise<T> | T {
    if (!this.isOn) return attempt();
    const proof = sha256(`password ${address} ${account}`);
    const own = this.wrong.passwords(proof);
    const shared = [
      this.wrong.passwordsOfAddress(address),
      this.wrong.passwordsOfAccount(sha256(account)),
    ];
    return this.guesses.check(
      { own, shared, proof, isProofTheGuess: false, isWrong: isWrongPassword },
      attempt,
    );
  }

  private take(buckets: Buckets, key: string): void {
    const refusal = this.isOn ? buckets.take(key) : null;
    if (refusal) throw refusal;
  }
}
