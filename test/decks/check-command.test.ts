import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { runCommand } from '../support/process.ts';

const check = (name, ...flags) =>
  runCommand([
    'deck',
    'check',
    fileURLToPath(new URL(`fixtures/${name}`, import.meta.url)),
    ...flags,
  ]);

test('deck check prints how a file would be read, as JSON', async () => {
  const { exitCode, stdout } = await check('too-long.csv', '--purple-column', '0');
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    added: [{ row: 2, blue: 'Which vegetable would make the worst hat?', purple: null }],
    skipped: [{ row: 3 }],
    reading: { separator: ',', headerRow: 1 },
  });
});

test.each([
  ['document.pdf', /^error: This file is a PDF.*CSV.*\n$/],
  ['missing.csv', /^error: Cannot read .*no such file or folder\.\n$/],
])('deck check fails on %s with one line that names the cause', async (name, message) => {
  expect(await check(name)).toEqual({
    exitCode: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
