// A throw-away PostgreSQL on loopback, for tests, benchmarks and the fault suite.
import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, chownSync, existsSync, mkdtempSync, readdirSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

/**
 * What a server or a role may be set to, and nothing may depend on. The zone is 12 h 45 min from UTC
 * or an hour more, and the schema does not exist until the first start.
 */
export const AWKWARD_SETTINGS = {
  timezone: 'Pacific/Chatham',
  datestyle: 'SQL, DMY',
  intervalstyle: 'sql_standard',
  search_path: '"Club night"',
  default_transaction_isolation: 'serializable',
  synchronous_commit: 'off',
  extra_float_digits: -10,
  bytea_output: 'escape',
  standard_conforming_strings: 'off',
  array_nulls: 'off',
  transform_null_equals: 'on',
  quote_all_identifiers: 'on',
};

function findPrograms() {
  const debian = existsSync(DEBIAN_FOLDER)
    ? readdirSync(DEBIAN_FOLDER)
        .sort((a, b) => b - a)
        .map((major) => join(DEBIAN_FOLDER, major, 'bin'))
    : [];
  const folders = [
    process.env.POSTGRES_BIN ?? [],
    debian,
    process.env.PATH.split(delimiter),
  ].flat();
  const folder = folders.find((each) => existsSync(join(each, 'initdb')));
  if (!folder)
    throw new Error("PostgreSQL's initdb was not found. Install it, or set POSTGRES_BIN.");
  return folder;
}

/** PostgreSQL refuses to run as root. */
export function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * `settings` are PostgreSQL's own, such as `{ fsync: 'off' }`. `files` go in its data folder, by name.
 * That folder is made inside `parent`.
 */
export async function startPostgres(settings = {}, files = {}, parent = tmpdir()) {
  const programs = findPrograms();
  const user = unprivilegedUser();
  const folder = mkdtempSync(join(parent, 'recall-night-postgres-'));
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    promisify(execFile)(join(programs, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
    });

  const port = await freePort();
  const configuration = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: folder,
    ...settings,
  })
    .map(([name, value]) => `${name} = '${value}'\n`)
    .join('');
  const start = () => run('pg_ctl', 'start', '-l', join(folder, 'log'));
  const stop = (mode = 'fast') => run('pg_ctl', 'stop', '-m', mode);

  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  appendFileSync(join(folder, 'data/postgresql.conf'), configuration);
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, 'data', name), text, { mode: 0o600 });
    if (user.uid) chownSync(join(folder, 'data', name), user.uid, user.gid);
  }
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) await stop('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
