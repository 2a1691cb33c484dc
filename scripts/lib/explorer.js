import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { compressFolder } from './compress.js';
import { ROOT } from './steps.js';

/** Bundles GraphiQL with all that it needs, fonts included. */
export async function bundleExplorer() {
  const { build } = await import('esbuild');
  const outdir = join(ROOT, 'explorer/dist');
  await build({
    entryPoints: [join(ROOT, 'explorer/src/main.tsx')],
    outdir,
    bundle: true,
    minify: true,
    loader: { '.graphql': 'text' },
    logLevel: 'error',
  });
  copyFileSync(join(ROOT, 'explorer/src/index.html'), join(outdir, 'index.html'));
  await compressFolder('explorer/dist');
}
