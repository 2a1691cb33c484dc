import { join } from 'node:path';
import { ROOT, runIfStale, runQuietly } from './steps.js';

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`error: Recall Night needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

// No package needs its install script, and Prisma's would try a download from outside npm.
const INSTALL = 'install --no-save --include=dev --ignore-scripts --no-audit --no-fund'.split(' ');

function installIn(folder, title) {
  checkNodeVersion();
  return runIfStale({
    title,
    inputs: [join(folder, 'package-lock.json')],
    stamp: join(folder, 'node_modules/.recall-night-stamp'),
    run: () =>
      runQuietly('npm', INSTALL, { cwd: join(ROOT, folder), shell: process.platform === 'win32' }),
  });
}

export function install() {
  return installIn('.', 'Installing packages');
}

export function installPeers() {
  return installIn('bench', "Installing the benchmark's peers");
}
