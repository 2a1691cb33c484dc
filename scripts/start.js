import { build } from './lib/build-steps.js';
import { install } from './lib/install.js';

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
await build();
// npm runs scripts from the root, but a path in a flag means what it meant where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/recall-night.js');
