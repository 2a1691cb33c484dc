// A PostgreSQL as managed hosts run it: TLS only, with a password, and a private authority.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startPostgres } from '../../scripts/lib/postgres.js';
import { onPostgres, runSql } from '../support/database.ts';
import { TestServer } from '../support/server.ts';
import { onlyIf } from '../support/skip.ts';

const withTls = onlyIf(
  onPostgres && spawnSync('openssl', ['version']).status === 0,
  'It needs TEST_DATABASE=postgres, and OpenSSL installed.',
);

const ACCESS = `host all postgres all trust
hostssl all games all scram-sha-256
hostssl all certified all cert
hostssl all unbound all password`;

withTls.describe('a PostgreSQL with a private authority', () => {
  let folder;
  let postgres;

  function issue(name, ...extras) {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2
      -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`;
    execFileSync('openssl', [...request.split(/\s+/), ...extras], { cwd: folder, stdio: 'pipe' });
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'recall-night-tls-'));
    const signed = ['-CA', 'authority.crt', '-CAkey', 'authority.key'];
    issue('authority');
    issue('stranger');
    issue('server', ...signed, '-addext', 'subjectAltName=DNS:localhost');
    issue('certified', ...signed);
    const files = ['server.crt', 'server.key', 'authority.crt'].map((name) => [
      name,
      readFileSync(join(folder, name)),
    ]);
    postgres = await startPostgres(
      { fsync: 'off', ssl: 'on', ssl_ca_file: 'authority.crt' },
      { ...Object.fromEntries(files), 'pg_hba.conf': ACCESS },
    );
    await runSql(
      postgres.url,
      `CREATE ROLE games LOGIN PASSWORD 'p@ss'; GRANT ALL ON SCHEMA public TO games;
       CREATE ROLE certified LOGIN IN ROLE games; CREATE ROLE unbound LOGIN PASSWORD 'p@ss'`,
    );
  });
  afterAll(async () => {
    await postgres?.remove();
    rmSync(folder, { recursive: true });
  });

  function serverAt(host, query) {
    const { port } = new URL(postgres.url);
    const parameters = query.replace(/\w+\.(crt|key)/g, (name) => join(folder, name));
    const databaseUrl = `postgres://games:p%40ss@${host}:${port}/postgres?${parameters}`;
    return new TestServer({ database: { databaseUrl, dataDir: folder } });
  }

  test.each([
    ['127.0.0.1', ''],
    ['127.0.0.1', 'sslmode=allow'],
    ['127.0.0.1', 'sslmode=require'],
    ['127.0.0.1', 'sslmode=require&channel_binding=require'],
    ['127.0.0.1', 'sslmode=verify-ca&sslrootcert=authority.crt'],
    ['localhost', 'sslmode=verify-full&sslrootcert=authority.crt'],
    ['127.0.0.1', 'user=certified&sslcert=certified.crt&sslkey=certified.key'],
  ])('is reached at %s with ?%s, by both drivers and over TLS', async (host, query) => {
    const server = await serverAt(host, query).start();
    try {
      const connections = await runSql(
        postgres.url,
        `SELECT DISTINCT application_name AS name, ssl FROM pg_stat_activity JOIN pg_stat_ssl USING (pid)
         WHERE application_name LIKE 'recall%' ORDER BY name`,
      );
      expect(connections).toEqual([
        { name: 'recall-night', ssl: true },
        { name: 'recall-night-listen', ssl: true },
      ]);
    } finally {
      await server.stop();
    }
  });

  test.each([
    ['localhost', 'sslmode=verify-full', /unknown authority.*sslrootcert=/],
    ['localhost', 'sslrootcert=system', /unknown authority/],
    ['localhost', 'sslmode=require&sslrootcert=stranger.crt', /unknown authority/],
    ['127.0.0.1', 'sslmode=verify-full&sslrootcert=authority.crt', /does not match/],
    ['127.0.0.1', 'sslmode=disable', /no encryption/],
    ['127.0.0.1', 'password=wrong', /password authentication failed/],
    ['127.0.0.1', 'user=unbound&channel_binding=require', /does not offer channel binding/],
    ['127.0.0.1', 'user=postgres&channel_binding=require', /does not offer channel binding/],
  ])('is refused at %s with ?%s', async (host, query, reason) => {
    const error = await serverAt(host, query)
      .start()
      .catch((thrown) => thrown);
    expect(error.message).toMatch(/^Cannot use the database, .*\.$/);
    expect(error.message).toMatch(reason);
  });

  test('sslmode=require never falls back to a server with no TLS', async () => {
    const databaseUrl = `${process.env.TEST_POSTGRES_URL}?sslmode=require`;
    const server = new TestServer({ database: { databaseUrl, dataDir: folder } });
    await expect(server.start()).rejects.toThrow('it does not offer TLS');
  });
});
