import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Runs a program on a screen and with a home folder of its own. `stop` ends all that it started. */
export function startOnScreen(command, env = {}) {
  const home = mkdtempSync(join(tmpdir(), 'recall-night-browser-'));
  // The screen prints the free number that it picked. The whole group ends when its input does,
  // and so also when the test run is cut short.
  const script = `Xvfb -displayfd 1 -screen 0 1400x1100x24 -nolisten tcp |
    { read -r number; DISPLAY=":$number" "$@"; } &
    read -r _; kill 0`;
  const child = spawn('sh', ['-c', script, 'sh', ...command], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...env },
  });
  const ended = once(child, 'exit');
  return {
    async stop() {
      child.stdin.end();
      await ended;
      rmSync(home, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
