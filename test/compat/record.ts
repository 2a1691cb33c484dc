// `npm run compat` runs this by Jest, for the helpers' sake. It writes this release's fixtures: a
// backup, a session of requests with their replies, the schema, the migrations' checksums, and a
// data folder.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { stripIgnoredCharacters } from 'graphql';
import { checksumOf, readMigrations } from '../../server/src/db/migrate.ts';
import { packagePath, VERSION } from '../../server/src/support/package.ts';
import { backupOf } from '../support/backups.ts';
import { PASSWORD } from '../support/client.ts';
import { useReceiver } from '../support/receiver.ts';
import { stageNight } from '../support/sample-night.ts';
import { useServer } from '../support/server.ts';
import { unusedColumns, unusedEvents } from './coverage.ts';
import { recordFolder } from './record-folder.ts';
import { FIXTURES } from './releases.ts';
import { calendarAt } from './replay.ts';
import { stageAccounts } from './sample/accounts.ts';
import { GAME } from './sample/game-query.ts';
import { stageGames } from './sample/games.ts';
import { stageMishaps } from './sample/mishaps.ts';
import { stageNights } from './sample/nights.ts';
import { stageResults } from './sample/results.ts';
import { stageRetries } from './sample/retries.ts';

/** Every other column must have a value in the backup. */
const MAY_BE_EMPTY = [
  // It has rows only until a server has an admin.
  /^admin_links\./,
];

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
function recordSession(server, people) {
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
  const checkCalendar = async (calendar) => {
    steps.push({ calendar, reply: await calendarAt(server, calendar) });
  };
  return { queries, steps, check, checkCalendar };
}

/** One step a line, which keeps the file small and a change to it readable. */
function sessionText({ steps, ...rest }) {
  const lines = steps.map((step) => `    ${JSON.stringify(step)}`).join(',\n');
  return `${JSON.stringify(rest, null, 2).slice(0, -2)},\n  "steps": [\n${lines}\n  ]\n}\n`;
}

const receiver = useReceiver();
const server = useServer({ network: receiver.network });

test(`the fixtures of ${VERSION} are recorded`, async () => {
  // First, as the time that they take would run out the timers of the night's live games.
  const mishaps = await stageMishaps(server);
  const games = await stageGames(server);
  const night = await stageNight(server);
  const samples = [
    mishaps,
    games,
    await stageRetries(server),
    await stageResults(server),
    await stageNights(server, receiver),
    await stageAccounts(server),
  ];
  const { deck, league, finished, live, finish } = night;
  const people = Object.assign({}, night.people, ...samples.map((sample) => sample.people));
  const { ann, ben, key } = people;
  const [{ id: seasonId }] = (await league.read('seasons { id }')).seasons;
  const time = server.clock.now();
  const { database } = server.services;
  const backup = await backupOf(database);
  const mustBeSet = (column) => !MAY_BE_EMPTY.some((pattern) => pattern.test(column));
  expect((await unusedColumns(database)).filter(mustBeSet)).toEqual([]);
  expect(await unusedEvents(database)).toEqual([]);

  const { queries, steps, check, checkCalendar } = recordSession(server, people);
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
  for (const { readBack } of samples) await readBack(check, checkCalendar);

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
  await recordFolder(VERSION, backup, time);
}, 300_000);
