// A damaged database cannot say which backups are its own, so the data folder keeps a note of that.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const NOTE = 'last-backup';

/** The path of the last daily backup, or null if there has been none. The file may be gone. */
export async function readLastPlace(dataDir: string): Promise<string | null> {
  return (await readFile(join(dataDir, NOTE), 'utf8').catch(() => '')) || null;
}

/** A backup is whole without the note, so a failure here is none of its own. */
export async function noteLastPlace(dataDir: string, file: string): Promise<void> {
  if ((await readLastPlace(dataDir)) === file) return;
  await writeFile(join(dataDir, NOTE), file, { flush: true }).catch(() => undefined);
}
