import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../server/src/support/package.ts';

export const FIXTURES = packagePath('test/compat/fixtures');

/** What `npm run compat` recorded for each release. */
export function releases() {
  return readdirSync(FIXTURES).map((version) => {
    const read = (name) => readFileSync(join(FIXTURES, version, name));
    const checksums = JSON.parse(read('migrations.json'));
    return {
      version,
      checksums,
      sdl: String(read('schema.graphql')),
      backup: read('data.backup'),
      ...JSON.parse(read('session.json')),
    };
  });
}
