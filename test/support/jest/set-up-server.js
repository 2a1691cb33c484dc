import { build } from '../../../scripts/lib/build-steps.js';
import { emptyDatabaseFolder } from '../../../scripts/lib/empty-database.js';
import { AWKWARD_SETTINGS, startPostgres } from '../../../scripts/lib/postgres.js';
import { memoryFolder } from '../memory-folder.js';
import tearDown from './tear-down.js';

const SETTINGS = {
  ...AWKWARD_SETTINGS,
  max_connections: 200,
  // The data is thrown away, so it needs neither to survive a power cut nor to be tidied.
  fsync: 'off',
  full_page_writes: 'off',
  wal_level: 'minimal',
  max_wal_senders: 0,
  autovacuum: 'off',
};

export default async function setUpServer() {
  // Another project of this run has done it.
  if (globalThis.isServerSetUp) return;
  globalThis.isServerSetUp = true;
  await build(['prisma', 'server']);
  process.env.TEST_EMBEDDED_TEMPLATE = emptyDatabaseFolder();
  if (process.env.TEST_DATABASE !== 'postgres') return;
  globalThis.testPostgres = await startPostgres(SETTINGS, {}, memoryFolder());
  // Jest has no teardown for a run that is interrupted, and PostgreSQL would outlive it.
  let removed;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => (removed ??= tearDown().finally(() => process.exit(130))));
  }
  process.env.TEST_POSTGRES_URL = globalThis.testPostgres.url;
}
