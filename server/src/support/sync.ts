import { open } from 'node:fs/promises';

/** Waits until a file's contents are on the disk. */
export async function syncFile(path: string): Promise<void> {
  // Windows syncs only what is open for writing.
  const file = await open(path, 'r+');
  await file.sync().finally(() => file.close());
}

/** Windows and some network drives cannot sync a folder, and keep its list of names by other means. */
export function cannotSyncFolders(error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException;
  return ['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP', 'EACCES'].includes(code);
}

/** Waits until a folder's list of names is on the disk. Without that, a new file can vanish. */
export async function syncFolder(path: string): Promise<void> {
  try {
    const folder = await open(path, 'r');
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!cannotSyncFolders(error)) throw error;
  }
}
