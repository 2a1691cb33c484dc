import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { compressFolder } from './compress.js';
import { emptyDatabaseZip } from './empty-database.js';
import { bundleExplorer } from './explorer.js';
import { filesUnder, isFresh, ROOT, runIfStale, runQuietly } from './steps.js';

function generatePrismaClient() {
  runQuietly(process.execPath, ['node_modules/prisma/build/index.js', 'generate'], {
    // `generate` never runs the schema engine, but downloads it unless told where some program is.
    env: { PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: '1' },
  });
}

const SWC_OPTIONS = JSON.parse(readFileSync(join(ROOT, '.swcrc'), 'utf8'));
SWC_OPTIONS.jsc.rewriteRelativeImportExtensions = true;

/** The JavaScript for one of the server's source files. */
export async function compileFile(filename) {
  const { transform } = await import('@swc/core');
  const source = readFileSync(join(ROOT, filename), 'utf8');
  return (await transform(source, { ...SWC_OPTIONS, filename, swcrc: false })).code;
}

async function compileServer() {
  rmSync(join(ROOT, 'server/dist'), { recursive: true, force: true });
  const sources = filesUnder('server/src', new Set()).filter((file) => /(?<!\.d)\.ts$/.test(file));
  await Promise.all(
    sources.map(async (source) => {
      const code = await compileFile(source);
      const target = join(
        ROOT,
        'server/dist',
        relative('server/src', source).replace(/\.ts$/, '.js'),
      );
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, code);
    }),
  );
  copyFileSync(await emptyDatabaseZip(), join(ROOT, 'server/dist/db/embedded/empty-database.zip'));
}

async function exportDashboard() {
  runQuietly(process.execPath, ['scripts/dashboard-types.js']);
  runQuietly(process.execPath, ['node_modules/next/dist/bin/next', 'build', 'dashboard'], {
    env: { NEXT_TELEMETRY_DISABLED: '1', NODE_ENV: 'production' },
  });
  const { supportOldBrowsers } = await import('./old-browsers/build.js');
  await supportOldBrowsers();
  await compressFolder('dashboard/out');
}

const PRISMA_INPUTS = ['prisma/schema.prisma', 'prisma/models', 'node_modules/prisma/package.json'];

/** In the order in which they must run. */
const STEPS = {
  prisma: {
    title: 'Generating the database client',
    inputs: PRISMA_INPUTS,
    stamp: 'server/src/db/generated/.stamp',
    run: generatePrismaClient,
  },
  server: {
    title: 'Building the server',
    inputs: [
      'server/src',
      '.swcrc',
      'node_modules/@electric-sql/pglite/package.json',
      ...PRISMA_INPUTS,
    ],
    stamp: 'server/dist/.stamp',
    run: compileServer,
  },
  client: {
    title: 'Building the SDK',
    inputs: ['client/src', 'client/tsconfig.json'],
    stamp: 'client/dist/.stamp',
    run: () =>
      runQuietly(process.execPath, [
        'node_modules/typescript/bin/tsc',
        '-p',
        'client',
        '--noCheck',
      ]),
  },
  explorer: {
    title: 'Building the API explorer',
    inputs: ['explorer', 'scripts/lib/explorer.js', 'scripts/lib/compress.js', 'package-lock.json'],
    stamp: 'explorer/dist/.stamp',
    run: bundleExplorer,
  },
  dashboard: {
    title: 'Building the dashboard',
    inputs: [
      'dashboard',
      'client/src',
      'schema.graphql',
      'scripts/dashboard-types.js',
      'scripts/lib/compress.js',
      'scripts/lib/old-browsers',
      'package.json',
      'package-lock.json',
    ],
    stamp: 'dashboard/out/.stamp',
    run: exportDashboard,
  },
};

export function isBuilt() {
  return Object.values(STEPS).every(isFresh);
}

/** Builds those of the named steps, or of all, that are missing or stale. */
export async function build(names = []) {
  const unknown = names.find((name) => !(name in STEPS));
  if (unknown)
    throw new Error(`There is no step ${unknown}, only ${Object.keys(STEPS).join(', ')}.`);
  for (const [name, step] of Object.entries(STEPS)) {
    if (names.length === 0 || names.includes(name)) await runIfStale(step);
  }
}
