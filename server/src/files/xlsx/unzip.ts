import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../../support/refusal.ts';
import { checkUnzippedSize, tooLarge, unreadable } from '../file.ts';

// Deflate grows at most a thousandfold, so one step cannot go far past the limit.
const STEP_BYTES = 8192;
const MAX_PARTS = 2000;

export function damaged(): Refusal {
  return unreadable('The xlsx workbook is damaged or cut off. Save it again, or save it as CSV.');
}

/** The archive's XML parts, by their names in lower case. */
export function unzipXmlParts(archive: Uint8Array): Map<string, Buffer> {
  try {
    checkUnzippedSize(declaredSize(archive));
    return inflateXmlParts(archive);
  } catch (error) {
    throw error instanceof Refusal ? error : damaged();
  }
}

function declaredSize(archive: Uint8Array): number {
  let size = 0;
  unzipSync(archive, {
    filter: (entry) => {
      size += entry.originalSize;
      return false;
    },
  });
  return size;
}

/** Counts what really comes out, since an archive can lie about its sizes. */
function inflateXmlParts(archive: Uint8Array): Map<string, Buffer> {
  const parts = new Map<string, Buffer>();
  let size = 0;
  let count = 0;
  const unzip = new Unzip((entry) => {
    if (++count > MAX_PARTS) {
      throw tooLarge(
        `The workbook has too many parts: the limit is ${MAX_PARTS.toLocaleString('en')}.`,
      );
    }
    if (!/\.(xml|rels)$/i.test(entry.name)) return;
    const chunks: Uint8Array[] = [];
    entry.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      size += chunk.length;
      checkUnzippedSize(size);
      chunks.push(chunk);
      if (isLast) parts.set(entry.name.replaceAll('\\', '/').toLowerCase(), Buffer.concat(chunks));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < archive.length; start += STEP_BYTES) {
    unzip.push(archive.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= archive.length);
  }
  return parts;
}
