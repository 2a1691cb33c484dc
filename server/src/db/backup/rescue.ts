import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { packagePath } from '../../support/package.ts';
import { checkBackup } from './fingerprint.ts';
import { readLastPlace } from './last-place.ts';
import { databaseIdIn, defaultBackupDir } from './series.ts';

interface Found {
  readonly file: string;
  readonly createdAt: string;
}

async function backupsIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => name.endsWith('.backup')).map((name) => join(folder, name));
}

/** By what each file says, as copying and syncing change a file's own time. */
async function newestWhole(files: readonly string[]): Promise<Found | null> {
  let newest: Found | null = null;
  for (const file of files) {
    const createdAt = (await checkBackup(file).catch(() => null))?.header.createdAt;
    if (createdAt && createdAt > (newest?.createdAt ?? '')) newest = { file, createdAt };
  }
  return newest;
}

function shellWord(word: string): string {
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** How to go on from a damaged data folder. The command works however Recall Night was installed. */
export async function rescueAdvice(dataDir: string, backupDir?: string | null): Promise<string> {
  const home = defaultBackupDir(dataDir);
  const last = await readLastPlace(dataDir);
  const folders = [...new Set([home, backupDir ?? home, last ? dirname(last) : home])];
  const files = (await Promise.all(folders.map(backupsIn))).flat();
  // Other servers may keep theirs in the same folder.
  const ownId = last && databaseIdIn(last);
  const isOwn = (file: string): boolean =>
    dirname(file) === home || (!!ownId && databaseIdIn(file) === ownId);
  const own = await newestWhole(files.filter(isOwn));
  const newest = own ?? (await newestWhole(files.filter((file) => !isOwn(file))));

  const words = ['node', packagePath('bin/recall-night.js'), 'restore', newest?.file ?? 'FILE'];
  const command = [...words, '--data-dir', dataDir].map(shellWord).join(' ');
  const doubt = own ? '' : " which may be another database's,";
  return newest
    ? `To set it aside and restore the newest backup, of ${newest.createdAt},${doubt} run: ${command}`
    : `There is no backup in ${folders.join(' or ')}. To start afresh, move the damaged folder away. To set it aside and restore a backup from elsewhere, run: ${command}`;
}
