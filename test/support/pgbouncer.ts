import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePort, unprivilegedUser } from '../../scripts/lib/postgres.js';

const PROGRAM = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'pgbouncer'))
  .find(existsSync);

export const hasPgBouncer = PROGRAM !== undefined;

/**
 * A PgBouncer in transaction mode before the PostgreSQL at `url`. It resets a connection after each
 * transaction, so whatever relies on a session fails at once, and not just now and then.
 */
export async function startPgBouncer(url) {
  const folder = mkdtempSync(join(tmpdir(), 'recall-night-pgbouncer-'));
  chmodSync(folder, 0o755);
  const { hostname, port: serverPort, host, username } = new URL(url);
  const port = await freePort();
  const settings = `[databases]
* = host=${hostname} port=${serverPort} user=${username}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 5
server_reset_query = DISCARD ALL
server_reset_query_always = 1
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  const child = spawn(PROGRAM, [join(folder, 'pgbouncer.ini')], unprivilegedUser());
  const ended = once(child, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    void ended.then(() => reject(new Error(`PgBouncer did not start: ${log}`)));
  });
  return {
    through: (directUrl) => directUrl.replace(host, `127.0.0.1:${port}`),
    async stop() {
      child.kill('SIGKILL');
      await ended;
      rmSync(folder, { recursive: true });
    },
  };
}
