import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { packagePath } from '../../support/package.ts';
import { syncFile, syncFolder } from '../../support/sync.ts';
import { UserError } from '../../support/user-error.ts';
import { DamagedFolder } from '../errors.ts';

/** The Postgres inside the pinned PGlite. A folder opens only with the major version that made it. */
const EMBEDDED_MAJOR = 19;

/** The build runs `initdb` and packs its result, as that takes twice the memory that a server does. */
const EMPTY_DATABASE = 'server/dist/db/embedded/empty-database.zip';
/** A file that says that the whole folder has been on the disk once. Postgres syncs the rest. */
const SYNCED_MARK = 'synced';
/** So many files are held in memory, or open, at a time. */
const BATCH = 50;

async function inBatches<T>(items: T[], work: (batch: T[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < items.length; start += BATCH) {
    await work(items.slice(start, start + BATCH));
  }
}

/** Release 0.1.0 synced nothing, so its folders need this as much as a new one does. */
async function syncOnce(folder: string): Promise<void> {
  if (existsSync(join(folder, SYNCED_MARK))) return;
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  await inBatches(entries, (batch) =>
    Promise.all(
      batch.map((entry) => {
        const path = join(entry.parentPath, entry.name);
        return entry.isDirectory() ? syncFolder(path) : syncFile(path);
      }),
    ),
  );
  await syncFolderAndParents(folder);
  await writeFile(join(folder, SYNCED_MARK), '');
}

/** Any of them may be new. */
async function syncFolderAndParents(folder: string): Promise<void> {
  await syncFolder(folder);
  if (dirname(folder) !== folder) await syncFolderAndParents(dirname(folder));
}

async function unpackInto(folder: string): Promise<void> {
  const zip = await readFile(packagePath(EMPTY_DATABASE));
  const names: string[] = [];
  unzipSync(zip, {
    filter({ name }) {
      names.push(name);
      return false;
    },
  });
  for (const name of names.filter((each) => each.endsWith('/'))) {
    await mkdir(join(folder, name), { recursive: true, mode: 0o700 });
  }
  await inBatches(
    names.filter((name) => !name.endsWith('/')),
    async (batch) => {
      const files = unzipSync(zip, { filter: ({ name }) => batch.includes(name) });
      for (const [name, bytes] of Object.entries(files)) {
        await writeFile(join(folder, name), bytes, { mode: 0o600 });
      }
    },
  );
}

/** An empty database, on the disk, beside `folder`. It replaces one that was left half-made. */
export async function createDraft(folder: string): Promise<string> {
  const draft = `${folder}.new`;
  await discardDraft(draft);
  try {
    await unpackInto(draft);
    await syncOnce(draft);
  } catch (error) {
    await discardDraft(draft);
    throw error;
  }
  return draft;
}

export function discardDraft(draft: string): Promise<void> {
  return rm(draft, { recursive: true, force: true });
}

export async function putInPlace(draft: string, folder: string): Promise<void> {
  await rename(draft, folder);
  await syncFolder(dirname(folder));
}

async function checkVersion(folder: string): Promise<void> {
  const text = await readFile(join(folder, 'PG_VERSION'), 'utf8').catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return '';
    throw error;
  });
  // PGlite would take a folder with no version for an empty one, and write over it.
  if (!/^\d+\s*$/.test(text))
    throw new DamagedFolder(folder, 'PG_VERSION is missing or unreadable');
  const major = Number(text);
  if (major !== EMBEDDED_MAJOR) {
    const age = major > EMBEDDED_MAJOR ? 'a newer' : 'an older';
    throw new UserError(
      `The data in ${folder} is from ${age} release (Postgres ${major}, not ${EMBEDDED_MAJOR}). Back it up with that release, and restore the backup here.`,
    );
  }
}

/** A missing folder is made under another name first, so that it appears whole or not at all. */
export async function prepareFolder(folder: string): Promise<void> {
  if (!existsSync(folder)) await putInPlace(await createDraft(folder), folder);
  await checkVersion(folder);
  await syncOnce(folder);
}
