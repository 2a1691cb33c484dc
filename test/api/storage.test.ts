import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { keyPlayer, newAdmin, newKey, tablesHolding, viewerId } from '../support/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { cardsOf, createDeck, EDIT_DECK, editDeck, readDeck, reword } from '../support/decks.ts';
import {
  finishDistraction,
  makeMove,
  openDistraction,
  playDistraction,
} from '../support/distraction-api.ts';
import { TestLeague } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const MB = 1024 * 1024;

const sql = (text, ...values) => server.services.database.pool.query(text, values);
const onDeck = (field, { id }) =>
  `mutation { ${field}(deckId: "${id}") ${field === 'deleteDeckForGood' ? '' : '{ id }'} }`;
const storageOf = async (client) =>
  (await client.request('{ deckStorage { usedBytes deletedBytes heldBytes } }')).deckStorage;

async function destroy(owner, deck) {
  await owner.request(onDeck('deleteDeck', deck));
  await owner.request(onDeck('deleteDeckForGood', deck));
}

describe('an account’s allowance', () => {
  test('counts earlier versions and deleted decks, until they are deleted for good', async () => {
    const [owner, editor] = [await server.account(), await server.account()];
    const deck = await createDeck(owner, { cards: cardsOf('Où?/Hum.'), editors: [editor] });
    expect(await storageOf(owner)).toEqual({ usedBytes: 610, deletedBytes: 0, heldBytes: 0 });
    await editDeck(editor, deck, reword(deck.cards[0], 'blue', 'Zither?'));
    expect([(await storageOf(owner)).usedBytes, (await storageOf(editor)).usedBytes]).toEqual([
      1223, 0,
    ]);

    expect((await owner.refusal(onDeck('deleteDeckForGood', deck))).code).toBe('CONFLICT');
    await owner.request(onDeck('deleteDeck', deck));
    expect(await storageOf(owner)).toEqual({ usedBytes: 1223, deletedBytes: 1223, heldBytes: 0 });
    await owner.request(onDeck('deleteDeckForGood', deck));
    expect((await storageOf(owner)).usedBytes).toBe(0);
    expect(await tablesHolding(server, 'Zither?')).toEqual([]);
    expect((await owner.refusal(onDeck('restoreDeck', deck))).code).toBe('NOT_FOUND');
  });

  test('the migration counts older decks as the server counts new ones', async () => {
    const owner = await server.account();
    const deck = await createDeck(owner, { cards: cardsOf('Où?/', '/Sit.', 'Who?/😀') });
    await editDeck(owner, deck, reword(deck.cards[0], 'blue', 'When?'));
    const counted = await storageOf(owner);
    await sql('UPDATE decks SET stored_bytes = 0');
    const migration = readFileSync(
      'prisma/migrations/20261226030000_deck_storage/migration.sql',
      'utf8',
    );
    await sql(migration.slice(migration.indexOf('UPDATE')));
    expect(await storageOf(owner)).toEqual(counted);
  });

  test('aliases of forkDeck stop at it', async () => {
    const owner = await server.account();
    const { id } = await createDeck(owner, { cards: Array(200).fill({ blue: 'a'.repeat(500) }) });
    await sql('UPDATE decks SET stored_bytes = $2 WHERE id = $1', id, 100 * MB - 300_000);
    const forks = Array.from({ length: 30 }, (_, i) => `a${i}: forkDeck(deckId: "${id}") { id }`);
    const { errors } = await owner.send(`mutation { ${forks.join(' ')} }`);
    expect(errors[0]).toMatchObject({ path: ['a2'], extensions: { code: 'LIMIT_EXCEEDED' } });
    expect(errors[0].message).toMatch(/^The limit is 100 MB of decks for one owner/);
    expect((await storageOf(owner)).usedBytes).toBeLessThanOrEqual(100 * MB);
  });

  test('whoever is over it can still open, export, play, restore and trim everything', async () => {
    const [owner, friend] = [await server.account(), await server.guest()];
    const [deck, deleted] = [await createDeck(owner), await createDeck(owner)];
    await owner.request(onDeck('deleteDeck', deleted));
    await sql('UPDATE decks SET stored_bytes = $2 WHERE id = $1', deleted.id, 300 * MB);

    const growth = { id: deck.id, edits: [{ add: { blue: 'More?' } }] };
    expect((await owner.refusal(EDIT_DECK, growth)).code).toBe('LIMIT_EXCEEDED');
    expect(await readDeck(owner, deck)).toEqual(deck);
    expect((await readDeck(owner, deck, 'export(format: CSV) { name }')).export.name).toMatch(
      /csv$/,
    );
    const game = await playDistraction([owner, friend], { input: { deckId: deck.id } });
    expect(game.status).toBe('FINISHED');
    await owner.request(onDeck('restoreDeck', deleted));
    expect(
      (
        await editDeck(owner, deck, {
          remove: { cardId: deck.cards[0].id, was: cardsOf('Why?/Hum.')[0] },
        })
      ).cardCount,
    ).toBe(2);

    await destroy(owner, deleted);
    expect(await owner.refusal(EDIT_DECK, growth)).toBeNull();
  });
});

test('a deck deleted for good stays with a live game across a restart, and with its replay and forks', async () => {
  const [owner, friend] = [await server.account(), await server.guest()];
  const deck = await createDeck(owner, { cards: cardsOf('Marmot?/Marmot!') });
  const { forkDeck: fork } = await owner.request(onDeck('forkDeck', deck));
  const input = { deckId: deck.id, orangeCards: 54, turnSeconds: 0 };
  const { id } = await openDistraction([owner, friend], input);
  const { game } = await makeMove(owner, id, 'startGame');
  await destroy(owner, deck);
  expect(await readDeck(owner, deck)).toBeNull();
  expect((await owner.request('{ decks(scope: DELETED) { nodes { id } } }')).decks.nodes).toEqual(
    [],
  );
  await server.clock.advance(HOUR);
  expect((await storageOf(owner)).heldBytes).toBeGreaterThan(0);

  await server.restart();
  const drawn = await makeMove([owner, friend][game.turnSeat], id, 'drawCard');
  expect(drawn.game.prompt).toMatch(/^Marmot/);
  await makeMove(friend, id, 'leaveGame');
  await server.clock.advance(HOUR);
  expect((await storageOf(owner)).heldBytes).toBe(0);
  expect((await sql('SELECT FROM deck_cards WHERE deck_id = $1', deck.id)).rowCount).toBe(0);

  const replay = await friend.request(`{ game(id: "${id}") {
    events { text } ... on DistractionGame { deckName summary { __typename } } } }`);
  expect(replay.game.deckName).toBe('Fridays');
  expect(JSON.stringify(replay.game.events)).toContain('Marmot');
  expect(await readDeck(owner, fork, 'cardCount forkedFrom { id }')).toEqual({
    cardCount: 1,
    forkedFrom: null,
  });
});

test('the decks of a deleted account are removed', async () => {
  const owner = await server.account();
  await createDeck(owner, { cards: cardsOf('Quokka?/') });
  await owner.request(`mutation { deleteAccount(password: "${PASSWORD}") }`);
  await server.clock.advance(HOUR);
  await server.clock.advance(HOUR);
  expect(await tablesHolding(server, 'Quokka?')).toEqual([]);
});

test('lobbies and guests are cleared away once nobody can reach them, and nothing else is', async () => {
  const [admin, owner] = [await newAdmin(server), await server.account()];
  const names = [
    'idle',
    'lobbyHost',
    'regular',
    'companion',
    'player',
    'rival',
    'member',
    'leaver',
    'disabled',
  ];
  const guests = {};
  for (const name of names) guests[name] = await server.guest(name);
  const { lobbyHost, regular, companion, player, rival, member, leaver, disabled } = guests;
  guests.chatter = await keyPlayer(server, await newKey(server, owner), 'U01');
  const league = await TestLeague.create(owner);
  await league.admit(member);
  const games = {
    forgotten: await openDistraction([lobbyHost]),
    ofAccount: await openDistraction([owner, leaver]),
    ofRegular: await openDistraction([companion, regular]),
    ofLeague: await openDistraction([member], { leagueId: league.id }),
    played: await openDistraction([player, rival]),
  };
  await makeMove(leaver, games.ofAccount.id, 'leaveGame');
  await finishDistraction(games.played.id, [player, rival]);
  await admin.request(`mutation { disablePlayer(playerId: "${disabled.id}") { id } }`);
  const gone = async (table, things) => {
    const stored = (await sql(`SELECT id FROM ${table}`)).rows.map(({ id }) => id);
    return Object.keys(things).filter((name) => !stored.includes(things[name].id));
  };

  await server.clock.advance(60 * DAY);
  expect([await gone('games', games), await gone('players', guests)]).toEqual([[], []]);
  for (const client of [owner, regular]) await viewerId(client);
  await server.clock.advance(60 * DAY);
  expect(await gone('games', games)).toEqual(['forgotten']);
  expect(await gone('players', guests)).toEqual(['idle', 'lobbyHost', 'leaver', 'disabled']);

  for (const [client, { id }] of [
    [owner, games.ofAccount],
    [regular, games.ofRegular],
    [owner, games.ofLeague],
  ]) {
    const { game } = await client.request(
      `{ game(id: "${id}") { status host { name } seats { player { name } } events { text } } }`,
    );
    expect(game.status).toBe('ABANDONED');
  }
});
