// Reads a database's URL as libpq, and so psql, does. Neither driver sees the URL itself, as each
// would read it in a way of its own.
import { existsSync, readFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import type { ConnectionOptions } from 'node:tls';
import { fileProblem, UserError } from '../support/user-error.ts';

/** What both drivers connect with. */
export interface ConnectionSettings {
  /** A name, an IP address, or the folder of a Unix socket. */
  readonly host: string;
  readonly port: number;
  readonly user: string;
  /** With none, the drivers look in `.pgpass`. */
  readonly password: string | undefined;
  readonly database: string;
  readonly ssl: ConnectionOptions | false;
  readonly sslnegotiation: 'postgres' | 'direct';
  readonly needsChannelBinding: boolean;
  readonly options: string | undefined;
  readonly applicationName: string;
  readonly connectTimeoutMs: number;
}

export interface Address {
  /** To be tried in order: `sslmode=prefer` gives one with TLS, and one without. */
  readonly attempts: readonly ConnectionSettings[];
  /** Prisma's `?schema=`. */
  readonly schema: string | undefined;
  /** For people, with no password. */
  readonly place: string;
}

type Parameter = (name: string) => string | undefined;

const DEFAULT_PORT = '5432';
const CONNECT_TIMEOUT_SECONDS = '3';
const MAX_NAME_BYTES = 63;

// Not by `URL`, which refuses an empty host. A password may hold a bare @ or #.
const URL_PARTS =
  /^postgres(?:ql)?:\/\/(?:(?<user>[^:/?]*)(?::(?<password>[^/]*))?@)?(?<host>\[[^\]]*\]|[^:/?@]*)(?::(?<port>\d*))?(?:\/(?<dbname>[^?@]*))?(?:\?(?<query>.*))?$/;

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;
type SslMode = (typeof SSL_MODES)[number];

/** The words of Java's, Node's and Prisma's drivers, which hosts also hand out. */
const SSL_MODE_ALIASES = new Map<string, SslMode>([
  ['true', 'require'],
  ['1', 'require'],
  ['no-verify', 'require'],
  ['accept_invalid_certs', 'require'],
  ['false', 'disable'],
  ['0', 'disable'],
  ['strict', 'verify-full'],
]);

/** Each of these may also be given as PG and its name, such as PGSSLMODE. */
const HAS_VARIABLE =
  /^(host|port|user|password|options|connect_timeout|ssl(mode|negotiation|rootcert|cert|key|crl))$/;
const OTHER_VARIABLES = new Map([
  ['dbname', 'PGDATABASE'],
  ['channel_binding', 'PGCHANNELBINDING'],
]);

function wrong(what: string): UserError {
  return new UserError(`The database address ${what}.`);
}

function readParameters(url: string, env: NodeJS.ProcessEnv): Parameter {
  const { query, ...parts } = URL_PARTS.exec(url.trim())?.groups ?? {};
  if (parts.host === undefined) {
    throw wrong(
      'must look like postgres://USER:PASSWORD@HOST/NAME, with one host, and %2F for a / in the password',
    );
  }
  const given = new URLSearchParams(query);
  for (const [name, value] of Object.entries(parts)) {
    if (value && (name === 'dbname' || !given.has(name))) given.set(name, unescape(value));
  }
  const alias = given.get('sslaccept') ?? given.get('ssl');
  const mode = given.get('sslmode');
  if (alias && (!mode || (alias === 'strict' && mode !== 'disable'))) given.set('sslmode', alias);
  return (name) => {
    const variable = HAS_VARIABLE.test(name)
      ? `PG${name.toUpperCase()}`
      : OTHER_VARIABLES.get(name);
    return given.getAll(name).at(-1) || (variable && env[variable]) || undefined;
  };
}

function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === value);
  if (choice) return choice;
  throw wrong(`has ${name}=${value}, which is none of ${choices.join(', ')}`);
}

function wholeNumber(name: string, value: string, max: number): number {
  if (/^\d+$/.test(value) && Number(value) <= max) return Number(value);
  throw wrong(`has ${name}=${value}, which is no whole number up to ${max}`);
}

function sslModeOf(parameter: Parameter): SslMode {
  const rootFile = parameter('sslrootcert');
  const hasFiles = Boolean(rootFile ?? parameter('sslcert'));
  const given = parameter('sslmode') ?? (hasFiles ? 'require' : 'prefer');
  const mode = oneOf('sslmode', SSL_MODE_ALIASES.get(given) ?? given, SSL_MODES);
  return rootFile === 'system' && mode !== 'disable' ? 'verify-full' : mode;
}

function tlsOptions(
  parameter: Parameter,
  mode: SslMode,
  env: NodeJS.ProcessEnv,
): ConnectionOptions {
  const usualFolder =
    process.platform === 'win32'
      ? join(env.APPDATA ?? '', 'postgresql')
      : join(env.HOME ?? homedir(), '.postgresql');
  const read = (name: string, usualName: string): string | undefined => {
    const path = parameter(name) ?? join(usualFolder, usualName);
    if (parameter(name) === undefined && !existsSync(path)) return undefined;
    try {
      return readFileSync(path, 'utf8');
    } catch (error) {
      throw new UserError(`Cannot read the database's ${name}, ${path}: ${fileProblem(error)}.`);
    }
  };
  const identity = {
    cert: read('sslcert', 'postgresql.crt'),
    key: read('sslkey', 'postgresql.key'),
    passphrase: parameter('sslpassword'),
  };
  const ca = parameter('sslrootcert') === 'system' ? undefined : read('sslrootcert', 'root.crt');
  const isVerified = mode.startsWith('verify') || (mode === 'require' && ca !== undefined);
  if (!isVerified) return { ...identity, rejectUnauthorized: false };
  const verified = { ...identity, ca, crl: read('sslcrl', 'root.crl'), rejectUnauthorized: true };
  // Anyone can get a public authority's certificate, so with those the name is always checked.
  if (mode === 'verify-full' || ca === undefined) return verified;
  return { ...verified, checkServerIdentity: () => undefined };
}

function sslAttempts(parameter: Parameter, env: NodeJS.ProcessEnv): ConnectionSettings['ssl'][] {
  const mode = sslModeOf(parameter);
  if (mode === 'disable' || parameter('host')?.startsWith('/')) return [false];
  const tls = tlsOptions(parameter, mode, env);
  if (mode === 'allow') return [false, tls];
  return mode === 'prefer' ? [tls, false] : [tls];
}

function schemaOf(parameter: Parameter): string | undefined {
  const schema = parameter('schema');
  if (schema && (/["\0]/.test(schema) || Buffer.byteLength(schema) > MAX_NAME_BYTES)) {
    throw wrong(`names a schema that has a " or more than ${MAX_NAME_BYTES} bytes`);
  }
  return schema;
}

/** Parameters that mean nothing here, such as Prisma's `connection_limit`, are ignored. */
export function readAddress(url: string, env = process.env): Address {
  const parameter = readParameters(url, env);
  const choice = <T extends string>(name: string, choices: readonly [T, ...T[]]): T =>
    oneOf(name, parameter(name) ?? choices[0], choices);
  const host = parameter('host') ?? 'localhost';
  if (host.includes(',')) throw wrong('must name one host');
  const user = parameter('user') ?? userInfo().username;
  const timeout = parameter('connect_timeout') ?? CONNECT_TIMEOUT_SECONDS;
  const settings = {
    host: host.replace(/^\[(.*)\]$/, '$1'),
    port: wholeNumber('port', parameter('port') ?? DEFAULT_PORT, 65_535),
    user,
    password: parameter('password'),
    database: parameter('dbname') ?? user,
    needsChannelBinding: choice('channel_binding', ['prefer', 'disable', 'require']) === 'require',
    options: parameter('options'),
    applicationName: parameter('application_name') ?? 'recall-night',
    connectTimeoutMs: wholeNumber('connect_timeout', timeout, 86_400) * 1000,
  };
  const sslnegotiation = choice('sslnegotiation', ['postgres', 'direct']);
  return {
    attempts: sslAttempts(parameter, env).map((ssl) => ({
      ...settings,
      ssl,
      sslnegotiation: ssl ? sslnegotiation : 'postgres',
    })),
    schema: schemaOf(parameter),
    place: `${host}${parameter('port') ? `:${settings.port}` : ''}/${settings.database}`,
  };
}
