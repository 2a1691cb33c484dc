// A backup is written under a draft's name, which says who is writing it. So the draft of a process
// that was killed can be told from one that is still growing, also in a folder that machines share.
import { createHash } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { newId } from '../../support/ids.ts';

const MACHINE = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** Release 0.1.0 wrote neither the machine nor the process. */
const DRAFT = /\.(?:([0-9a-f]{8})-(\d+)-)?[0-9a-hjkmnp-tv-z]{20}\.partial$/;
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

export function draftFor(path: string): string {
  return `${path}.${MACHINE}-${process.pid}-${newId()}.partial`;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

async function isAbandoned(path: string): Promise<boolean> {
  const [isDraft, machine, pid] = DRAFT.exec(path) ?? [];
  if (!isDraft) return false;
  if (machine === MACHINE && !isRunning(Number(pid))) return true;
  return Date.now() - (await stat(path)).mtimeMs > ABANDONED_AFTER_MS;
}

/** What cannot be removed now is left for the next time. */
export async function removeAbandonedDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const path = join(folder, name);
    if (await isAbandoned(path).catch(() => false)) await rm(path).catch(() => undefined);
  }
}
