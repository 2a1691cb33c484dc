import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** Database errors quote the values of a statement, which may be a live game's secrets. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const mayQuoteValues = 'severity' in error || 'clientVersion' in error;
  return {
    type: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    message: mayQuoteValues ? undefined : error.message,
    stack: error.stack?.split('\n').filter((line) => /^\s+at /.test(line)),
  };
}

/** One JSON object a line. Pass an error as `{ err }`. */
export function createLog(level: string, destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    destination,
  );
}
