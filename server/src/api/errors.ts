import {
  type ExecutionResult,
  type FormattedExecutionResult,
  GraphQLError,
  type GraphQLFormattedError,
  Kind,
} from 'graphql';
import type { Log } from '../support/log.ts';
import { isDiskFull, isOutage } from '../support/outage.ts';
import { Refusal } from '../support/refusal.ts';

type Explanation = Pick<GraphQLFormattedError, 'message' | 'extensions'>;

const MAX_MESSAGE_LENGTH = 600;

/** graphql-js quotes the value at fault, which may be a whole file. Its reason comes last. */
function shortened(message: string): string {
  if (message.length <= MAX_MESSAGE_LENGTH) return message;
  const half = MAX_MESSAGE_LENGTH / 2;
  return `${message.slice(0, half)}…${message.slice(-half)}`.toWellFormed();
}

/** The input that graphql-js names in a complaint about a variable or an argument. */
function fieldIn(message: string): string | undefined {
  if (!/^(Variable|Argument) "/.test(message)) return undefined;
  const path = / at "([\w.[\]]{1,200})"; /.exec(message)?.[1];
  if (!path) return /^\w+ "\$?(\w{1,200})"/.exec(message)?.[1];
  // As in other refusals: `step` for move.step, and `phrases.0.noun` for phrases[0].noun.
  return path.replace(/^\w+\./, '').replace(/\[(\d+)\]/g, '.$1');
}

/** A variable's null where none may stand is found only when its field runs. */
function isAboutArgument({ nodes }: GraphQLError): boolean {
  const kind = nodes?.[0]?.kind;
  return kind === Kind.VARIABLE || kind === Kind.OBJECT || kind === Kind.LIST;
}

function explain(error: unknown, log: Log): Explanation {
  const isGraphQL = error instanceof GraphQLError;
  const cause = isGraphQL ? (error.originalError ?? error) : error;
  if (cause instanceof Refusal) {
    return { message: cause.message, extensions: { code: cause.code, ...cause.details } };
  }
  // With no path it arose before any field ran: the request itself is at fault.
  if (isGraphQL && (!error.path || isAboutArgument(error)) && !isOutage(cause)) {
    const field = fieldIn(error.message);
    const extensions = { code: 'BAD_USER_INPUT', ...(field && { field }) };
    return { message: shortened(error.message), extensions };
  }
  if (isOutage(cause)) {
    log.warn({ err: cause }, 'The database is unavailable');
    const message = isDiskFull(cause)
      ? "The disk of the service's database is full. Once space is freed, try again with the same key."
      : 'The service cannot reach its database. Try again with the same key.';
    return { message, extensions: { code: 'UNAVAILABLE' } };
  }
  log.error({ err: cause }, 'A request failed');
  return {
    message: 'Something went wrong on the server.',
    extensions: { code: 'INTERNAL_SERVER_ERROR' },
  };
}

export function asGraphQLError(refusal: Refusal): GraphQLError {
  return new GraphQLError(refusal.message, { originalError: refusal });
}

/** The only way that an error reaches a client, on any transport. No stack or SQL gets out. */
export function formatError(error: unknown, log: Log): GraphQLFormattedError {
  const { locations, path } = error instanceof GraphQLError ? error : ({} as GraphQLFormattedError);
  return { ...explain(error, log), ...(locations && { locations }), ...(path && { path }) };
}

export function formatResult(
  { data, errors }: ExecutionResult,
  log: Log,
): FormattedExecutionResult {
  return { data, errors: errors?.map((error) => formatError(error, log)) };
}
