import { CombinedError } from 'urql';
import { RecallNightError, refusalIn } from './sdk.ts';

const UNREACHABLE = 'The server cannot be reached. Check your connection.';

/** Whatever was thrown, as the SDK's error. One that has no code counts as BAD_RESPONSE. */
export function toFailure(error: unknown): RecallNightError {
  if (error instanceof RecallNightError) return error;
  if (error instanceof CombinedError) {
    // urql takes whatever a subscription throws for a network error.
    if (error.networkError instanceof RecallNightError) return error.networkError;
    const refusal = refusalIn({ errors: error.graphQLErrors });
    return refusal ?? new RecallNightError('CONNECTION_LOST', UNREACHABLE);
  }
  const message = error instanceof Error ? error.message : 'Something went wrong.';
  return new RecallNightError('BAD_RESPONSE', message, { cause: error });
}

export function mayRetry(failure: RecallNightError): boolean {
  return failure.isTemporary || failure.code === 'BAD_RESPONSE';
}

/** What a failure means to the person at the screen. */
export type Cause = 'signedOut' | 'suspended' | 'offline' | 'notAllowed' | 'notFound' | 'other';

const CAUSES: Partial<Record<RecallNightError['code'], Cause>> = {
  UNAUTHENTICATED: 'signedOut',
  CONNECTION_LOST: 'offline',
  FORBIDDEN: 'notAllowed',
  NOT_FOUND: 'notFound',
};

export function causeOf({ code, reason }: RecallNightError): Cause {
  return reason === 'SUSPENDED' ? 'suspended' : (CAUSES[code] ?? 'other');
}
