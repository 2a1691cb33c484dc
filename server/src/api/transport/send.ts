import type { ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Refusal } from '../../support/refusal.ts';
import { sizeOf } from './large-json.ts';

export function sendChunks(
  response: ServerResponse,
  status: number,
  chunks: readonly Buffer[],
  mediaType = 'application/json',
): void {
  response.writeHead(status, {
    'content-type': `${mediaType}; charset=utf-8`,
    'content-length': sizeOf(chunks),
    'cache-control': 'no-store',
  });
  response.cork();
  for (const chunk of chunks) response.write(chunk);
  response.end();
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  sendChunks(response, status, [Buffer.from(JSON.stringify(body))]);
}

/** Answers a request for a socket by HTTP, so that it takes up no socket. */
export function refuseUpgrade(stream: Duplex, { message, code, details }: Refusal): void {
  const head = [
    'HTTP/1.1 429 Too Many Requests',
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Retry-After: ${Math.ceil((details.retryAfterMs ?? 0) / 1000)}`,
  ];
  const body = JSON.stringify({ errors: [{ message, extensions: { code, ...details } }] });
  stream.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => stream.destroy());
}
