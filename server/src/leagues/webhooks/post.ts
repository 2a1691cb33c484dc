import { once } from 'node:events';
import { type IncomingHttpHeaders, type IncomingMessage, request } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';
import { hostOf, isPublicAddress, PRIVATE_ADDRESS } from './addresses.ts';
import type { Network } from './network.ts';

const BODY_BYTES_READ = 4096;

export interface Route {
  readonly network: Network;
  readonly allowsPrivate: boolean;
}

export interface Post {
  readonly url: URL;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
}

export interface Answer {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  /** Only its start, and only with 429, where it may say how long to wait. */
  readonly body: string;
}

/** Why there is no answer, in words for an organiser. */
export interface NoAnswer {
  readonly problem: string;
}

class PrivateAddress extends Error {}

const PROBLEMS: readonly (readonly [RegExp, string])[] = [
  [/^(ENOTFOUND|EAI_\w+|ENODATA)$/, 'The host’s name could not be looked up.'],
  [/^ECONNREFUSED$/, 'The host refused the connection.'],
  [/UNREACH$|^ETIMEDOUT$/, 'The host could not be reached.'],
  [/CERT|SIGNATURE/, 'The host’s certificate could not be trusted.'],
];

/** Never the error's own message, which may quote the address. */
function problemOf(error: unknown): string {
  if (error instanceof PrivateAddress) return PRIVATE_ADDRESS;
  const { code = '' } = error as NodeJS.ErrnoException;
  const known = PROBLEMS.find(([pattern]) => pattern.test(code));
  return known?.[1] ?? `The connection failed${code && ` (${code})`}.`;
}

/** Looks the name up once and connects to that answer, so a second answer cannot lead elsewhere. */
async function open(
  { network, allowsPrivate }: Route,
  url: URL,
  signal: AbortSignal,
): Promise<Socket> {
  const host = hostOf(url);
  const addresses = isIP(host) ? [host] : await network.resolve(host);
  if (!allowsPrivate && !addresses.every(isPublicAddress)) throw new PrivateAddress();
  signal.throwIfAborted();
  const isSecure = url.protocol === 'https:';
  const socket = network.connect(addresses, Number(url.port || (isSecure ? 443 : 80)));
  await once(socket, 'connect', { signal }).catch((error: unknown) => {
    socket.destroy();
    throw error;
  });
  if (!isSecure) return socket;
  return connectTls({ socket, host, servername: isIP(host) ? undefined : host });
}

async function readStart(response: IncomingMessage): Promise<string> {
  let text = '';
  for await (const chunk of response) {
    text += String(chunk);
    if (text.length >= BODY_BYTES_READ) break;
  }
  return text;
}

async function exchange(route: Route, message: Post, signal: AbortSignal): Promise<Answer> {
  const { url, headers, body } = message;
  const socket = await open(route, url, signal);
  try {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const options = {
        // The socket does the TLS, if there is any.
        protocol: 'http:',
        method: 'POST',
        headers: { ...headers, host: url.host, 'content-length': Buffer.byteLength(body) },
        createConnection: () => socket,
        signal,
      };
      request(url, options, resolve).on('error', reject).end(body);
    });
    const status = response.statusCode ?? 0;
    const start = status === 429 ? await readStart(response).catch(() => '') : '';
    return { status, headers: response.headers, body: start };
  } finally {
    socket.destroy();
  }
}

/** Follows no redirect. `signal` ends it at once, and its reason is then the problem. */
export function post(route: Route, message: Post, signal: AbortSignal): Promise<Answer | NoAnswer> {
  return new Promise((resolve) => {
    const giveUp = (): void => resolve({ problem: String(signal.reason) });
    if (signal.aborted) return giveUp();
    signal.addEventListener('abort', giveUp);
    exchange(route, message, signal).then(resolve, (error: unknown) =>
      resolve({ problem: problemOf(error) }),
    );
  });
}
