import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { packagePath } from '../../server/src/support/package.ts';

/**
 * Release 0.1.0 itself made this data folder: it restored its fixture's backup, signed in the guest
 * "Last to arrive", and was killed. So that guest is only in the write-ahead log.
 */
export function unpackOldFolder(dataDir) {
  mkdirSync(dataDir, { recursive: true });
  const input = brotliDecompressSync(readFileSync(packagePath('test/compat/folders/0.1.0.tar.br')));
  execFileSync('tar', ['-xf', '-', '-C', dataDir], { input });
}
