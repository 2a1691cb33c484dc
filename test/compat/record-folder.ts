import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants } from 'node:zlib';
import { restoreInto } from '../support/backups.ts';
import { ManualClock } from '../support/clock.ts';
import { TestServer } from '../support/server.ts';
import { LAST_GUEST, packedFolderOf } from './old-folder.ts';

const { openAsItIs } = await globalThis.importBuilt('db/open.js');

/** The widest window finds what Postgres's three databases have in common. */
const PACKING = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };

/** Packs the folder of a server that runs and is idle, which is what killing it would leave. */
export async function recordFolder(version, backup, time) {
  const dataDir = mkdtempSync(join(tmpdir(), 'recall-night-test-'));
  const place = { databaseUrl: null, dataDir };
  const server = new TestServer({ database: place, clock: new ManualClock(time) });
  try {
    const database = await openAsItIs(place);
    await restoreInto(database, backup).finally(() => database.close());
    await server.start();
    await server.guest(LAST_GUEST);
    const tar = execFileSync('tar', ['-cf', '-', '-C', dataDir, '.'], { maxBuffer: Infinity });
    writeFileSync(packedFolderOf(version), brotliCompressSync(tar, { params: PACKING }));
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
}
