import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { encodingsFor, mediaTypeFor } from './accept.ts';
import { asEvents, EVENT_STREAM } from './event-peer.ts';
import { sizeOf } from './large-json.ts';

/** A smaller reply, such as a move's, is not kept waiting for another thread. */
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

/** In gzip, if it is large and its client takes that. This works off the main thread. */
export async function compressed(request: IncomingMessage, body: ReplyBody): Promise<ReplyBody> {
  if (sizeOf(body.chunks) < COMPRESSED_FROM_BYTES || !encodingsFor(request).includes('gzip'))
    return body;
  const chunks: Buffer[] = [];
  await pipeline(Readable.from(body.chunks), createGzip(GZIP_OPTIONS), async (source) => {
    for await (const chunk of source) chunks.push(chunk as Buffer);
  });
  return { ...body, chunks, isCompressed: true };
}
