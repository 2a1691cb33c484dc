import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip, gzipSync } from 'node:zlib';
import { encodingsFor, mediaTypeFor } from './accept.ts';
import { asEvents, EVENT_STREAM } from './event-peer.ts';
import { sizeOf } from './large-json.ts';

/** A smaller reply, such as a move's, would gain little. */
const COMPRESSED_FROM_BYTES = 8 * 1024;
const GZIP_OPTIONS = { level: 4, chunkSize: 64 * 1024 };

export interface ReplyBody {
  readonly chunks: readonly Buffer[];
  readonly mediaType: string;
  readonly isCompressed: boolean;
}

/** A result in the format that its client asked for. With a status of its own it is always JSON. */
export function bodyFor(
  request: IncomingMessage,
  json: readonly Buffer[],
  status?: number,
): ReplyBody {
  const mediaType = mediaTypeFor(request, status === undefined);
  const chunks = mediaType === EVENT_STREAM ? asEvents(json) : json;
  return { chunks, mediaType, isCompressed: false };
}

async function gzipOffThread(plain: readonly Buffer[]): Promise<Buffer[]> {
  const chunks: Buffer[] = [];
  await pipeline(Readable.from(plain), createGzip(GZIP_OPTIONS), async (source) => {
    for await (const chunk of source) chunks.push(chunk as Buffer);
  });
  return chunks;
}

/**
 * In gzip, if that is worth it and its client takes it. Only a reply that is on the backlog waits for
 * another thread, as a waiting compressor takes up more memory than a small reply.
 */
export async function compressed(
  request: IncomingMessage,
  body: ReplyBody,
  isOnBacklog: boolean,
): Promise<ReplyBody> {
  if (sizeOf(body.chunks) < COMPRESSED_FROM_BYTES || !encodingsFor(request).includes('gzip'))
    return body;
  const parts = isOnBacklog
    ? await gzipOffThread(body.chunks)
    : [gzipSync(Buffer.concat(body.chunks), GZIP_OPTIONS)];
  // Copied, as a part keeps zlib's whole buffer alive, and only its own bytes count as unread.
  return { ...body, chunks: parts.map((part) => Buffer.from(part)), isCompressed: true };
}
