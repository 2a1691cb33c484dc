import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from '../../../scripts/lib/build-steps.js';
import { AWKWARD_SETTINGS, startPostgres } from '../../../scripts/lib/postgres.js';
import { ROOT } from '../../../scripts/lib/steps.js';
import tearDown from './tear-down.js';

/** An empty embedded database takes seconds to make, so tests copy this one. */
async function embeddedTemplate() {
  const { dependencies } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const folder = join(ROOT, '.cache', `pglite-${dependencies['@electric-sql/pglite']}`);
  if (existsSync(folder)) return folder;
  const { PGlite } = await import('@electric-sql/pglite');
  rmSync(`${folder}.new`, { recursive: true, force: true });
  mkdirSync(`${folder}.new`, { recursive: true });
  await (await PGlite.create(`${folder}.new`)).close();
  renameSync(`${folder}.new`, folder);
  return folder;
}

export default async function setUpServer() {
  // Another project of this run has done it.
  if (globalThis.isServerSetUp) return;
  globalThis.isServerSetUp = true;
  await build(['prisma', 'server']);
  process.env.TEST_EMBEDDED_TEMPLATE = await embeddedTemplate();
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
