// `npm run compat` runs this by Jest, for the helpers' sake. It writes this release's fixtures: a
// backup, a session of requests with their replies, the schema, and the migrations' checksums.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { getNamedType, isLeafType, isObjectType, stripIgnoredCharacters } from 'graphql';
import { checksumOf, readMigrations } from '../../server/src/db/migrate.ts';
import { schema } from '../../server/src/schema.ts';
import { packagePath, VERSION } from '../../server/src/support/package.ts';
import { backupOf } from '../support/backups.ts';
import { PASSWORD } from '../support/client.ts';
import { stageNight } from '../support/sample-night.ts';
import { useServer } from '../support/server.ts';
import { FIXTURES } from './releases.ts';

// Wording and pacing may change in a later release. What happened may not.
const PRESENTATION = ['text', 'showForMs'];

function factsOf(type, depth) {
  const fields = Object.values(type.getFields()).flatMap(({ name, type, args }) => {
    const inner = getNamedType(type);
    if (args.length > 0 || PRESENTATION.includes(name)) return [];
    if (isLeafType(inner)) return [name];
    return depth > 0 && isObjectType(inner) ? [`${name} ${factsOf(inner, depth - 1)}`] : [];
  });
  return `{ __typename ${fields.join(' ')} }`;
}

const EVENTS = schema
  .getPossibleTypes(schema.getType('GameEvent'))
  .map((type) => `... on ${type.name} ${factsOf(type, 1)}`)
  .join(' ');

const GAME = `query ($id: ID!, $count: Int!) { game(id: $id) {
  kind status waitingFor seats { name } result { placings { place seat { name } } }
  events(first: $count) { ${EVENTS} }
} }`;
const DECK = `query ($id: ID!) { deck(id: $id) {
  name version myRole cards { id blue purple } atVersion(version: 1) { cards { id blue purple } }
} }`;
const LEAGUE = `query ($id: ID!, $seasonId: ID) { league(id: $id) {
  name timeZone seasons { name startsOn endsOn pointsByPlace }
  standings(seasonId: $seasonId) { rank points played wins member { name } }
  members { name role rating(kind: DISTRACTION) { score played } }
  nights { nodes { date } }
} }`;
const SIGN_IN = `mutation ($username: String!, $password: String!) {
  signIn(username: $username, password: $password) { player { id name } }
}`;

/** Writes down every request of these clients. `check` makes one whose reply must stay the same. */
function recordSession(people) {
  const queries = [];
  const steps = [];
  for (const [as, client] of Object.entries(people)) {
    const request = client.request.bind(client);
    client.request = (text, variables) => {
      const query = stripIgnoredCharacters(text);
      if (!queries.includes(query)) queries.push(query);
      steps.push({ as, query: queries.indexOf(query), variables });
      return request(query, variables);
    };
  }
  const check = async (client, query, variables) => {
    const reply = await client.request(query, variables);
    steps.at(-1).reply = reply;
    return reply;
  };
  return { queries, steps, check };
}

/** One step a line, which keeps the file small and a change to it readable. */
function sessionText({ steps, ...rest }) {
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n');
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "steps": [\n${lines}\n  ]\n}\n`;
}

const server = useServer();

test(`the fixtures of ${VERSION} are recorded`, async () => {
  const { people, deck, league, finished, live, finish } = await stageNight(server);
  const { ann, ben, key } = people;
  const [{ id: seasonId }] = (await league.read('seasons { id }')).seasons;
  const time = server.clock.now();
  const backup = await backupOf(server.services.database);

  const { queries, steps, check } = recordSession(people);
  await check(ann, SIGN_IN, { username: ben.username, password: PASSWORD });
  await check(key, DECK, { id: deck.id });
  await check(ann, LEAGUE, { id: league.id, seasonId });
  for (const { id } of finished) await check(ann, GAME, { id, count: 100 });
  const counts = [];
  for (const { id } of live) {
    counts.push((await check(ben, GAME, { id, count: 100 })).game.events.length);
  }
  expect(await finish()).toEqual([0, 1]);
  // Only the events from before the backup, as later ones may hold a new shuffle.
  for (const [index, { id }] of live.entries())
    await check(ben, GAME, { id, count: counts[index] });
  await check(ann, LEAGUE, { id: league.id, seasonId });

  const tokens = Object.fromEntries(Object.entries(people).map(([as, { token }]) => [as, token]));
  const checksums = Object.fromEntries(
    readMigrations().map((each) => [each.name, checksumOf(each)]),
  );
  const folder = join(FIXTURES, VERSION);
  mkdirSync(folder, { recursive: true });
  copyFileSync(packagePath('schema.graphql'), join(folder, 'schema.graphql'));
  writeFileSync(join(folder, 'data.backup'), backup);
  writeFileSync(join(folder, 'migrations.json'), `${JSON.stringify(checksums, null, 2)}\n`);
  writeFileSync(join(folder, 'session.json'), sessionText({ time, tokens, queries, steps }));
});
