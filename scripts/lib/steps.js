// Plain JavaScript with no packages, as it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const BUILT = new Set(['node_modules', 'generated', 'dist', 'out', '.next', 'next-env.d.ts']);

/** The files under a path, relative to the root. `skipped` names are not entered. */
export function filesUnder(path, skipped = BUILT) {
  if (!existsSync(join(ROOT, path))) return [];
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => !skipped.has(name) && !name.endsWith('.tsbuildinfo'))
    .sort()
    .flatMap((name) => filesUnder(join(path, name), skipped));
}

function fingerprint(inputs) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap((input) => filesUnder(input))) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** Whether a step's stamp, which lies among its output, shows the same inputs as now. */
export function isFresh({ inputs, stamp }) {
  const stampPath = join(ROOT, stamp);
  return existsSync(stampPath) && readFileSync(stampPath, 'utf8') === fingerprint(inputs);
}

export async function runIfStale({ title, inputs, stamp, run }) {
  if (isFresh({ inputs, stamp })) return;
  const stampPath = join(ROOT, stamp);
  const wanted = fingerprint(inputs);
  console.error(`${title}...`);
  rmSync(stampPath, { force: true });
  await run();
  mkdirSync(dirname(stampPath), { recursive: true });
  writeFileSync(stampPath, wanted);
}

/** Runs a program from the root, and shows its output only if it fails. */
export function runQuietly(program, args, { env, shell = false, cwd = ROOT } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    shell,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === 0) return;
  console.error(error?.message ?? stdout + stderr);
  console.error(`error: ${[program, ...args].join(' ')} failed.`);
  process.exit(1);
}
