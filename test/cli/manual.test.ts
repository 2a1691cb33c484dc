import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { serveCommand } from '../../server/src/cli/serve.ts';
import { packagePath } from '../../server/src/support/package.ts';

test('the manual lists exactly the settings that the server has', () => {
  const manual = readFileSync(packagePath('docs/running-a-server.md'), 'utf8');
  const listed = [...manual.matchAll(/^\| `(--[\w-]+)` +\| `(\w+)`/gm)].map((row) => row.slice(1));
  const settings = serveCommand().options.map(({ long, envVar }) => [long, envVar]);
  expect(listed.sort()).toEqual(settings.sort());
});
