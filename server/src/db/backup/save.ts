import { rmSync } from 'node:fs';
import { open, realpath, rename, stat } from 'node:fs/promises';
import { newId } from '../../support/ids.ts';
import { fileProblem, UserError } from '../../support/user-error.ts';
import type { Database } from '../database.ts';
import { dump, type DumpOptions } from './dump.ts';
import type { Header } from './format.ts';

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
  options?: DumpOptions,
): Promise<Header> {
  const place = await placeOf(path);
  const draft = `${place}.${newId()}.partial`;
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
    await rename(draft, place);
    return header;
  } catch (error) {
    target.destroy();
    discard();
    return explain(error);
  } finally {
    process.off('exit', discard);
  }
}
