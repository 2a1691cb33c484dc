import { build } from '../../../scripts/lib/build-steps.js';
import { emptyDatabaseFolder } from '../../../scripts/lib/empty-database.js';
import { AWKWARD_SETTINGS, startPostgres } from '../../../scripts/lib/postgres.js';
import tearDown from './tear-down.js';

export default async function setUpServer() {
  // Another project of this run has done it.
  if (globalThis.isServerSetUp) return;
  globalThis.isServerSetUp = true;
  await build(['prisma', 'server']);
  process.env.TEST_EMBEDDED_TEMPLATE = emptyDatabaseFolder();
  if (process.env.TEST_DATABASE !== 'postgres') return;
  globalThis.testPostgres = await startPostgres({
    ...AWKWARD_SETTINGS,
    fsync: 'off',
    max_connections: 200,
  });
  // Jest has no teardown for a run that is interrupted, and PostgreSQL would outlive it.
  let removed;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => (removed ??= tearDown().finally(() => process.exit(130))));
  }
  process.env.TEST_POSTGRES_URL = globalThis.testPostgres.url;
}
