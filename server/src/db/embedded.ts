import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import { UserError } from '../support/user-error.ts';
import { connect, type Database } from './database.ts';
import { lockFolder } from './folder-lock.ts';

/** The Postgres inside the pinned PGlite. A folder opens only with the major version that made it. */
export const EMBEDDED_MAJOR = 19;

/** Lets `pg` reach a Unix socket or a named pipe by its whole path. */
class PipeSocket extends Socket {
  constructor(private readonly pipePath: string) {
    super();
  }

  override connect(): this {
    return super.connect(this.pipePath);
  }
}

/** Made under another name first, so that a start that is cut short leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

async function openFolder(folder: string): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  const major = Number(await readFile(join(folder, 'PG_VERSION'), 'utf8').catch(() => NaN));
  if (Number.isNaN(major)) throw new UserError(`${folder} is not a Recall Night database.`);
  if (major !== EMBEDDED_MAJOR) {
    const age = major > EMBEDDED_MAJOR ? 'a newer' : 'an older';
    throw new UserError(
      `The data in ${folder} is from ${age} release (Postgres ${major}, not ${EMBEDDED_MAJOR}). Back it up with that release, and restore the backup here.`,
    );
  }
  return PGlite.create(folder);
}

export async function openEmbedded(dataDir: string): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const pglite = await openFolder(join(dataDir, 'database')).catch((error: unknown) => {
    unlock();
    throw error;
  });
  // The socket asks for no password, so it lies in a folder that only this user can enter.
  const socketFolder = await mkdtemp(join(tmpdir(), 'recall-night-'));
  const path =
    process.platform === 'win32'
      ? `\\\\.\\pipe\\${basename(socketFolder)}`
      : join(socketFolder, 'socket');
  // The pool replaces its connection after an error, and the old one may linger for a moment.
  const server = new PGLiteSocketServer({ db: pglite, path, maxConnections: 4 });
  await server.start();
  const connection = connect({
    stream: () => new PipeSocket(path),
    user: 'postgres',
    database: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  });
  return {
    ...connection,
    description: `the embedded database in ${dataDir}`,
    isEmbedded: true,
    async close() {
      await connection.close();
      await server.stop();
      await pglite.close();
      await rm(socketFolder, { recursive: true, force: true });
      unlock();
    },
  };
}
