import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { newDatabase } from '../support/database.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { ServerProcess } from '../support/process.ts';
import { Receiver } from '../support/receiver.ts';
import { onlyIf } from '../support/skip.ts';

const withOpenssl = onlyIf(spawnSync('openssl', ['version']).status === 0, 'There is no openssl.');

function secureReceiver(folder, name) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}
    -addext subjectAltName=IP:127.0.0.1 -keyout ${name}.key -out ${name}.crt`;
  execFileSync('openssl', request.split(/\s+/), { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'crt'].map((type) => readFileSync(join(folder, `${name}.${type}`)));
  return new Receiver(createServer({ key, cert })).start();
}

withOpenssl.test(
  '--allow-private-webhooks reaches loopback, by TLS with a trusted certificate only',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'recall-night-webhooks-'));
    const [trusted, stranger] = [
      await secureReceiver(folder, 'trusted'),
      await secureReceiver(folder, 'stranger'),
    ];
    const database = await newDatabase();
    const server = new ServerProcess(database, ['--allow-private-webhooks', '--no-rate-limit'], {
      env: { NODE_EXTRA_CA_CERTS: join(folder, 'trusted.crt') },
    });
    try {
      await server.start();
      const league = await TestLeague.create(await server.account('Olga'), ['Ann']);
      for (const { port } of [trusted, stranger]) {
        const input = { leagueId: league.id, url: `https://bot:p%40ss@127.0.0.1:${port}/news` };
        await mutate(
          league.owner,
          'createWebhook',
          { 'input: CreateWebhookInput!': input },
          '{ secret }',
        );
      }
      const arriving = trusted.next();
      await league.record('Ann Olga');
      const { json, headers } = await arriving;
      expect([json.type, headers.authorization]).toEqual([
        'result.recorded',
        `Basic ${btoa('bot:p@ss')}`,
      ]);

      let problem = null;
      while (problem === null && stranger.requests.length === 0) {
        const { webhooks } = await league.read('webhooks { deliveries { nodes { problem } } }');
        problem = webhooks[1].deliveries.nodes[0].problem;
      }
      expect(problem).toBe('The host’s certificate could not be trusted.');
    } finally {
      await server.stop();
      [trusted, stranger].forEach((receiver) => receiver.stop());
      database.remove();
      rmSync(folder, { recursive: true });
    }
  },
);
