import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { packagePath } from '../../server/src/support/package.ts';
import { brokenPromises } from './broken-promises.ts';

const schemaIn = (path) => buildSchema(readFileSync(packagePath(path), 'utf8'));
/** At each release, copy schema.graphql here as schema-VERSION.graphql. */
const releases = readdirSync(packagePath('test/compat')).filter((name) =>
  /^schema-.+\.graphql$/.test(name),
);

test.each(releases)('nothing breaks a client that was written against %s', (name) => {
  expect(brokenPromises(schemaIn(`test/compat/${name}`), schemaIn('schema.graphql'))).toEqual([]);
});
