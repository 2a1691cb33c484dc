import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { RATES } from '../../server/src/api/limits/rates.ts';
import { packagePath } from '../../server/src/support/package.ts';
import { ERROR_CODES } from '../../server/src/support/refusal.ts';
import { graphql, schema } from '../support/built-schema.ts';
import { openDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ settings: { rateLimit: true } });
const read = (path) => readFileSync(packagePath(path), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(packagePath(folder), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

function blocksIn(path, language) {
  const fence = new RegExp(`^ *\`\`\`${language}\\n(.*?)^ *\`\`\``, 'gms');
  return [...read(path).matchAll(fence)].map(([, code]) => code);
}

async function run(program, flags, code) {
  const script = code.replaceAll('localhost:4000', new URL(server.url).host);
  const options = { cwd: packagePath(''), env: { ...process.env, no_proxy: '*' }, timeout: 55_000 };
  return (await promisify(execFile)(program, [...flags, script], options)).stdout;
}

test('every GraphQL example in the docs and the explorer fits the schema', () => {
  const examples = [
    ...filesIn('docs', '.md').flatMap((path) =>
      blocksIn(path, 'graphql').map((code) => [path, code]),
    ),
    ...filesIn('explorer/src', '.graphql').map((path) => [path, read(path)]),
  ];
  expect(examples.length).toBeGreaterThan(8);
  const faults = examples.flatMap(([path, code]) =>
    graphql.validate(schema, graphql.parse(code)).map(({ message }) => `${path}: ${message}`),
  );
  expect(faults).toEqual([]);
});

test("the README's first game gets as far as a recitation", async () => {
  const output = await run('sh', ['-c'], blocksIn('README.md', 'sh')[1]);
  const { recite } = JSON.parse(output.trim().split('\n').at(-1)).data;
  expect(recite.events[0].text).toMatch(/^Mia .*7/);
  expect(recite.game.legalMoves).toContain('DRAW_CARD');
});

test('every link in the docs leads to a file', () => {
  const links = ['README.md', ...filesIn('docs', '.md')].flatMap((path) =>
    [...read(path).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, to]) => join(dirname(path), to)),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(packagePath(path)))).toEqual([]);
});

test.each([
  ['graphql-ws', /Mia wins/],
  ['urql', /Ben wins/],
  ['@apollo/client', /code [A-Z\d]{6}/],
])('the %s example runs to its end', async (library, ending) => {
  const code = blocksIn('docs/api.md', 'js').find((each) => each.includes(`from '${library}'`));
  expect(await run(process.execPath, ['--input-type=module', '-e'], code)).toMatch(ending);
});

test('the resume example gives the events since the last one seen', async () => {
  const [ada, ben] = [await server.guest('Ada'), await server.guest('Ben')];
  const { id: gameId } = await openDistraction([ada, ben]);
  const { events } = await ada
    .subscribe(blocksIn('docs/api.md', 'graphql')[0], { gameId, lastSeq: 1 })
    .next();
  expect([events[0].seq, events.at(-1).text]).toEqual([2, 'Ben took a seat.']);
});

test('the costly example costs what its page says', async () => {
  const [query] = blocksIn('docs/limits.md', 'graphql');
  const [, cost] = /this costs ([\d,]+\d)/.exec(read('docs/limits.md'));
  const ada = await server.guest('Ada');
  expect((await ada.refusal(query)).message).toContain(`costs ${cost}.`);
  expect(await ada.refusal(query.replace('first: 100', 'first: 50'))).toBeNull();
});

test('the docs list every error code and every rate', () => {
  expect(ERROR_CODES.filter((code) => !read('docs/api.md').includes(`| \`${code}\``))).toEqual([]);
  const listed = [...read('docs/limits.md').matchAll(/\| ([\d,]+) +\| (\d+) (m?s) +\|$/gm)].map(
    ([, burst, time, unit]) => [Number(burst.replace(',', '')), time * (unit === 's' ? 1000 : 1)],
  );
  expect(listed).toEqual(Object.values(RATES).map(({ burst, refillMs }) => [burst, refillMs]));
});
