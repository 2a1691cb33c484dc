import type { ErrorCode } from './schema.ts';

/** The server's codes, and three of the client's own. A newer server may send others. */
export type FailureCode =
  | ErrorCode
  | 'INTERNAL_SERVER_ERROR'
  /** No answer came, so the outcome is unknown. */
  | 'CONNECTION_LOST'
  /** What answered is not a Recall Night server. */
  | 'BAD_RESPONSE'
  /** `close` was called first. */
  | 'CLOSED';

export interface FailureDetails {
  readonly field?: string;
  readonly retryAfterMs?: number;
  readonly reason?: string;
  readonly path?: readonly (string | number)[];
  readonly cause?: unknown;
}

/** All that the SDK throws. The message of a refusal is fit to show to a player. */
export class RecallNightError extends Error {
  override readonly name = 'RecallNightError';
  readonly code: FailureCode;
  /** The input at fault, if it is one input. */
  readonly field: string | undefined;
  /** How long to wait after RATE_LIMITED. */
  readonly retryAfterMs: number | undefined;
  /** SUSPENDED where an admin has disabled the player. Keep the token: enabling brings it back. */
  readonly reason: string | undefined;
  /** The field of the operation that failed. Not set when none of it ran. */
  readonly path: readonly (string | number)[] | undefined;

  constructor(code: FailureCode, message: string, details: FailureDetails = {}) {
    super(message, 'cause' in details ? { cause: details.cause } : undefined);
    this.code = code;
    this.field = details.field;
    this.retryAfterMs = details.retryAfterMs;
    this.reason = details.reason;
    this.path = details.path;
  }

  /** Whether the same request may succeed later. */
  get isTemporary(): boolean {
    return ['CONNECTION_LOST', 'UNAVAILABLE', 'RATE_LIMITED'].includes(this.code);
  }

  /** Whether a move failed only because the game moved on first, which is part of play. */
  get isTooLate(): boolean {
    return this.code === 'STALE_MOVE' || this.code === 'CHALLENGE_TOO_LATE';
  }
}

export interface WireError {
  readonly message: string;
  readonly path?: readonly (string | number)[];
  readonly extensions?: FailureDetails & { readonly code?: FailureCode };
}

export interface WireResult {
  readonly data?: unknown;
  readonly errors?: readonly WireError[];
}

/** The first error of a result, if it has any. */
export function refusalIn({ errors }: WireResult): RecallNightError | null {
  if (!errors?.[0]) return null;
  const { message, path, extensions: { code, field, retryAfterMs, reason } = {} } = errors[0];
  return new RecallNightError(code ?? 'BAD_RESPONSE', message, {
    field,
    retryAfterMs,
    reason,
    path,
  });
}

export function connectionLost(cause?: unknown): RecallNightError {
  return new RecallNightError('CONNECTION_LOST', 'The server cannot be reached.', { cause });
}

export function closed(): RecallNightError {
  return new RecallNightError('CLOSED', 'The client was closed.');
}
