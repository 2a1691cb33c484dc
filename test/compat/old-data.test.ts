import { describe, expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { checksumOf, readMigrations } from '../../server/src/db/migrate.ts';
import { schema } from '../../server/src/schema.ts';
import { VERSION } from '../../server/src/support/package.ts';
import { restoreInto } from '../support/backups.ts';
import { ManualClock } from '../support/clock.ts';
import { newDatabase } from '../support/database.ts';
import { TestServer } from '../support/server.ts';
import { brokenPromises } from './broken-promises.ts';
import { releases } from './releases.ts';

const { openAsItIs } = await globalThis.importBuilt('db/open.js');

test('this version has its fixtures, which `npm run compat` records', () => {
  expect(releases().map(({ version }) => version)).toContain(VERSION);
});

describe.each(releases())(
  'release $version',
  ({ checksums, sdl, backup, time, tokens, queries, steps }) => {
    test('its migrations have not been edited, and every new one comes after them', () => {
      const released = Object.entries(checksums);
      const present = readMigrations().map((migration) => [migration.name, checksumOf(migration)]);
      expect(present.slice(0, released.length)).toEqual(released);
    });

    test('all that its schema offered is still served', () => {
      expect(brokenPromises(buildSchema(sdl), schema)).toEqual([]);
    });

    test('its backup opens, its live games can be finished, and replays and standings are the same', async () => {
      const place = await newDatabase();
      const server = new TestServer({ database: place, clock: new ManualClock(time) });
      try {
        const database = await openAsItIs(place);
        await restoreInto(database, backup).finally(() => database.close());
        await server.start();
        for (const { as, query, variables, reply } of steps) {
          const data = await server
            .client({ token: tokens[as] })
            .request(queries[query], variables);
          if (reply) expect(data).toEqual(reply);
        }
      } finally {
        await server.stop();
        place.remove();
      }
    });
  },
);
