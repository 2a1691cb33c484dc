import { decodeText } from './encodings.ts';
import { checkFileSize, splitFileName, unreadable, type InputFile } from './file.ts';
import type { Sheet } from './table.ts';
import { readWorkbook } from './xlsx/workbook.ts';

export type OpenedFile =
  | { readonly kind: 'workbook'; readonly sheets: readonly Sheet[] }
  | {
      readonly kind: 'text';
      readonly text: string;
      readonly encoding: string;
      readonly extension: string;
      readonly notes: readonly string[];
    };

export interface OpenOptions {
  readonly encoding?: string | null;
  /** Named in the refusal of any other kind of file. */
  readonly formats?: string;
  /** Lets an XML document through as text. */
  readonly mayBeXml?: boolean;
}

// Matched against the first bytes, read as Latin-1.
const XML = /^(\xef\xbb\xbf)?\s*<\?xml\s/i;
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^\s*%PDF-/, 'a PDF'],
  [/^\xd0\xcf.\xe0\xa1\xb1/, 'an old Office file (.xls or .doc), or a workbook with a password'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(heic|avif))/s, 'a picture'],
  [/^\{\\rtf/, 'a rich text document'],
  [/^(\xef\xbb\xbf)?\s*<(!doctype html|html[\s>])/i, 'a web page'],
  [XML, 'a web page or an XML document'],
  [/^SQLite format 3/, 'a database'],
];

/** Goes by the content, since a file's name often says something else. */
export function openFile(file: InputFile, options: OpenOptions = {}): OpenedFile {
  checkFileSize(file.bytes.length);
  const advice = `The formats that can be read are ${options.formats ?? 'CSV, TSV and xlsx'}.`;
  const start = Buffer.from(file.bytes.subarray(0, 200)).toString('latin1');
  if (start.startsWith('PK\x03\x04')) {
    return { kind: 'workbook', sheets: readWorkbook(file.bytes, advice) };
  }
  const otherKind = OTHER_KINDS.find(
    ([signature]) => signature.test(start) && !(signature === XML && options.mayBeXml),
  )?.[1];
  if (otherKind) throw unreadable(`This file is ${otherKind}. ${advice}`);

  const { text, encoding, isGuess } = decodeText(file.bytes, options.encoding);
  if (text.trim() === '') throw unreadable('The file is empty.');
  if (isBinary(text)) throw unreadable(`This file is not text or a workbook. ${advice}`);
  const note = isGuess
    ? `The encoding looks like ${encoding}. If letters come out wrong, choose another or save the file as UTF-8.`
    : `The encoding is ${encoding}.`;
  const { extension } = splitFileName(file.name);
  return { kind: 'text', text: withoutCodeFence(text), encoding, extension, notes: [note] };
}

function isBinary(text: string): boolean {
  const sample = text.slice(0, 8192);
  const controls = sample.match(/(?![\t\r\n])[\p{Cc}\uFFFD]/gu)?.length ?? 0;
  return controls > 3 && controls > sample.length / 16;
}

/** Text copied from a chat or a README. The fence's line stays, so that rows keep their numbers. */
function withoutCodeFence(text: string): string {
  const inner = text.trimEnd();
  const opening = /^```\w*(?=[\r\n])/.exec(inner);
  return opening && inner.endsWith('\n```') ? inner.slice(opening[0].length, -3) : text;
}
