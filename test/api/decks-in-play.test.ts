import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { newAdmin } from '../support/accounts.ts';
import { cardsOf, createDeck, editDeck, readDeck, reword } from '../support/decks.ts';
import {
  makeMove,
  moveRequest,
  openDistraction,
  playDistraction,
} from '../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../support/leagues.ts';
import { NoPassApiGame } from '../support/no-pass-api.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
let owner, ann, bo;

beforeAll(async () => {
  [owner, ann, bo] = [
    await server.account('Olive'),
    await server.guest('Ann'),
    await server.guest('Bo'),
  ];
});

const numbered = (count, word = 'Prompt') =>
  cardsOf(...Array.from({ length: count }, (_, n) => `${word} ${n}?/`));
const publish = (cards, input) => createDeck(owner, { visibility: 'PUBLIC', cards, ...input });
const names = async (args) =>
  (await owner.request(`{ decks(${args}) { nodes { name } } }`)).decks.nodes.map(
    ({ name }) => name,
  );
const read = async (client, { id }, fields) =>
  (await client.request(`{ game(id: "${id}") { ... on DistractionGame { ${fields} } } }`)).game;

async function promptsOf(client, game) {
  const { events } = await read(
    client,
    game,
    'events(first: 500) { ... on PromptDrawn { prompt } }',
  );
  return events.flatMap(({ prompt }) => prompt ?? []);
}

/** A game in which a prompt is showing. `turn` is the distracted player. */
async function distracted(players, input, host = players[0]) {
  const game = await openDistraction(players, { orangeCards: 54, ...input });
  const { turnSeat } = (await makeMove(host, game.id, 'startGame')).game;
  const seated = input.takeSeat === false ? players.slice(1) : players;
  await makeMove(seated[turnSeat], game.id, 'drawCard');
  return {
    ...game,
    turn: seated[turnSeat],
    other: seated[1 - turnSeat],
    ...(await read(host, game, 'prompt promptSeq')),
  };
}

describe('finding a deck', () => {
  test('five decks are built in, the default one first, and each has an audience', async () => {
    expect(await names('language: "EN"')).toEqual([
      'Recall Night',
      'Small and Silly',
      'Pencils Down',
      'Same Again',
      'Inside Voices',
    ]);
    expect(await names('audience: CHILDREN')).toEqual(['Small and Silly']);
  });

  test('a language finds its variants, search ignores accents, and a fork keeps the labels', async () => {
    const deck = await publish(numbered(1), {
      name: 'Für Kinder',
      language: 'de_ch',
      audience: 'CHILDREN',
    });
    expect(await names('language: "de", audience: CHILDREN')).toEqual(['Für Kinder']);
    expect([await names('search: "fur kinder"'), await names('search: "FÜR"')]).toEqual([
      ['Für Kinder'],
      ['Für Kinder'],
    ]);
    expect((await ann.request('{ deckLanguages }')).deckLanguages).toEqual(['de', 'en']);
    const labels = '{ language audience }';
    expect(
      await mutate(owner, 'forkDeck', { 'deckId: ID!': deck.id, 'name: String': 'Copy' }, labels),
    ).toEqual({ language: 'de-CH', audience: 'CHILDREN' });

    const update = (input) => [
      'updateDeck',
      { 'deckId: ID!': deck.id, 'input: UpdateDeckInput!': input },
      labels,
    ];
    expect(await refused(owner, ...update({ language: 'German' }))).toBe('BAD_USER_INPUT language');
    expect(await mutate(owner, ...update({ language: '', audience: null }))).toEqual({
      language: null,
      audience: 'CHILDREN',
    });
  });

  test('a deck stored before accents were ignored is found after the next start', async () => {
    const { id } = await publish(numbered(1), { name: 'Soirée' });
    await server.services.prisma.deck.update({ where: { id }, data: { searchText: '' } });
    await server.restart();
    expect(await names('search: "soiree"')).toEqual(['Soirée']);
  });
});

describe('prompts that have been met', () => {
  test("a host's games repeat no prompt until the deck is used up, though one was abandoned", async () => {
    const { id: deckId } = await publish(numbered(24));
    const abandoned = await distracted([ann, bo], { deckId });
    await makeMove(ann, abandoned.id, 'abandonGame');
    const met = [abandoned.prompt];
    while (met.length < 25) {
      await server.clock.advance(1000);
      met.push(
        ...(await promptsOf(
          ann,
          await playDistraction([ann, bo], { input: { deckId, orangeCards: 54 } }),
        )),
      );
    }
    expect(new Set(met.slice(0, 24)).size).toBe(24);
    expect(met[24]).toBe(abandoned.prompt);
  });

  test('in a league it is the league that has met them, whoever hosts', async () => {
    const league = await TestLeague.create(owner);
    const hosts = await Promise.all([...'ABCDEF'].map((name) => server.guest(name)));
    const input = { deckId: (await publish(numbered(6))).id, leagueId: league.id };
    const met = new Set();
    for (const host of hosts) {
      const game = await distracted([await league.admit(host), bo], input);
      await makeMove(host, game.id, 'abandonGame');
      met.add(game.prompt);
    }
    expect(met.size).toBe(6);
  });
});

describe('mixed decks', () => {
  test('each keeps its version through a restart, and gets its own statistics', async () => {
    const decks = [
      await publish(cardsOf('One?/')),
      await publish(cardsOf('Zwei?/'), { language: 'de' }),
    ];
    const input = { deckIds: decks.map(({ id }) => id), orangeCards: 54, handSize: 5 };
    const prompts = await promptsOf(ann, await playDistraction([ann, bo], { input }));
    for (const deck of decks) {
      const text = deck.cards[0].blue;
      expect(
        await readDeck(owner, deck, 'promptStatistics { text timesShown effect { verdict } }'),
      ).toEqual({
        promptStatistics: [
          {
            text,
            timesShown: prompts.filter((each) => each === text).length,
            effect: { verdict: 'TOO_EARLY' },
          },
        ],
      });
    }

    const game = await distracted([ann, bo], input);
    await editDeck(owner, decks[1], reword(decks[1].cards[0], 'blue', 'Drei?'));
    await server.restart();
    await makeMove(game.turn, game.id, 'swapPrompt');
    expect((await promptsOf(ann, game)).sort()).toEqual(['One?', 'Zwei?']);
  });

  test('every one must be open to the host', async () => {
    const input = { deckIds: ['built-in', (await createDeck(owner)).id] };
    expect(
      await refused(ann, 'createDistractionGame', { 'input: DistractionGameInput!': input }),
    ).toBe('NOT_FOUND deckId');
  });
});

describe('statistics', () => {
  async function playWithBot(deckId) {
    const game = await openDistraction([ann], {
      deckId,
      orangeCards: 54,
      botDelayMs: 0,
      handSize: 3,
    });
    await makeMove(ann, game.id, 'addBot', { strength: 'EASY' });
    await makeMove(ann, game.id, 'startGame');
    for (let moves = 0; ; moves++) {
      await server.clock.advance(1);
      const { status, legalMoves, pileSize, events } = await read(
        ann,
        game,
        'status legalMoves pileSize events(first: 500) { ... on CardDrawn { card { number } } }',
      );
      const numbers = events.flatMap(({ card }) => card?.number ?? []).slice(-pileSize);
      if (status === 'FINISHED') return game;
      if (moves === 20) await makeMove(ann, game.id, 'callTime');
      else if (legalMoves.includes('RECITE')) await makeMove(ann, game.id, 'recite', { numbers });
      else if (legalMoves.includes('DRAW_CARD')) await makeMove(ann, game.id, 'drawCard');
      else if (legalMoves.includes('ANSWER_DISTRACTION'))
        await makeMove(ann, game.id, 'answerDistraction');
      else if (legalMoves.includes('WAIVE_CHALLENGE'))
        await makeMove(ann, game.id, 'waiveChallenge');
    }
  }

  test('count people and not bots, also in a game whose facts were stored by 0.1.0', async () => {
    const deck = await publish(cardsOf('Why?/'));
    const game = await playWithBot(deck.id);
    const { events } = await read(ann, game, 'events(first: 500) { ... on PromptDrawn { seat } }');
    const timesShown = events.filter(({ seat }) => seat === 0).length;
    expect(events.filter(({ seat }) => seat === 1)).not.toEqual([]);
    expect(await readDeck(owner, deck, 'promptStatistics { timesShown }')).toEqual({
      promptStatistics: [{ timesShown }],
    });

    const { prisma, database } = server.services;
    const where = { id: game.id };
    const { facts } = await prisma.game.findUnique({ where });
    const prompts = facts.prompts.map(({ cardId, color, wentWrong }) => ({
      cardId,
      color,
      wentWrong,
    }));
    await prisma.game.update({
      where,
      data: { facts: { ...facts, wasSpoken: undefined, prompts } },
    });
    const migration = readFileSync(
      'prisma/migrations/20261226040100_prompt_facts/migration.sql',
      'utf8',
    );
    await database.pool.query(migration.slice(migration.indexOf('UPDATE games')));
    expect((await prisma.game.findUnique({ where })).facts).toEqual(facts);
  });
});

describe('flags', () => {
  const flagging = (game, reason) => [
    'flagPrompt',
    { 'gameId: ID!': game.id, 'seq: Int!': game.promptSeq, 'reason: PromptFlagReason': reason },
    '',
  ];
  const flagsOn = async (deck, client = owner) =>
    (await readDeck(client, deck, 'flags { text count reasons }')).flags;

  test("the distracted player and the host flag a prompt, once each, and only the deck's editors see it", async () => {
    const deck = await publish(numbered(2));
    const game = await distracted([owner, ann, bo], { deckId: deck.id, takeSeat: false });
    await makeMove(owner, game.id, 'swapPrompt');
    expect(await refused(game.other, ...flagging(game))).toBe('FORBIDDEN');
    await Promise.all(
      [game.turn, game.turn, owner].map((client) => mutate(client, ...flagging(game, 'DULL'))),
    );
    expect(await flagsOn(deck)).toEqual([{ text: game.prompt, count: 2, reasons: ['DULL'] }]);
    expect(await flagsOn(deck, ann)).toBeNull();
  });

  test('a flag goes when its prompt is mended, or when it is dismissed', async () => {
    const deck = await publish(numbered(1));
    const [card] = deck.cards;
    const flag = async () => {
      const game = await distracted([ann, bo], { deckId: deck.id });
      await mutate(ann, ...flagging(game));
    };
    await flag();
    await editDeck(owner, deck, reword(card, 'blue', 'Better?'));
    expect(await flagsOn(deck)).toEqual([]);
    await flag();
    expect(await flagsOn(deck)).toEqual([{ text: 'Better?', count: 1, reasons: [] }]);
    await mutate(owner, 'dismissPromptFlag', {
      'deckId: ID!': deck.id,
      'cardId: ID!': card.id,
      'color: PromptColor!': 'BLUE',
    });
    expect(await flagsOn(deck)).toEqual([]);
  });

  test('a built-in prompt offers no flag', async () => {
    expect(await distracted([ann, bo], { deckId: 'built-in-pub' })).toMatchObject({
      prompt: expect.any(String),
      promptSeq: null,
    });
  });
});

test('a published deck is reported to the admins, until they dismiss that or unpublish it', async () => {
  const admin = await newAdmin(server);
  const deck = await publish(numbered(1), { name: 'Dubious' });
  const reporting = ({ id }, reason) => [
    'reportDeck',
    { 'deckId: ID!': id, 'reason: String!': reason },
    '',
  ];
  const reports = async () =>
    (await admin.request('{ deckReports { nodes { id reason deck { name } reporter { name } } } }'))
      .deckReports.nodes;
  expect(await refused(ann, ...reporting(await createDeck(owner), 'Rude.'))).toBe(
    'NOT_FOUND deckId',
  );
  expect(await refused(ann, ...reporting({ id: 'built-in' }, 'Rude.'))).toBe('CONFLICT');
  for (const [client, reason] of [
    [ann, 'Rude.'],
    [ann, 'Very rude.'],
    [bo, 'Copied.'],
  ]) {
    await server.clock.advance(1);
    await mutate(client, ...reporting(deck, reason));
  }
  const [newest, older, ...rest] = await reports();
  expect([older, rest]).toMatchObject([
    { reason: 'Very rude.', deck: { name: 'Dubious' }, reporter: { name: 'Ann' } },
    [],
  ]);
  await mutate(admin, 'dismissDeckReport', { 'id: ID!': newest.id }, '');
  expect(await reports()).toEqual([older]);
  await mutate(admin, 'unpublishDeck', { 'deckId: ID!': deck.id }, '');
  await mutate(owner, 'updateDeck', {
    'deckId: ID!': deck.id,
    'input: UpdateDeckInput!': { visibility: 'PUBLIC' },
  });
  expect(await reports()).toEqual([]);
});

describe('the family setting', () => {
  const joining = ({ code }, name) => ['joinGame', { 'code: String!': code, 'name: String': name }];

  test('refuses swearing in names and typed answers, at that table alone', async () => {
    const rude = await server.guest('Sh1t Happens');
    const input = { 'input: DistractionGameInput!': { family: true } };
    expect(await refused(rude, 'createDistractionGame', input)).toBe('BAD_USER_INPUT name');
    const lobby = await openDistraction([ann], { family: true });
    expect(await refused(rude, ...joining(lobby))).toBe('BAD_USER_INPUT name');
    expect(await refused(rude, ...joining(lobby, 'Cassie of Scunthorpe'))).toBeNull();
    expect(await refused(rude, ...joining(await openDistraction([ann])))).toBeNull();

    const game = await distracted([ann, bo], { family: true });
    const answering = (answer) =>
      game.turn.refusal(...moveRequest(game.id, 'answerDistraction', { answer }));
    expect(await answering('Fu\u200Bck knows')).toMatchObject({
      code: 'BAD_USER_INPUT',
      field: 'answer',
    });
    expect(await answering('A classic bass')).toBeNull();
    expect(await read(bo, game, 'isFamily')).toEqual({ isFamily: true });
  });

  test('names the word at fault in a phrase', async () => {
    const game = await NoPassApiGame.open([ann, bo], {
      input: { family: true, phrasesPerCard: 1 },
    });
    await game.call('request', ann, 'startGame');
    const phrases = [{ personSeat: 1, adjective: 'shitty', noun: 'teapot' }];
    expect(await game.call('refusal', ann, 'writeCard', { phrases })).toMatchObject({
      code: 'BAD_USER_INPUT',
      field: 'phrases.0.adjective',
    });
  });

  test('a rude word in a draft is left out, and costs no other phrase', async () => {
    const game = await NoPassApiGame.open([ann, bo], {
      input: { family: true, phrasesPerCard: 3 },
    });
    await game.move(ann, 'startGame');
    const phrases = ['shitty teapot', 'assorted socks', 'sh it'].map((words) => {
      const [adjective, noun] = words.split(' ');
      return { personSeat: 0, adjective, noun };
    });
    await game.move(bo, 'saveCardDraft', { phrases });
    await game.move(ann, 'advance');
    expect(await game.view(bo, '... on NoPassGame { myFilledPositions }')).toMatchObject({
      myFilledPositions: [1, 3],
    });
  });

  test('a rude name is replaced when the service gives the seat, as at a game night', async () => {
    const league = await TestLeague.create(owner, ['Wanker']);
    const lobby = await openDistraction([owner], { family: true, leagueId: league.id });
    const { id: playerId } = (await bo.request('{ viewer { id } }')).viewer;
    await server.services.lobbies.giveSeat(
      lobby.id,
      { playerId, name: 'Wanker' },
      league.ids.Wanker,
    );
    expect((await read(bo, lobby, 'seats { name }')).seats).toEqual([
      { name: 'Olive' },
      { name: 'Seat 2' },
    ]);
  });

  test('a rematch that turns it on replaces a rude name, and holds nobody up', async () => {
    const ended = await playDistraction([ann, await server.guest('Wanker')]);
    const input = { 'input: DistractionGameInput!': { family: true, rematchOf: ended.id } };
    expect(await mutate(ann, 'createDistractionGame', input, '{ seats { name } }')).toEqual({
      seats: [{ name: 'Ann' }, { name: 'Seat 2' }],
    });
  });
});
