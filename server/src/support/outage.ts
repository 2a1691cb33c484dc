// Postgres's classes for connections, lack of resources and shutdown, Node's for sockets, and
// Prisma's for the same.
const OUTAGE_CODE =
  /^(08...|53...|57P0.|ECONN\w+|EPIPE|ETIMEDOUT|E\w+UNREACH|ENOTFOUND|EAI_AGAIN|P10(01|02|08|17)|P20(24|28|37))$/;
// What trying again also mends: a standby not yet promoted, a time limit, and a deadlock.
const PASSING_CODE = /^(25006|25P03|55P03|57014|40001|40P01|P2034)$/;
// A raw query has one code for every fault, and only the adapter's word tells them apart.
const OUTAGE_KIND = /^(ConnectionClosed|DatabaseNotReachable|SocketTimeout)$/;
const OUTAGE_MESSAGE =
  /^(Connection terminated|Query read timeout|timeout exceeded when trying to connect|timeout expired|Client (has encountered a connection error|was closed)|Cannot use a pool after)/;

type Fields = Readonly<Record<string, unknown>>;

/** The error and those it wraps. Prisma keeps the driver's error in `meta`, and graphql-js in `thrownValue`. */
export function* errorChain(error: unknown): Generator<Fields> {
  if (typeof error !== 'object' || error === null) return;
  const fields = error as Fields;
  yield fields;
  for (const inner of [fields.cause, fields.meta, fields.driverAdapterError, fields.thrownValue])
    yield* errorChain(inner);
}

function matches(pattern: RegExp, value: unknown): boolean {
  return typeof value === 'string' && pattern.test(value);
}

/** The database could not be reached, or stopped answering. A write may or may not have happened. */
export function isOutage(error: unknown): boolean {
  return [...errorChain(error)].some(
    ({ code, originalCode, kind, message, syscall }) =>
      syscall === 'connect' ||
      [code, originalCode].some(
        (each) => matches(OUTAGE_CODE, each) || matches(PASSING_CODE, each),
      ) ||
      matches(OUTAGE_KIND, kind) ||
      matches(OUTAGE_MESSAGE, message),
  );
}

/** By the word of Postgres or of the operating system. */
export function isDiskFull(error: unknown): boolean {
  return [...errorChain(error)].some(({ code, originalCode }) =>
    [code, originalCode].some((each) => matches(/^(53100|ENOSPC|EDQUOT)$/, each)),
  );
}
