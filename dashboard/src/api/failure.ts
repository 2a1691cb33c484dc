import { CombinedError } from 'urql';

/** Why something could not be done, in words for the player. */
export class Failure extends Error {
  /** The API's error code; NETWORK when the server was not reached. */
  readonly code: string;
  /** The input at fault, where the server named one. */
  readonly field: string | null;

  constructor(message: string, code = 'BAD_USER_INPUT', field: string | null = null) {
    super(message);
    this.code = code;
    this.field = field;
  }

  get mayRetry(): boolean {
    return ['NETWORK', 'UNAVAILABLE', 'RATE_LIMITED', 'UNEXPECTED'].includes(this.code);
  }
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof CombinedError) {
    const [refusal] = error.graphQLErrors;
    if (!refusal) {
      return new Failure('The server cannot be reached. Check your connection.', 'NETWORK');
    }
    const { code, field } = refusal.extensions;
    return new Failure(refusal.message, textOrNull(code) ?? 'UNEXPECTED', textOrNull(field));
  }
  if (!(error instanceof Error)) return new Failure('Something went wrong.', 'UNEXPECTED');
  // The SDK's errors carry the code and the field themselves.
  const { code, field } = error as { code?: unknown; field?: unknown };
  return new Failure(error.message, textOrNull(code) ?? 'UNEXPECTED', textOrNull(field));
}
