import { rename } from 'node:fs/promises';
import { join } from 'node:path';
import type { Log } from '../../support/log.ts';
import { fileProblem, UserError } from '../../support/user-error.ts';
import { connect, type Database } from '../database.ts';
import { DamagedFolder } from '../errors.ts';
import { lockFolder } from './folder-lock.ts';
import { createDraft, discardDraft, prepareFolder, putInPlace } from './folder.ts';
import { DatabaseDown, Supervisor } from './supervisor.ts';

async function run(folder: string, dataDir: string, log?: Log): Promise<Database> {
  const supervisor = await Supervisor.start(folder, log);
  const connection = connect({
    stream: supervisor.newSocket,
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
    close: () => connection.close().finally(() => supervisor.close()),
  };
}

function explain(error: unknown, folder: string): unknown {
  const cannot = (reason: string): UserError =>
    new UserError(`Cannot open the embedded database in ${folder}: ${reason}.`);
  if (error instanceof DatabaseDown) {
    const { kind, reason } = error.fault;
    return kind === 'damage' ? new DamagedFolder(folder, reason) : cannot(reason);
  }
  return error instanceof Error && 'syscall' in error ? cannot(fileProblem(error)) : error;
}

export async function openEmbedded(dataDir: string, log?: Log): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  try {
    await prepareFolder(folder);
    const database = await run(folder, dataDir, log);
    return { ...database, close: () => database.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw explain(error, folder);
  }
}

/** Lets `fill` load a new database, which takes the damaged one's place only if that succeeds. */
export async function replaceDamaged<T>(
  dataDir: string,
  fill: (database: Database) => Promise<T>,
): Promise<{ result: T; keptAt: string }> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, 'database');
  let draft: string | null = null;
  try {
    draft = await createDraft(folder);
    const database = await run(draft, dataDir);
    const result = await fill(database).finally(() => database.close());
    const keptAt = `${folder}.damaged-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}`;
    await rename(folder, keptAt);
    await putInPlace(draft, folder);
    return { result, keptAt };
  } catch (error) {
    if (draft !== null) await discardDraft(draft);
    throw explain(error, folder);
  } finally {
    unlock();
  }
}
