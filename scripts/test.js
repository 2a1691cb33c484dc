import { spawnSync } from 'node:child_process';
import { install } from './lib/install.js';
import { ROOT } from './lib/steps.js';

install();
const nodeFlags = [
  '--experimental-vm-modules',
  '--disable-warning=ExperimentalWarning',
  // More room for young objects, and so fewer collections.
  '--max-semi-space-size=64',
  // Little code stays hot for long, so inlining it costs more than it gains.
  '--no-turbo-inlining',
];
const { status } = spawnSync(
  process.execPath,
  [...nodeFlags, 'node_modules/jest/bin/jest.js', ...process.argv.slice(2)],
  { cwd: ROOT, stdio: 'inherit' },
);
process.exit(status ?? 1);
