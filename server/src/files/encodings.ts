import { isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { badInput } from '../support/refusal.ts';

export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
  /** Older encodings carry no mark, and can only be told apart by likelihood. */
  readonly isGuess: boolean;
}

const SAMPLE_BYTES = 32_768;
const WESTERN = 'Windows-1252';
// Longest first, since the mark of UTF-32LE starts with that of UTF-16LE.
const BYTE_ORDER_MARKS = [
  ['fffe0000', 'UTF-32LE'],
  ['0000feff', 'UTF-32BE'],
  ['efbbbf', 'UTF-8'],
  ['fffe', 'UTF-16LE'],
  ['feff', 'UTF-16BE'],
] as const;
// Keyed by the detector's names. The Windows form of each is a superset, and what people have.
const OTHER_SCRIPTS: Readonly<Record<string, string>> = {
  Shift_JIS: 'Shift_JIS',
  'EUC-JP': 'EUC-JP',
  'EUC-KR': 'EUC-KR',
  GB18030: 'GB18030',
  Big5: 'Big5',
  'windows-1251': 'Windows-1251',
  'KOI8-R': 'KOI8-R',
  'ISO-8859-7': 'Windows-1253',
  'windows-1253': 'Windows-1253',
  'ISO-8859-8': 'Windows-1255',
  'windows-1255': 'Windows-1255',
  'windows-1256': 'Windows-1256',
};
const OTHER_LATIN: Readonly<Record<string, string>> = {
  'ISO-8859-2': 'Windows-1250',
  'windows-1250': 'Windows-1250',
  'ISO-8859-9': 'Windows-1254',
  'windows-1254': 'Windows-1254',
};

export function decodeText(bytes: Uint8Array, chosen?: string | null): DecodedText {
  if (chosen != null && !(/^[\w-]{2,30}$/.test(chosen) && isTextEncoding(chosen))) {
    throw badInput('encoding', 'That encoding is not known. Try UTF-8 or Windows-1252.');
  }
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const certain = chosen ?? unicodeEncoding(buffer);
  const encoding = certain ?? guessOlderEncoding(buffer);
  return { text: iconv.decode(buffer, encoding), encoding, isGuess: certain === undefined };
}

function isTextEncoding(name: string): boolean {
  return !/^(_|base64|hex|constructor)/i.test(name) && iconv.encodingExists(name);
}

function unicodeEncoding(buffer: Buffer): string | undefined {
  const start = buffer.toString('hex', 0, 4);
  const marked = BYTE_ORDER_MARKS.find(([mark]) => start.startsWith(mark));
  return marked?.[1] ?? unmarkedUtf16(buffer) ?? (isUtf8(buffer) ? 'UTF-8' : undefined);
}

/** In UTF-16, every space, separator and line end leaves a zero byte on the same side. */
function unmarkedUtf16(buffer: Buffer): string | undefined {
  if (buffer.length % 2 === 1) return undefined;
  const sample = buffer.subarray(0, SAMPLE_BYTES);
  const even = sample.filter((byte, index) => byte === 0 && index % 2 === 0).length;
  const odd = sample.filter((byte, index) => byte === 0 && index % 2 === 1).length;
  const many = Math.max(even, odd);
  if (many < Math.max(2, sample.length / 25) || many < 5 * Math.min(even, odd)) return undefined;
  return odd > even ? 'UTF-16LE' : 'UTF-16BE';
}

function guessOlderEncoding(buffer: Buffer): string {
  const start = Math.max(0, buffer.findIndex((byte) => byte > 0x7f) - 1000);
  const sample = buffer.subarray(start, start + SAMPLE_BYTES);
  if (isDamagedUtf8(sample)) return 'UTF-8';
  const raw = sample.toString('latin1');
  const words = raw.match(/[\x80-\xff][\x40-\xff]*/g) ?? [];
  // Latin scripts scatter their high bytes; other scripts fill whole words with them.
  const dense = words.filter((word) => /([\x80-\xff].?){3}[\x80-\xff]|[\x80-\xff]{3}/.test(word));
  if (dense.length * 3 > words.length && dense.join('').length > 5) {
    const script = likeliestScript(Buffer.from(` ${words.join(' ')} `, 'latin1'));
    if (script) return script;
  }
  // The accented letters of an old Mac are punctuation, or nothing, on Windows.
  if (/[a-z][\x87-\x8a\x8d-\x90][a-z]/.test(raw)) return 'Macintosh';
  const [best] = analyse(sample);
  return (best && best.confidence >= 30 && OTHER_LATIN[best.name]) || WESTERN;
}

function likeliestScript(words: Buffer): string | undefined {
  return analyse(words)
    .map((match) => OTHER_SCRIPTS[match.name])
    .find((encoding) => encoding && !iconv.decode(words, encoding).includes('\uFFFD'));
}

function isDamagedUtf8(sample: Buffer): boolean {
  const beyondAscii = sample.toString('utf8').match(/\P{ASCII}/gu) ?? [];
  return beyondAscii.filter((character) => character === '\uFFFD').length * 4 < beyondAscii.length;
}
