import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { packagePath } from '../../support/package.ts';
import { checkBackup } from './fingerprint.ts';

interface Found {
  readonly file: string;
  readonly createdAt: string;
}

async function newestWhole(folders: readonly string[]): Promise<Found | null> {
  let newest: Found | null = null;
  for (const folder of new Set(folders)) {
    const names = await readdir(folder).catch(() => []);
    // By what each file says, as copying and syncing change a file's own time.
    for (const name of names.filter((each) => each.endsWith('.backup'))) {
      const file = join(folder, name);
      const createdAt = (await checkBackup(file).catch(() => null))?.header.createdAt;
      if (createdAt && createdAt > (newest?.createdAt ?? '')) newest = { file, createdAt };
    }
  }
  return newest;
}

function shellWord(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** How to go on from a damaged data folder. The command works however Recall Night was installed. */
export async function rescueAdvice(dataDir: string, folders: readonly string[]): Promise<string> {
  const newest = await newestWhole(folders);
  const words = ['node', packagePath('bin/recall-night.js'), 'restore', newest?.file ?? 'FILE'];
  const command = [...words, '--data-dir', dataDir].map(shellWord).join(' ');
  return newest
    ? `To set it aside and restore the newest backup, of ${newest.createdAt}, run: ${command}`
    : `There is no backup in ${[...new Set(folders)].join(' or ')}. To start afresh, move the damaged folder away. To set it aside and restore a backup from elsewhere, run: ${command}`;
}
