import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ROOT, runQuietly } from './steps.js';

const INITDB = `
  const { PGlite } = await import('@electric-sql/pglite');
  await (await PGlite.create(process.argv[1])).close();`;

/** A folder as PGlite's `initdb` leaves it. That takes seconds, so it is kept for each version. */
export function emptyDatabaseFolder() {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const folder = join(ROOT, '.cache', `pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(folder)) return folder;
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(draft, { recursive: true });
  // Code that runs once is not worth the memory and time that optimising it takes.
  runQuietly(process.execPath, ['--liftoff-only', '--input-type=module', '-e', INITDB, draft]);
  renameSync(draft, folder);
  return folder;
}

/** The same as one file, which the server unpacks at its first start. */
export async function emptyDatabaseZip() {
  const folder = emptyDatabaseFolder();
  const file = `${folder}.zip`;
  if (existsSync(file)) return file;
  const { zipSync } = await import('fflate');
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).map((entry) => {
    const path = join(entry.parentPath, entry.name);
    const name = relative(folder, path).replaceAll(sep, '/');
    return entry.isDirectory() ? [`${name}/`, new Uint8Array()] : [name, readFileSync(path)];
  });
  writeFileSync(`${file}.new`, zipSync(Object.fromEntries(entries)));
  renameSync(`${file}.new`, file);
  return file;
}
