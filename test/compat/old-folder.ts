import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { packagePath } from '../../server/src/support/package.ts';

export const LAST_GUEST = 'Last to arrive';

export function packedFolderOf(version) {
  return packagePath(`test/compat/folders/${version}.tar.br`);
}

/**
 * That release itself made this data folder: it restored its fixture's backup, signed in
 * `LAST_GUEST`, and was not shut down. So that guest is only in the write-ahead log.
 */
export function unpackOldFolder(dataDir, version) {
  mkdirSync(dataDir, { recursive: true });
  const input = brotliDecompressSync(readFileSync(packedFolderOf(version)));
  execFileSync('tar', ['-xf', '-', '-C', dataDir], { input });
}
