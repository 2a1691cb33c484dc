export const ERROR_CODES = [
  'UNAUTHENTICATED',
  'FORBIDDEN',
  'NOT_FOUND',
  'BAD_USER_INPUT',
  'CONFLICT',
  'LIMIT_EXCEEDED',
  'RATE_LIMITED',
  'UNAVAILABLE',
  'GAME_FULL',
  'NAME_TAKEN',
  'NOT_YOUR_TURN',
  'WRONG_PHASE',
  'STALE_MOVE',
  'CHALLENGE_TOO_LATE',
  'REPLY_TOO_LARGE',
] as const;

export type ErrorCode = (typeof ERROR_CODES)[number];

/** Why a move is not open. A plain value, because `legalMoves` asks this of every move. */
export interface Objection {
  readonly code: ErrorCode;
  readonly message: string;
}

export interface RefusalDetails {
  /** The input at fault, named as in the API. */
  readonly field?: string;
  readonly retryAfterMs?: number;
  /** Tells apart causes that share a code. */
  readonly reason?: 'SUSPENDED';
  /** With REPLY_TOO_LARGE, the one code that follows a change: the mutations that stand. */
  readonly completed?: readonly string[];
}

/** A request turned down with nothing changed. Its message is safe to show to the caller. */
export class Refusal extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

export function badInput(field: string, message: string): Refusal {
  return new Refusal('BAD_USER_INPUT', message, { field });
}

export function notFound(what: string, field?: string): Refusal {
  return new Refusal('NOT_FOUND', `There is no such ${what}.`, { field });
}

export function checkRange(field: string, value: number, min: number, max: number): number {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw badInput(field, `${field} must be from ${min} to ${max}, not ${value}.`);
  }
  return value;
}
