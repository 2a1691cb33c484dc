// Installs the package in an empty folder outside the checkout, and uses it there as a user would.
// Its arguments say from where: "tarball", "git" (the last commit), or by default both.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/lib/steps.js';
import { Clients } from '../support/client.ts';
import { playDistraction } from '../support/distraction-api.ts';

const TIME_LIMIT_MS = 120_000;
const BUILD_TOOLS = /node_modules\/(prisma|@prisma\/engines|typescript|next|react|@swc\/core)$/;
// It comes with Apollo Server, and its script only compares version ranges.
const WITH_INSTALL_SCRIPT = ['node_modules/@apollo/protobufjs'];

const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
// Not what `npm run` adds about this checkout, nor the settings of a real server.
const OURS = /^(npm_(?!config_)|npm_config_local_prefix|INIT_CWD|DATABASE_URL|RECALL_NIGHT_)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

function run(cwd, program, ...args) {
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

const SOURCES = {
  tarball: (folder) =>
    join(folder, run(ROOT, 'npm', 'pack', '--pack-destination', folder).split('\n').at(-1)),
  git: () => `git+${pathToFileURL(ROOT.slice(0, -1))}#${run(ROOT, 'git', 'rev-parse', 'HEAD')}`,
};

function checkDependencies(folder) {
  const packages = Object.entries(readJson(folder, 'package-lock.json').packages);
  const pathsOf = (isWanted) => packages.filter(isWanted).map(([path]) => path);
  assert.deepEqual(
    pathsOf(([path]) => BUILD_TOOLS.test(path)),
    [],
  );
  assert.deepEqual(
    pathsOf(([, entry]) => entry.hasInstallScript),
    WITH_INSTALL_SCRIPT,
  );
}

async function checkDashboard(url) {
  const page = await (await fetch(url)).text();
  assert.match(page, /Recall Night/);
  const assets = [...page.matchAll(/<(?:script|link)\b[^>]* (?:src|href)="([^"]+)"/g)];
  assert(assets.length > 0, 'The page loads no script.');
  for (const [, path] of assets) {
    assert.match(path, /^\/(?!\/)/, 'The page loads something from another host.');
    const response = await fetch(url + path);
    assert.equal(response.status, 200, path);
    await response.arrayBuffer();
  }
}

async function checkExplorer(url) {
  const response = await fetch(`${url}/graphql`, { headers: { accept: 'text/html' } });
  assert.match(await response.text(), /<script/, 'The API explorer is missing.');
}

async function checkGame(url) {
  const clients = new Clients(url);
  const players = [await clients.guest('Ann'), await clients.guest('Ben', { transport: 'socket' })];
  const game = await playDistraction(players, { winner: 1 });
  await clients.disconnect();
  assert.equal(game.result.winner.name, 'Ben');
}

async function checkServer(folder) {
  const log = join(folder, 'sockets.log');
  const watcher = JSON.stringify(join(ROOT, 'test/package/watch-sockets.cjs'));
  const server = spawn('npx', ['recall-night', '--port', '0', '--data-dir', 'data'], {
    cwd: folder,
    env: { ...env, NODE_OPTIONS: `--require ${watcher}`, SOCKET_LOG: log },
    stdio: ['ignore', 'pipe', 'inherit'],
    // A group of its own, as npx puts a shell between itself and the server.
    detached: true,
  });
  const closed = once(server, 'close');
  const stop = () => server.exitCode ?? process.kill(-server.pid);
  const timer = setTimeout(stop, TIME_LIMIT_MS);
  try {
    const [banner] = await Promise.race([once(server.stdout, 'data'), closed]);
    const url = /Dashboard +(\S+)\//.exec(banner)?.[1];
    assert(url, 'The server did not start.');
    await checkDashboard(url);
    await checkExplorer(url);
    await checkGame(url);
  } finally {
    clearTimeout(timer);
    stop();
    await closed;
  }
  const lines = readFileSync(log, 'utf8').trim().split('\n');
  assert.deepEqual(lines, ['server watched', 'database watched'], 'The server opens a connection.');
}

async function check(source) {
  assert(source in SOURCES, `Install from ${Object.keys(SOURCES).join(' or ')}, not ${source}.`);
  const folder = mkdtempSync(join(tmpdir(), 'recall-night-package-'));
  try {
    writeFileSync(join(folder, 'package.json'), '{}');
    run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', SOURCES[source](folder));
    checkDependencies(folder);
    const command = (...args) => run(folder, 'npx', 'recall-night', ...args);
    assert.equal(command('--version'), readJson(ROOT, 'package.json').version);
    assert.match(command('--help'), /^Usage: recall-night/);
    await checkServer(folder);
    command('backup', 'night.backup', '--data-dir', 'data');
    console.log(`Installed from ${source}: it serves the dashboard, plays a game and backs it up.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const asked = process.argv.slice(2);
for (const source of asked.length > 0 ? asked : Object.keys(SOURCES)) await check(source);
