import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { build } from './lib/build-steps.js';
import { install, installPeers } from './lib/install.js';
import { ROOT } from './lib/steps.js';

install();
installPeers();
await build(['prisma', 'server', 'dashboard']);
const { status } = spawnSync(
  process.execPath,
  ['--import', import.meta.resolve('tsx'), resolve(ROOT, 'bench/run.ts'), ...process.argv.slice(2)],
  { cwd: process.env.INIT_CWD, stdio: 'inherit' },
);
process.exit(status ?? 1);
