import { describe, expect, test } from '@jest/globals';
import { buildSchema } from 'graphql';
import { checksumOf, readMigrations } from '../../server/src/db/migrate.ts';
import { schema } from '../../server/src/schema.ts';
import { VERSION } from '../../server/src/support/package.ts';
import { restoreInto } from '../support/backups.ts';
import { newDatabase } from '../support/database.ts';
import { brokenPromises } from './broken-promises.ts';
import { releases } from './releases.ts';
import { replay } from './replay.ts';

const { openAsItIs } = await globalThis.importBuilt('db/open.js');

test('this version has its fixtures, which `npm run compat` records', () => {
  expect(releases().map(({ version }) => version)).toContain(VERSION);
});

describe.each(releases())('release $version', (release) => {
  const { checksums, sdl, backup } = release;

  test('its migrations have not been edited, and every new one comes after them', () => {
    const released = Object.entries(checksums);
    const present = readMigrations().map((migration) => [migration.name, checksumOf(migration)]);
    expect(present.slice(0, released.length)).toEqual(released);
  });

  test('all that its schema offered is still served', () => {
    expect(brokenPromises(buildSchema(sdl), schema)).toEqual([]);
  });

  test('its backup opens, its live games can be finished, all reads the same, and no webhook is sent', async () => {
    const place = await newDatabase();
    try {
      const database = await openAsItIs(place);
      await restoreInto(database, backup).finally(() => database.close());
      await replay(release, place);
    } finally {
      place.remove();
    }
  });
});
