import { beforeAll, expect, jest, test } from '@jest/globals';
import { schema } from '../../support/built-schema.ts';
import { newAdmin } from '../../support/accounts.ts';
import { createDeck, editDeck, reword } from '../../support/decks.ts';
import { openDistraction, playDistraction } from '../../support/distraction-api.ts';
import { mutate, TestLeague } from '../../support/leagues.ts';
import { useServer } from '../../support/server.ts';
import { everythingIn } from './selections.ts';

const [FEW, MANY] = [2, 5];
/** Its schema's name may hold a space. */
const TABLE = /FROM (?:"[^"]*"|[^\s"])+/i;
const server = useServer();
const world = {};

beforeAll(async () => {
  const owner = (world.owner = await newAdmin(server));
  world.league = await TestLeague.create(owner);
  for (let row = 0; row < MANY; row++) {
    const rival = await world.league.admit(await server.guest(`Rival ${row}`));
    world.deck = await createDeck(owner, { name: `Deck ${row}` });
    const input = { leagueId: world.league.id };
    await playDistraction([owner, rival], {
      input: { ...input, deckId: world.deck.id },
      minTurns: 1,
    });
    await mutate(owner, 'createNight', {
      'input: CreateNightInput!': { ...input, date: `2027-01-1${row}` },
    });
    await TestLeague.create(owner, [`Member ${row}`]);
    await openDistraction([rival]);
    server.clock.jump(1000);
  }
  for (let row = 0; row < MANY; row++)
    world.deck = await editDeck(
      owner,
      world.deck,
      reword(world.deck.cards[0], 'blue', `Why ${row}?`),
    );
  // Games in memory would hide their statements.
  await server.restart();
}, 120_000);

async function statementsOf(query) {
  const statements = jest.spyOn(server.services.database.pool.Client.prototype, 'query');
  try {
    const data = await world.owner.request(query);
    const tables = statements.mock.calls.map(
      ([sent]) => TABLE.exec(sent.text ?? sent)?.[0] ?? sent.text ?? sent,
    );
    return { tables, rows: JSON.stringify(data).split('"row":').length - 1 };
  } finally {
    statements.mockRestore();
  }
}

test.each([
  ['Game', (list) => `{ games${list} }`],
  ['Game', (list) => `{ allLiveGames${list} }`],
  ['Account', (list) => `{ allAccounts${list} }`],
  ['Deck', (list) => `{ decks${list} }`],
  ['DeckVersion', (list) => `{ deck(id: "${world.deck.id}") { versions${list} } }`],
  ['League', (list) => `{ leagues${list} }`],
  ['LeagueResult', (list) => `{ league(id: "${world.league.id}") { results${list} } }`],
  ['Night', (list) => `{ league(id: "${world.league.id}") { nights${list} } }`],
])('a longer page of %s takes no statement for each row (list %#)', async (type, around) => {
  // A page or a file for each row is work of its own, which the cost limit bounds.
  const isWanted = ({ type: inner }) => !/Connection|File/.test(inner);
  const fields = everythingIn(schema.getType(type), 1, { isWanted });
  const page = (first) =>
    statementsOf(around(`(first: ${first}) { nodes { row: __typename ... ${fields} } }`));
  const [few, many] = [await page(FEW), await page(MANY)];
  expect([few.rows, many.rows]).toEqual([FEW, MANY]);
  // A batch may split in two, but no table is read once more for each row that is added.
  const reads = ({ tables }, table) => tables.filter((each) => each === table).length;
  const perRow = many.tables.filter(
    (table) => reads(many, table) - reads(few, table) >= MANY - FEW,
  );
  expect(many.tables.length).toBeGreaterThan(1);
  expect(perRow).toEqual([]);
});
