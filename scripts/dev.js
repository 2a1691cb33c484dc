// Runs the server and the dashboard from source, and reloads each as its files change.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/build-steps.js';
import { install } from './lib/install.js';
import { freePort } from './lib/postgres.js';
import { ROOT } from './lib/steps.js';

const SETTLE_MS = 200;
const TSX = 'node_modules/tsx/dist/cli.mjs';
const children = new Set();

function run(args, env) {
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  children.add(child);
  return once(child, 'exit').finally(() => children.delete(child));
}

async function stop(exitCode) {
  await Promise.all([...children].map((child) => child.kill() && once(child, 'exit')));
  process.exit(exitCode);
}

/** A script that fails prints why, and runs again at the next change. */
function onChange(path, pattern, ...scripts) {
  let timer;
  let queue = Promise.resolve();
  watch(join(ROOT, path), { recursive: true }, (_event, name) => {
    if (!pattern.test(name ?? '')) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      for (const args of scripts) queue = queue.then(() => run(args));
    }, SETTLE_MS);
  });
}

install();
// The embedded database's thread runs from the build.
await build(['prisma', 'server']);
const writeTypes = ['scripts/dashboard-types.js'];
await run(writeTypes);

onChange('prisma/models', /\.prisma$/, ['scripts/build.js', 'prisma']);
onChange('dashboard/src', /\.graphql$/, writeTypes);
onChange(
  'server/src',
  /^(api|games)\b.*\.ts$/,
  [TSX, 'scripts/write-schema.ts'],
  ['scripts/client-schema.js'],
  writeTypes,
);

const port = process.env.RECALL_NIGHT_PORT ?? '4000';
const serverPort = String(await freePort());
const watching = ['watch', '--clear-screen=false', '--include', 'prisma/migrations/**'];
const server = run([TSX, ...watching, 'server/src/cli/main.ts', ...process.argv.slice(2)], {
  RECALL_NIGHT_PORT: serverPort,
  RECALL_NIGHT_PUBLIC_URL: `http://localhost:${port}`,
  // Apart from real data, as a migration that is still being written gets applied to it.
  RECALL_NIGHT_DATA_DIR: join(ROOT, '.cache/dev-data'),
});
const dashboard = run(
  ['node_modules/next/dist/bin/next', 'dev', 'dashboard', '-H', 'localhost', '-p', port],
  { NEXT_TELEMETRY_DISABLED: '1', DEV_SERVER_URL: `http://127.0.0.1:${serverPort}` },
);
console.log(`Open http://localhost:${port}/, which reloads. The API is at /graphql there too.`);

process.on('SIGINT', () => void stop(0)).on('SIGTERM', () => void stop(0));
const [exitCode] = await Promise.race([server, dashboard]);
await stop(exitCode ?? 0);
