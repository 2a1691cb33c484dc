import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { syncFolder } from '../../support/sync.ts';
import { fileProblem, UserError } from '../../support/user-error.ts';
import type { Database } from '../database.ts';
import { draftFor, removeAbandonedDrafts } from './drafts.ts';
import { dump, type DumpOptions } from './dump.ts';
import type { Header } from './format.ts';

export interface SaveOptions extends DumpOptions {
  /** Sees the whole draft. With false it is dropped, and the file stays as it is. */
  readonly isWanted?: (draft: string) => Promise<boolean>;
}

/** Follows a link. Anything but a file is refused, as renaming would replace a device or a pipe. */
async function placeOf(path: string): Promise<string> {
  const found = await stat(path).catch(() => null);
  if (!found) return path;
  if (!found.isFile()) throw new UserError(`Cannot write ${path}: it is not a file.`);
  return realpath(path);
}

/** The file appears whole and on disk, or not at all. Until then one of that name stays as it is. */
export async function saveBackup(
  database: Database,
  path: string,
  options?: SaveOptions,
): Promise<Header> {
  const place = await placeOf(path);
  await removeAbandonedDrafts(dirname(place));
  const draft = draftFor(place);
  const discard = (): void => rmSync(draft, { force: true });
  const explain = (error: unknown): never => {
    const { syscall = '' } = error as NodeJS.ErrnoException;
    if (!['open', 'write', 'fsync', 'rename'].includes(syscall)) throw error;
    throw new UserError(`Cannot write ${path}: ${fileProblem(error)}.`);
  };
  const file = await open(draft, 'wx', 0o600).catch(explain);
  const target = file.createWriteStream({ flush: true });
  process.on('exit', discard);
  try {
    const header = await dump(database, target, options);
    if (await (options?.isWanted?.(draft) ?? true)) {
      await rename(draft, place);
      await syncFolder(dirname(place));
    } else {
      discard();
    }
    return header;
  } catch (error) {
    target.destroy();
    discard();
    return explain(error);
  } finally {
    process.off('exit', discard);
  }
}
