import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runQuietly } from './steps.js';

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`error: Recall Night needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

const INSTALL = [
  ...['install', '--no-save', '--include=dev', '--no-audit', '--no-fund'],
  // No package needs its install script, and Prisma's would try a download from outside npm.
  '--ignore-scripts',
  // An npm that runs this script hands its own flags down.
  ...['--global=false', '--dry-run=false'],
];

function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}

/** By the list that npm writes as its last step, so that anyone's `npm ci` counts too. */
export function isInstalled(folder = '.') {
  const wanted = Object.entries(packagesIn(join(ROOT, folder, 'package-lock.json')));
  const present = packagesIn(join(ROOT, folder, 'node_modules/.package-lock.json'));
  return (
    Object.keys(present).length > 0 &&
    wanted.every(([path, { version, optional }]) =>
      path in present ? present[path].version === version : path === '' || optional,
    )
  );
}

function installIn(folder, title) {
  checkNodeVersion();
  if (isInstalled(folder)) return;
  console.error(`${title}...`);
  runQuietly('npm', INSTALL, { cwd: join(ROOT, folder), shell: process.platform === 'win32' });
}

export function install() {
  installIn('.', 'Installing packages');
}

export function installPeers() {
  installIn('bench', "Installing the benchmark's peers");
}
