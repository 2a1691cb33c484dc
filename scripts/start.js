import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { install } from './lib/install.js';
import { ROOT } from './lib/steps.js';

// PowerShell drops the `--` before some versions of npm see it. npm then keeps the flags for itself.
const lostFlag = ['host', 'port', 'public-url', 'data-dir', 'database-url'].find(
  (flag) => process.env[`npm_config_${flag.replace('-', '_')}`],
);
if (lostFlag) {
  console.warn(
    `npm kept --${lostFlag} for itself. Flags go after --, and in PowerShell after "npm.cmd start --". To let phones in, "npm run game-night" needs none.`,
  );
}

install();
// In a process of its own, as the server runs in this one, and would keep the compilers' memory.
const { status } = spawnSync(process.execPath, [join(ROOT, 'scripts/build.js')], {
  stdio: 'inherit',
});
if (status !== 0) process.exit(status ?? 1);
// npm runs scripts from the root, but a path in a flag means what it meant where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/recall-night.js');
