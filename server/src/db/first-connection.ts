import pg from 'pg';
import type { Address, ConnectionSettings } from './address.ts';

const NO_TLS = 'The server does not support SSL connections';

export function pgConfig(settings: ConnectionSettings): pg.ClientConfig {
  const { applicationName, connectTimeoutMs, needsChannelBinding, ...same } = settings;
  return {
    ...same,
    // A copy, as `pg` hides the key in it from whoever reads it next.
    ssl: same.ssl && { ...same.ssl },
    application_name: applicationName,
    connectionTimeoutMillis: connectTimeoutMs,
    enableChannelBinding: needsChannelBinding,
  };
}

/** `pg` binds a login to the certificate where the server offers that, but never insists. */
export class BindingClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    if (!config?.enableChannelBinding) return;
    const { connection } = this;
    let isProved = false;
    const refuse = (): void => {
      connection.stream.destroy();
      connection.emit('error', new Error('it does not offer channel binding'));
    };
    connection
      .on('authenticationCleartextPassword', refuse)
      .on('authenticationMD5Password', refuse)
      .on('authenticationSASL', ({ mechanisms }: { mechanisms: string[] }) => {
        if (!config.ssl || !mechanisms.includes('SCRAM-SHA-256-PLUS')) refuse();
      })
      .on('authenticationSASLFinal', () => (isProved = true))
      .on('authenticationOk', () => isProved || refuse());
  }
}

function isUnreachable(error: unknown): boolean {
  const { syscall, message } = error as NodeJS.ErrnoException;
  return (
    error instanceof AggregateError ||
    ['connect', 'getaddrinfo'].includes(syscall ?? '') ||
    message === 'timeout expired'
  );
}

/** Finds the attempt that the server accepts, which all later connections keep to. */
export async function withFirstConnection<T>(
  { attempts }: Address,
  work: (client: pg.Client, settings: ConnectionSettings) => T | Promise<T>,
): Promise<T> {
  const failures: Error[] = [];
  for (const settings of attempts) {
    const client = new BindingClient(pgConfig(settings)).on('error', () => undefined);
    try {
      await client.connect();
    } catch (error) {
      client.connection.stream.destroy();
      failures.push(error as Error);
      if (isUnreachable(error)) break;
      continue;
    }
    try {
      return await work(client, settings);
    } finally {
      await client.end();
    }
  }
  throw failures.find(({ message }) => message !== NO_TLS) ?? new Error('it does not offer TLS');
}

/** Why a connection failed, to end a sentence with. */
export function connectionProblem(error: unknown): string {
  if (error instanceof AggregateError) return connectionProblem(error.errors[0]);
  const { code = '', message } = error as NodeJS.ErrnoException;
  if (/SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/.test(code)) {
    return `its certificate is from an unknown authority (${message}). Name that authority's file with sslrootcert=`;
  }
  if (message.includes('client password must be a string')) return 'it asks for a password';
  return message.trim().replace(/\s+/g, ' ').replace(/\.$/, '');
}
