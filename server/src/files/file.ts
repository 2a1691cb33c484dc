import { badInput, Refusal } from '../support/refusal.ts';

const MB = 1024 * 1024;
export const MAX_FILE_BYTES = 5 * MB;
export const MAX_UNZIPPED_BYTES = 50 * MB;
export const MAX_ROWS = 50_000;
export const MAX_COLUMNS = 200;
export const MAX_CELLS = 1_000_000;

export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file as the API takes it. */
export interface Upload {
  readonly name: string;
  readonly base64: string;
}

/** A file as the API gives it. */
export interface EncodedFile {
  readonly name: string;
  readonly mediaType: string;
  readonly base64: string;
}

export function unreadable(message: string): Refusal {
  return badInput('file', message);
}

export function tooLarge(message: string): Refusal {
  return new Refusal('LIMIT_EXCEEDED', message, { field: 'file' });
}

export function checkFileSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) {
    throw tooLarge(`The file is too large: the limit is ${MAX_FILE_BYTES / MB} MB.`);
  }
}

export function checkUnzippedSize(bytes: number): void {
  if (bytes > MAX_UNZIPPED_BYTES) {
    throw tooLarge(
      `The workbook is too large when unzipped: the limit is ${MAX_UNZIPPED_BYTES / MB} MB.`,
    );
  }
}

/** Takes either base64 alphabet, wrapped lines, and the `data:` address that a browser makes. */
export function decodeUpload(upload: Upload): InputFile {
  const base64 = upload.base64.replace(/^data:[^,]{0,200};base64,/, '').replace(/\s+/g, '');
  checkFileSize(Buffer.byteLength(base64, 'base64'));
  // Node would skip the foreign characters and decode what is left.
  if (/[^\w+/-]/.test(base64.replace(/={1,2}$/, ''))) {
    throw unreadable('The content of the file is not valid base64.');
  }
  return { name: upload.name, bytes: Buffer.from(base64, 'base64') };
}

/** The extension comes in lower case, without its dot. Folders are dropped. */
export function splitFileName(name: string): { stem: string; extension: string } {
  const base = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
  const extension = /\.([a-z]{2,5})$/i.exec(base)?.[1];
  return extension
    ? { stem: base.slice(0, -extension.length - 1), extension: extension.toLowerCase() }
    : { stem: base, extension: '' };
}

/** The name is safe on every file system and in a header, whatever the title holds. */
export function encodeFile(
  title: string,
  type: { extension: string; mediaType: string },
  content: string | Uint8Array,
): EncodedFile {
  const stem = title
    .replace(/[\p{Cc}\p{Cs}<>:"/\\|?*\s]+/gu, ' ')
    .replace(/^[ .]+|[ .]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1_');
  return {
    name: `${stem || 'export'}.${type.extension}`,
    mediaType: type.mediaType,
    base64: Buffer.from(content).toString('base64'),
  };
}
