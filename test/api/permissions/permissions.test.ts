import { beforeAll, describe, expect, test } from '@jest/globals';
import { keyPlayer, newAdmin, newKey } from '../../support/accounts.ts';
import { graphql, schema } from '../../support/built-schema.ts';
import { createDeck } from '../../support/decks.ts';
import { playDistraction } from '../../support/distraction-api.ts';
import { useServer } from '../../support/server.ts';
import { ANY_KEY, NO_KEY, OUTCOMES, PEOPLE, TABLE } from './table.ts';
import { newThings } from './things.ts';

const { getNamedType, isLeafType } = graphql;
const server = useServer();

const SCOPES = schema
  .getType('ApiScope')
  .getValues()
  .map(({ name }) => name);
const OUT_OF_SCOPE = 'refused by its scopes';

const FIELDS = new Map(
  ['Query', 'Mutation', 'Subscription'].flatMap((root) =>
    Object.values(schema.getType(root).getFields()).map((field) => [field.name, { root, field }]),
  ),
);
const ROWS = TABLE.flatMap(([scope, outcomes, operations]) => {
  const signs = outcomes.split(/ +/);
  const people = Object.fromEntries(PEOPLE.map((name, index) => [name, OUTCOMES[signs[index]]]));
  return Object.entries(operations).map(([name, how]) => ({
    ...{ name, scope, people, ...FIELDS.get(name) },
    ...(typeof how === 'function' ? { args: how } : how),
  }));
});

const callers = {};
let things;
const renewThings = () => (things = newThings({ ...callers, server, bystander: things.bystander }));

beforeAll(async () => {
  const [stranger, fellow, owner, admin] = await Promise.all([
    ...['Stranger', 'Fellow', 'Owner'].map((name) => server.account(name)),
    newAdmin(server),
  ]);
  Object.assign(callers, { nobody: server.client(), guest: await server.guest() });
  Object.assign(callers, { stranger, fellow, owner, admin });
  for (const scope of SCOPES) callers[scope] = await newKey(server, owner, [scope]);
  callers.adminsKey = await newKey(server, admin);
  callers.keysPlayer = await keyPlayer(server, await newKey(server, owner), 'u1');
  things = { bystander: await server.guest('Bystander') };
  renewThings();
});

/** A key is its owner, but never an admin, and its player is a guest: each within the scopes. */
function expectedOf({ scope, people, keysMay, keysPlayerMay }) {
  const asKey = (person) => (keysMay ? OUTCOMES.yes : people[person]);
  const isHeld = (held) =>
    scope === ANY_KEY || [held, held.replace('WRITE', 'READ')].includes(scope);
  return {
    ...people,
    ...Object.fromEntries(
      SCOPES.map((held) => [held, isHeld(held) ? asKey('owner') : OUT_OF_SCOPE]),
    ),
    adminsKey: scope === NO_KEY ? OUT_OF_SCOPE : asKey('stranger'),
    keysPlayer: scope === NO_KEY ? OUT_OF_SCOPE : keysPlayerMay ? OUTCOMES.yes : people.guest,
  };
}

function documentFor({ root, field, selection }, args) {
  const given = field.args.filter(({ name }) => name in args);
  const list = (write) => (given.length > 0 ? `(${given.map(write).join(', ')})` : '');
  return `${root.toLowerCase()} ${list(({ name, type }) => `$${name}: ${type}`)} {
    reply: ${field.name}${list(({ name }) => `${name}: $${name}`)}
    ${selection ?? (isLeafType(getNamedType(field.type)) ? '' : '{ __typename }')}
  }`;
}

function refusalOf({ errors: [{ message, extensions }] }) {
  const isByScope = extensions.code === 'FORBIDDEN' && /^(An|This) API key/.test(message);
  return isByScope ? OUT_OF_SCOPE : extensions.code;
}

/** Two editors move, since nobody hears their own cursor. */
async function moveCursors({ deckId }) {
  const move = `mutation { moveDeckCursor(deckId: "${deckId}", cardId: "any-card", color: BLUE) }`;
  await Promise.all([callers.owner, callers.fellow].map((editor) => editor.request(move)));
}

async function firstMessage(client, row, request, transport) {
  const stream = client.subscribe(...request, transport === 'http' ? 'events' : 'socket');
  while (row.needsCursors && stream.results.length === 0) await moveCursors(request[1]);
  // An answer from the database comes later than a refusal, which needs none.
  if (row.isSilent) await client.request('{ serverInfo { areSignUpsOpen } }', {}, 'socket');
  const message = row.isSilent ? (stream.results[0] ?? { data: {} }) : await stream.nextResult();
  stream.stop();
  return message;
}

async function spareLogin(name) {
  if (name === 'guest') return server.guest();
  if (name === 'nobody' || !PEOPLE.includes(name)) return callers[name];
  return server.client({ token: await server.services.tokens.issue(callers[name].id) });
}

async function outcomeOf(row, name, transport) {
  const client = row.endsLogin ? await spareLogin(name) : callers[name];
  const args = await row.args(things, client);
  const listed = row.lists && (await things[row.lists]);
  const request = [documentFor(row, args), args];
  const result = await (row.root === 'Subscription'
    ? firstMessage(client, row, request, transport)
    : client.send(...request, transport));
  if (result.errors) return refusalOf(result);
  if (row.root === 'Mutation') renewThings();
  const { reply } = result.data;
  const isHidden = listed ? !reply.nodes.some(({ id }) => id === listed.id) : reply === null;
  return isHidden && !row.mayBeNull ? OUTCOMES['-'] : OUTCOMES.yes;
}

test('the table has every query, mutation and subscription once', () => {
  expect(ROWS.map(({ name }) => name).sort()).toEqual([...FIELDS.keys()].sort());
});

describe.each(['http', 'socket'])('over %s', (transport) => {
  test.each(ROWS)('$name is open to those whom the table names', async (row) => {
    renewThings();
    const expected = expectedOf(row);
    // A mutation that goes through uses up its things, so all who are to be refused come first.
    const isAdmitted = (name) => expected[name] === OUTCOMES.yes;
    const names = Object.keys(callers).sort((a, b) => isAdmitted(a) - isAdmitted(b));
    const outcomes = {};
    for (const name of names) outcomes[name] = await outcomeOf(row, name, transport);
    expect(outcomes).toEqual(expected);
  });

  test('a field that leads into another area needs the scope of that area too', async () => {
    renewThings();
    const { owner, fellow } = callers;
    const league = await things.league;
    await playDistraction([owner, fellow], { input: { leagueId: league.id }, minTurns: 1 });
    const query = `{ league(id: "${league.id}") { results { nodes { kind game { status } } } } }`;

    const narrow = await callers.LEAGUES_WRITE.send(query, {}, transport);
    expect(narrow.data.league.results.nodes).toEqual([{ kind: 'DISTRACTION', game: null }]);
    expect(narrow.errors[0].message).toBe('This API key lacks the scope PLAY_READ, for game.');
    const wide = await newKey(server, owner, ['LEAGUES_READ', 'PLAY_READ']);
    const { nodes } = (await wide.request(query, {}, transport)).league.results;
    expect(nodes[0].game).toEqual({ status: 'FINISHED' });
  });

  test("a game cannot be opened with someone else's private deck or league", async () => {
    renewThings();
    const [deck, league] = [await createDeck(callers.owner), await things.league];
    const query =
      'mutation ($input: DistractionGameInput!) { createDistractionGame(input: $input) { id } }';
    for (const name of ['guest', 'stranger', 'admin', 'keysPlayer']) {
      for (const input of [{ deckId: deck.id }, { leagueId: league.id }]) {
        expect((await callers[name].refusal(query, { input }, transport)).code).toBe('NOT_FOUND');
      }
    }
  });
});

test('HTTP is no way round the checks of a subscription', async () => {
  renewThings();
  for (const row of ROWS.filter(({ root }) => root === 'Subscription')) {
    const args = await row.args(things);
    const { code } = await callers.owner.refusal(documentFor(row, args), args, 'http');
    expect([row.name, code]).toEqual([row.name, 'BAD_USER_INPUT']);
  }
});
