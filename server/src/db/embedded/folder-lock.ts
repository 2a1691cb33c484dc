import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { UserError } from '../../support/user-error.ts';
import { FolderInUse } from '../errors.ts';

function openLockFile(folder: string): number {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return openSync(join(folder, 'lock'), 'a');
  } catch (error) {
    throw new UserError(`Cannot use the data folder ${folder}: ${(error as Error).message}.`);
  }
}

/** The operating system holds this lock, so it ends with the process, however that ends. */
export function lockFolder(folder: string): () => void {
  const file = openLockFile(folder);
  if (!tryLock(file)) {
    closeSync(file);
    throw new FolderInUse(
      `The data folder ${folder} is in use by a running Recall Night. Stop that one, or choose another --data-dir.`,
    );
  }
  return () => closeSync(file);
}
