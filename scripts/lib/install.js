import { runIfStale, runQuietly } from './steps.js';

function checkNodeVersion() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  console.error(`error: Recall Night needs Node 20.19 or later, and this is ${process.version}.`);
  process.exit(1);
}

export async function install() {
  checkNodeVersion();
  await runIfStale({
    title: 'Installing packages',
    inputs: ['package-lock.json'],
    stamp: 'node_modules/.recall-night-stamp',
    // No package needs its install script, and Prisma's would try a download from outside npm.
    run: () =>
      runQuietly(
        'npm',
        ['install', '--no-save', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'],
        {
          shell: process.platform === 'win32',
        },
      ),
  });
}
