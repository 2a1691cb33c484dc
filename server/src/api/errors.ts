import { GraphQLError, type GraphQLFormattedError } from 'graphql';
import { isOutage } from '../db/errors.ts';
import { Refusal } from '../rules/refusal.ts';
import type { Log } from '../support/log.ts';

type Explanation = Pick<GraphQLFormattedError, 'message' | 'extensions'>;

function explain(error: unknown, log: Log): Explanation {
  const isGraphQL = error instanceof GraphQLError;
  const cause = isGraphQL ? (error.originalError ?? error) : error;
  if (cause instanceof Refusal) {
    return { message: cause.message, extensions: { code: cause.code, ...cause.details } };
  }
  // With no path it arose before any field ran: the request itself is at fault.
  if (isGraphQL && !error.path && !isOutage(cause)) {
    return { message: error.message, extensions: { code: 'BAD_USER_INPUT' } };
  }
  if (isOutage(cause)) {
    log.warn({ err: cause }, 'The database is unavailable');
    const message = 'The service cannot reach its database. Try again with the same key.';
    return { message, extensions: { code: 'UNAVAILABLE' } };
  }
  log.error({ err: cause }, 'A request failed');
  return {
    message: 'Something went wrong on the server.',
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

/** The only way that an error reaches a client, on either transport. No stack or SQL gets out. */
export function formatError(error: unknown, log: Log): GraphQLFormattedError {
  const { locations, path } = error instanceof GraphQLError ? error : ({} as GraphQLFormattedError);
  return { ...explain(error, log), ...(locations && { locations }), ...(path && { path }) };
}
