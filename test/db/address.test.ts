import { expect, test } from '@jest/globals';
import { readAddress } from '../../server/src/db/address.ts';

const read = (url, env = {}) => readAddress(url, { HOME: '/nowhere', ...env });

function tlsOf(query, env) {
  return read(`postgres://me@db.example.org/games?${query}`, env)
    .attempts.map(({ ssl }) => (ssl ? (ssl.rejectUnauthorized ? 'verified' : 'TLS') : 'plain'))
    .join(', ');
}

test.each([
  [
    'postgresql://me:p%40ss%2F@db.example.org:6543/my%20games',
    { password: 'p@ss/', port: 6543, database: 'my games' },
  ],
  [
    'postgres://me:a@b#c?d:100%+@db.example.org/games',
    { password: 'a@b#c?d:100%+', host: 'db.example.org' },
  ],
  [
    'postgres://me@server:secret@db.example.org',
    { user: 'me@server', database: 'me@server', port: 5432 },
  ],
  ['postgres://me@[::1]:5433/games', { host: '::1', port: 5433 }],
  [
    'postgres://me@/games?host=/run/postgresql&sslmode=require',
    { host: '/run/postgresql', ssl: false },
  ],
  ['postgres://me@%2Frun%2Fpostgresql/games', { host: '/run/postgresql' }],
  [
    'postgres://db.example.org/games?user=me&password=a@b&pgbouncer=true',
    { user: 'me', password: 'a@b', host: 'db.example.org' },
  ],
  [' postgres://me@db.example.org/games?options=endpoint%3Dabc\r', { options: 'endpoint=abc' }],
])('the address %j is read', (url, settings) => {
  expect(read(url).attempts[0]).toMatchObject(settings);
});

test('what the address leaves out comes from the variables of psql', () => {
  const env = { PGHOST: 'db', PGPORT: '1', PGUSER: 'other', PGPASSWORD: 'x', PGDATABASE: 'games' };
  const { attempts, place } = read('postgres://me@', env);
  expect(attempts[0]).toMatchObject({ user: 'me', password: 'x' });
  expect(place).toBe('db:1/games');
});

test.each([
  ['', {}, 'TLS, plain'],
  ['sslmode=allow', {}, 'plain, TLS'],
  ['sslmode=require', { PGSSLMODE: 'disable' }, 'TLS'],
  ['', { PGSSLMODE: 'no-verify' }, 'TLS'],
  ['ssl=true', {}, 'TLS'],
  ['ssl=0', {}, 'plain'],
  ['ssl=false', {}, 'plain'],
  ['sslmode=verify-full&ssl=true', {}, 'verified'],
  ['sslrootcert=system', {}, 'verified'],
  ['sslmode=require&sslaccept=strict', {}, 'verified'],
  ['sslaccept=accept_invalid_certs', {}, 'TLS'],
])('?%s with %j tries %s', (query, env, attempts) => {
  expect(tlsOf(query, env)).toBe(attempts);
});

test.each([
  ['me:hunter2/x@db/games', '%2F for a / in the password'],
  ['me:hunter2@a:1,b:2/games', 'one host'],
  ['me:hunter2@a,b/games', 'one host'],
  ['me:hunter2@db:99999/games', 'port=99999'],
  ['me:hunter2@db/games?sslmode=required', 'sslmode=required, which is none of'],
  ['me:hunter2@db/games?sslrootcert=/nowhere/ca.pem', '/nowhere/ca.pem: there is no such file'],
  ['me:hunter2@db/games?schema=a%22b', 'names a schema'],
])('postgres://%s is refused, without its password', (rest, reason) => {
  expect(() => read(`postgres://${rest}`)).toThrow(reason);
  expect(() => read(`postgres://${rest}`)).not.toThrow('hunter2');
});
