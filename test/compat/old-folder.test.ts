import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { withEmbedded } from '../support/skip.ts';
import { LAST_GUEST, unpackOldFolder } from './old-folder.ts';
import { releases } from './releases.ts';
import { replay } from './replay.ts';

withEmbedded.test.each(releases())(
  'a data folder that $version left opens as it is, and its games go on',
  async (release) => {
    const dataDir = mkdtempSync(join(tmpdir(), 'recall-night-test-'));
    try {
      unpackOldFolder(dataDir, release.version);
      await replay(release, { databaseUrl: null, dataDir }, async ({ services }) => {
        expect(await services.prisma.player.count({ where: { name: LAST_GUEST } })).toBe(1);
      });
    } finally {
      rmSync(dataDir, { recursive: true });
    }
  },
);
