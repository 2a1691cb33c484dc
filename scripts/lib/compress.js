import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { filesUnder, ROOT } from './steps.js';

/** Fonts and pictures are compressed already. */
const COMPRESSIBLE = /\.(html|js|css|txt|json|svg|ico)$/;

const ENCODERS = {
  gz: (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
  // The two higher qualities take many times as long, and a first `npm start` waits for this.
  br: (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }),
};

/** Writes NAME.gz and NAME.br beside each file of a folder, for the server to choose from. */
export async function compressFolder(folder) {
  const files = filesUnder(folder, new Set()).filter((file) => COMPRESSIBLE.test(file));
  for (const path of files.map((file) => join(ROOT, file))) {
    const bytes = await readFile(path);
    await Promise.all(
      Object.entries(ENCODERS).map(async ([ending, encode]) =>
        writeFile(`${path}.${ending}`, await encode(bytes)),
      ),
    );
  }
}
