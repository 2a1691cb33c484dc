import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';
import { Refusal } from '../../support/refusal.ts';

const CHARSET = /;\s*charset="?([\w.:-]{1,40})/i;

/** JSON starts with a BOM or an ASCII character, so two bytes show UTF-16 and its byte order. */
function utf16In([first, second]: Buffer): string | null {
  if (second === 0 || (first === 0xff && second === 0xfe)) return 'utf-16le';
  if (first === 0 || (first === 0xfe && second === 0xff)) return 'utf-16be';
  return null;
}

/** The bytes decide before the label does, as some libraries call everything ISO-8859-1. */
function encodingOf(body: Buffer, contentType: string): string | null {
  return utf16In(body) ?? (isUtf8(body) ? null : (CHARSET.exec(contentType)?.[1] ?? null));
}

/** A body in UTF-8. It is the same buffer if it was in UTF-8 already. */
export function inUtf8(body: Buffer, contentType: string): Buffer {
  const encoding = encodingOf(body, contentType);
  if (encoding === null) return body;
  if (iconv.encodingExists(encoding)) return Buffer.from(iconv.decode(body, encoding));
  throw new Refusal('BAD_USER_INPUT', `The charset "${String(encoding)}" is unknown. Send UTF-8.`);
}
