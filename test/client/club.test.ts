import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { getNamedType, isLeafType, lexicographicSortSchema } from 'graphql';
import { Decks, Leagues } from '../../client/src/club/index.ts';
import { RecallNight } from '../../client/src/index.ts';
import { deriveClubSchema } from '../../scripts/lib/client-club.js';
import { checkDocument } from '../../server/src/api/limits/documents.ts';
import { MAX_COST } from '../../server/src/api/limits/limits.ts';
import { schema } from '../../server/src/schema.ts';
import { newKey } from '../support/accounts.ts';
import { FlakyNetwork } from '../support/flaky-network.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
let network, owner, key, leagues;

beforeAll(async () => {
  network = await new FlakyNetwork().start(server.url);
  owner = await server.account();
  const { token } = await newKey(server, owner);
  key = new RecallNight({ url: network.url, token, retryDelayMs: 5, timeoutMs: 30_000 });
  leagues = new Leagues(key);
});
afterAll(async () => {
  key.close();
  await network.stop();
});

test('the calls are those that `npm run schema` writes', () => {
  const expected = deriveClubSchema(lexicographicSortSchema(schema));
  expect(readFileSync('client/src/club/schema.ts', 'utf8')).toBe(expected);
});

test('every operation on leagues and decks has a method, whose query is valid and within the limits', async () => {
  const sent = [];
  const recorder = {
    request: async (query) => (sent.push(query), {}),
    subscribe: (query) => sent.push(query),
  };
  const areas = { LEAGUES: new Leagues(recorder), DECKS: new Decks(recorder) };
  const fields = ['Query', 'Mutation', 'Subscription']
    .flatMap((root) => Object.values(schema.getType(root).getFields()))
    .filter(({ extensions }) => extensions.audience in areas);
  const someValue = ({ name, type }) => [name, isLeafType(getNamedType(type)) ? 1 : {}];
  for (const { name, args, extensions } of fields)
    await areas[extensions.audience][name](Object.fromEntries(args.map(someValue)));
  const faults = sent.flatMap((query) => {
    const { errors, operations } = checkDocument(schema, query);
    return errors || operations[0].meter.costWith({}) > MAX_COST
      ? [errors?.[0].message, query]
      : [];
  });
  expect(faults).toEqual([]);
  expect(sent.length).toBeGreaterThan(50);
});

test('a result whose reply is lost is recorded once, and is read back with what was asked for', async () => {
  const { id: leagueId, me } = await leagues.createLeague({ name: 'Fridays' }, { me: true });
  const ann = await leagues.addLeagueMember({ leagueId, name: 'Ann "}' });
  const places = [ann, me].map(({ id }, index) => ({ memberId: id, place: index + 1 }));
  const input = { leagueId, kind: 'NO_PASS', playedAt: '2027-01-07T20:00:00Z', places };
  network.loseReplies('recordResult');
  await leagues.recordResult({ input });

  const reader = new RecallNight({
    url: server.url,
    token: (await newKey(server, owner, ['LEAGUES_READ'])).token,
  });
  const league = await new Leagues(reader).league(
    { id: leagueId },
    { standings: { $: { kind: 'NO_PASS' } }, results: { nodes: { places: true } } },
  );
  expect(league).toMatchObject({
    name: 'Fridays',
    standings: [{ rank: 1, member: { name: 'Ann "}' } }, { rank: 2 }],
    results: { nodes: [{ places: [{ place: 1 }, { place: 2 }] }] },
  });
  expect(league.members).toBeUndefined();
  await expect(leagues.league({ id: leagueId }, { standing: true })).rejects.toThrow(
    'League has no field standing',
  );
});

test('a deck is edited and followed', async () => {
  const decks = new Decks(key);
  const { id: deckId } = await decks.createDeck({ input: { name: 'Ours' } });
  await decks.editDeck({ deckId, edits: [{ add: { blue: 'Why not?' } }] });
  for await (const { deck } of decks.deckUpdated({ deckId }, { deck: { cards: true } })) {
    expect(deck.cards).toMatchObject([{ blue: 'Why not?' }]);
    break;
  }
  expect.assertions(1);
});

test('a key’s players move at the table that the key follows, which never gets their view', async () => {
  const { id, code } = await key.createDistractionGame({ takeSeat: false, orangeCards: 0 });
  const [table, mia] = [await key.follow(id), await key.signInKeyPlayer('U1', 'Mia')];
  await mia.joinGame(code);
  await table.startGame();
  const { game, events } = await mia.at(table).drawCard();
  await mia.at(table).recite([events[0].card.number]);
  expect([game.mySeat, table.game.mySeat, mia.state]).toEqual([0, null, 'idle']);
  expect((await key.signInKeyPlayer('U1', 'Mia K')).player.id).toBe(mia.player.id);
  key.close();
  expect(mia.state).toBe('closed');
});
