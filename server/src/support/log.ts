import { type DestinationStream, type Logger, type LoggerOptions, pino } from 'pino';

export type Log = Logger;

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

const REPEAT_MS = 1000;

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

/** An outage fails every request alike, so the same warning is written once a second at most. */
function withoutFloods(): LoggerOptions['hooks'] {
  const writtenAt = new Map<unknown, number>();
  return {
    logMethod(args, write, level) {
      const [details, message] = args;
      if (
        level === this.levels.values.warn &&
        typeof details === 'object' &&
        details &&
        'err' in details
      ) {
        const now = performance.now();
        if (now - (writtenAt.get(message) ?? -Infinity) < REPEAT_MS) return;
        writtenAt.set(message, now);
      }
      write.apply(this, args);
    },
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
      hooks: withoutFloods(),
      serializers: { err: describeError },
    },
    destination,
  );
}
