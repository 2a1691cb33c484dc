import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { ManualClock } from '../support/clock.ts';
import { TestServer } from '../support/server.ts';
import { withEmbedded } from '../support/skip.ts';
import { unpackOldFolder } from './old-folder.ts';
import { releases } from './releases.ts';

withEmbedded.test('a data folder that 0.1.0 left opens as it is, and its games go on', async () => {
  const { time, tokens, queries, steps } = releases().find(({ version }) => version === '0.1.0');
  const dataDir = mkdtempSync(join(tmpdir(), 'recall-night-test-'));
  unpackOldFolder(dataDir);
  const database = { databaseUrl: null, dataDir };
  const server = new TestServer({ database, clock: new ManualClock(time) });
  try {
    await server.start();
    expect(await server.services.prisma.player.count({ where: { name: 'Last to arrive' } })).toBe(
      1,
    );
    for (const { as, query, variables, reply } of steps) {
      const data = await server.client({ token: tokens[as] }).request(queries[query], variables);
      if (reply) expect(data).toEqual(reply);
    }
  } finally {
    await server.stop();
    rmSync(dataDir, { recursive: true });
  }
});
