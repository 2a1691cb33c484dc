import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/lib/steps.js';

/** Those that only a power cut misses. */
export const DISK_GUARDS = {
  // Postgres is told that its files are synced, as PGlite does by itself.
  'commit-sync': ['db/embedded/synced-files.js', /function sync\(.*\) \{/, '$& return;'],
  // A new data folder is left for the operating system to write out.
  'folder-sync': ['db/embedded/folder.js', /function syncOnce\(.*\) \{/, '$& return;'],
};

/** What can be taken out of a copy of the build, to show that the checker would notice. */
export const GUARDS = {
  // A move is stored even though another instance has moved the game on.
  'seq-guard': ['engine/runtime/commit-statement.js', / AND games\.seq = batch\."fromSeq"/, ''],
  // A retry is taken for a new move.
  'retry-keys': ['engine/runtime/live-game.js', /receiptFor\(.*\) \{/, '$& return undefined;'],
  // A move is answered and shown at once, and written behind.
  'commit-first': [
    'engine/runtime/committer.js',
    / commit\(row\) \{/,
    '$& this.later(row).catch(() => {}); return Promise.resolve(true); } later(row) {',
  ],
  ...DISK_GUARDS,
};

/** The built server in a folder of its own, less the guard that is named, if any. */
export function copyBuild(without) {
  const folder = mkdtempSync(join(tmpdir(), 'recall-night-build-'));
  const remove = () => rmSync(folder, { recursive: true, force: true });
  for (const part of ['bin', 'server/dist', 'prisma/migrations', 'package.json']) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  if (without) {
    const [file, pattern, replacement] = GUARDS[without];
    const path = join(folder, 'server/dist', file);
    const code = readFileSync(path, 'utf8');
    if (!pattern.test(code)) {
      remove();
      throw new Error(`${file} no longer holds ${pattern}, so ${without} cannot be taken out.`);
    }
    writeFileSync(path, code.replace(pattern, replacement));
  }
  return { folder, program: join(folder, 'bin/recall-night.js'), remove };
}
