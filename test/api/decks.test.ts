import { beforeAll, describe, expect, test } from '@jest/globals';
import { BUILT_IN_DECKS } from '../../server/src/decks/built-in/decks.ts';
import { WITH_EDITORS } from '../../server/src/decks/deck-store.ts';
import {
  ADD_EDITOR,
  cardsOf,
  CREATE_DECK,
  createDeck,
  DECK,
  EDIT_DECK,
  editDeck,
  readDeck,
  reword,
  textsOf,
} from '../support/decks.ts';
import {
  makeMove,
  moveRequest,
  openDistraction,
  playDistraction,
} from '../support/distraction-api.ts';
import { TestServer, useServer } from '../support/server.ts';

const server = useServer();
let owner, editor, stranger;
beforeAll(async () => {
  owner = await server.account('Olive');
  editor = await server.account('Ed');
  stranger = await server.account('Sam');
});

const call = (field, selection = `{ ${DECK} }`) =>
  `mutation ($id: ID!) { deck: ${field} ${selection} }`;
const act = async (client, { id }, field, selection?) =>
  (await client.request(call(field, selection), { id })).deck;
const codeOf = async (client, { id }, field) => (await client.refusal(call(field), { id }))?.code;
const names = async (client, args) =>
  (await client.request(`{ decks(${args}) { nodes { name } } }`)).decks.nodes.map(
    ({ name }) => name,
  );
const DELETE = 'deleteDeck(deckId: $id)';

describe('decks', () => {
  test('a new deck is private, and keeps its cards in order with their text trimmed', async () => {
    const deck = await createDeck(owner, {
      cards: [{ blue: ' Why? ', purple: '' }, { purple: 'a\r\nb' }],
    });
    expect(deck).toMatchObject({
      visibility: 'PRIVATE',
      version: 1,
      cardCount: 2,
      myRole: 'OWNER',
    });
    expect(textsOf(deck.cards)).toEqual(['Why?/', '/a\nb']);
    expect(await readDeck(stranger, deck)).toBeNull();
  });

  test.each([
    [{ name: ' ' }, 'BAD_USER_INPUT', 'name'],
    [{ name: 'n'.repeat(81) }, 'BAD_USER_INPUT', 'name'],
    [{ cards: [{ blue: 'a' }, {}] }, 'BAD_USER_INPUT', 'cards.1'],
    [{ cards: [{ purple: '🦒'.repeat(501) }] }, 'BAD_USER_INPUT', 'cards.0.purple'],
    [{ cards: Array(5001).fill({ blue: 'a' }) }, 'LIMIT_EXCEEDED', 'cards'],
  ])('bad input is refused by its field (%#)', async (input, code, field) => {
    const refusal = await owner.refusal(CREATE_DECK, { input: { name: 'A', ...input } });
    expect(refusal).toMatchObject({ code, field });
  });

  test('the built-in deck can be forked but not changed', async () => {
    const builtIn = await readDeck(server.client(), { id: 'built-in' });
    expect(builtIn.cardCount).toBe(50);
    expect(await codeOf(owner, builtIn, 'editDeck(deckId: $id, edits: [])')).toBe('FORBIDDEN');
    const fork = await act(owner, builtIn, 'forkDeck(deckId: $id)');
    expect(fork).toMatchObject({
      name: 'Recall Night (fork)',
      visibility: 'PRIVATE',
      myRole: 'OWNER',
    });
    expect(textsOf(fork.cards)).toEqual(textsOf(builtIn.cards));
  });

  test('a deck read by its id has every column that Prisma reads', async () => {
    const { prisma, decks } = server.services;
    const shared = await createDeck(owner, { editors: [stranger, editor] });
    const fork = await act(owner, shared, 'forkDeck(deckId: $id)');
    await act(owner, fork, DELETE);
    for (const { id } of [shared, fork, { id: 'built-in' }]) {
      const stored = await prisma.deck.findUnique({ where: { id }, include: WITH_EDITORS });
      expect(await decks.store.find(id)).toEqual(stored);
    }
    await act(owner, shared, DELETE);
  });

  test('a list holds public decks and your own, and search takes words in any case and no wildcards', async () => {
    for (const visibility of ['PRIVATE', 'UNLISTED', 'PUBLIC']) {
      await server.clock.advance(1);
      await createDeck(owner, { name: `Zoo ${visibility}`, description: 'Größe 100%', visibility });
    }
    expect(await names(owner, 'search: "GRÖSSE zoo"')).toEqual([
      'Zoo PUBLIC',
      'Zoo UNLISTED',
      'Zoo PRIVATE',
    ]);
    expect(await names(server.client(), 'search: "0%"')).toEqual(['Zoo PUBLIC']);
    expect(await names(owner, 'search: "z_o"')).toEqual([]);
    expect(await names(stranger, 'search: "zoo", scope: MINE')).toEqual([]);
  });

  test('the built-in decks can be listed alone, however many decks are newer', async () => {
    await createDeck(owner, { name: 'Newer', visibility: 'PUBLIC' });
    const listed = await names(owner, 'scope: BUILT_IN');
    expect(listed.sort()).toEqual(BUILT_IN_DECKS.map(({ name }) => name).sort());
  });

  test('pages of decks made in one instant hold each deck once', async () => {
    const ids = [];
    for (let count = 0; count < 3; count++)
      ids.push((await createDeck(owner, { name: 'Paged' })).id);
    const query = `query ($after: String) { decks(search: "paged", first: 2, after: $after) { nodes { id } pageInfo { endCursor } } }`;
    const { decks: first } = await owner.request(query);
    const { decks: second } = await owner.request(query, { after: first.pageInfo.endCursor });
    expect([...first.nodes, ...second.nodes].map(({ id }) => id).sort()).toEqual(ids.sort());
  });

  test('a deleted deck is gone for all but its owner, who can restore it', async () => {
    const deck = await createDeck(owner, {
      name: 'Doomed',
      visibility: 'PUBLIC',
      editors: [editor],
    });
    await act(owner, deck, DELETE);
    expect(await readDeck(editor, deck)).toBeNull();
    expect(await names(owner, 'search: "doomed"')).toEqual([]);
    expect(await names(owner, 'search: "doomed", scope: DELETED')).toEqual(['Doomed']);
    expect(await codeOf(owner, deck, 'editDeck(deckId: $id, edits: [])')).toBe('CONFLICT');
    await act(owner, deck, 'restoreDeck(deckId: $id)');
    expect(await readDeck(editor, deck)).toEqual({ ...deck, myRole: 'EDITOR' });
  });

  test('a co-editor may rename and leave, but not publish, invite or delete', async () => {
    const deck = await createDeck(owner, { editors: [editor] });
    const renamed = await act(
      editor,
      deck,
      'updateDeck(deckId: $id, input: { name: "Ours", description: "Good" })',
    );
    expect(renamed).toMatchObject({ name: 'Ours', description: 'Good', version: 1 });
    for (const field of [
      'updateDeck(deckId: $id, input: { visibility: PUBLIC })',
      'addDeckEditor(deckId: $id, username: "x")',
      DELETE,
    ]) {
      expect(await codeOf(editor, deck, field)).toBe('FORBIDDEN');
      expect(await codeOf(stranger, deck, field)).toBe('NOT_FOUND');
    }
    expect(await owner.refusal(ADD_EDITOR, { id: deck.id, username: 'nobody' })).toMatchObject({
      field: 'username',
    });
    expect(
      await act(editor, deck, `removeDeckEditor(deckId: $id, playerId: "${editor.id}")`),
    ).toBeNull();
  });

  test('those who only look at a deck see no versions, editors or statistics', async () => {
    const deck = await createDeck(owner, { visibility: 'UNLISTED' });
    const fields =
      'editors { id } versions { nodes { version } } atVersion(version: 1) { version } promptStatistics { text }';
    expect(Object.values(await readDeck(stranger, deck, fields))).toEqual([null, null, null, null]);
    await server.services.decks.unpublish(deck.id);
    expect(await readDeck(stranger, deck)).toBeNull();
  });

  test("a deleted account's shared decks go to a co-editor, and the rest are deleted", async () => {
    const leaver = await server.account('Lee');
    const shared = await createDeck(leaver, { editors: [editor] });
    const alone = await createDeck(leaver, { visibility: 'PUBLIC' });
    const others = await createDeck(owner, { editors: [leaver] });
    const { prisma, decks } = server.services;
    await prisma.$transaction((transaction) => decks.handOver(transaction, leaver.id));
    expect(await readDeck(editor, shared, 'myRole editors { id }')).toEqual({
      myRole: 'OWNER',
      editors: [],
    });
    expect(await readDeck(stranger, alone)).toBeNull();
    expect(await readDeck(owner, others, 'editors { id }')).toEqual({ editors: [] });
  });
});

describe('editing', () => {
  test('cards are added, moved, reworded and removed in one version', async () => {
    const deck = await createDeck(owner);
    const [why, how, who] = deck.cards;
    const edits = [
      { add: { id: 'my-own-id', purple: 'Bark.', beforeId: why.id } },
      { move: { cardId: who.id, beforeId: why.id } },
      reword(why, 'purple', null),
      { remove: { cardId: how.id, was: { blue: 'How?', purple: 'Sit.' } } },
    ];
    const edited = await editDeck(owner, deck, ...edits);
    expect([edited.version, ...textsOf(edited.cards)]).toEqual([2, '/Bark.', 'Who?/', 'Why?/']);
    expect(await editDeck(owner, deck, ...edits)).toEqual(edited);
  });

  test('edits to different prompts at the same moment are all kept', async () => {
    const deck = await createDeck(owner, { editors: [editor] });
    await Promise.all(
      deck.cards.flatMap((card, index) => [
        editDeck(owner, deck, reword(card, 'blue', `B${index}`)),
        editDeck(editor, deck, reword(card, 'purple', `P${index}`)),
      ]),
    );
    expect(textsOf((await readDeck(owner, deck)).cards)).toEqual(['B0/P0', 'B1/P1', 'B2/P2']);
  });

  test('an edit or removal of a prompt that another has changed conflicts, and changes nothing', async () => {
    const deck = await createDeck(owner, { editors: [editor] });
    const [why, how] = deck.cards;
    const theirs = await editDeck(editor, deck, reword(why, 'blue', 'Theirs'));
    for (const clash of [
      reword(why, 'blue', 'Mine'),
      { remove: { cardId: why.id, was: { blue: 'Why?', purple: 'Hum.' } } },
    ]) {
      const refusal = await owner.refusal(EDIT_DECK, {
        id: deck.id,
        edits: [reword(how, 'blue', 'Fine'), clash],
      });
      expect(refusal).toMatchObject({
        code: 'CONFLICT',
        field: expect.stringMatching(/^edits\.1/),
      });
      expect(refusal.message).toContain('Theirs');
    }
    expect((await readDeck(owner, deck)).cards).toEqual(theirs.cards);
  });

  test('an edit or a move in a full deck stores one row, and one more card is refused', async () => {
    const cards = Array.from({ length: 5000 }, (_, index) => ({ blue: `Why ${index}?` }));
    const deck = await createDeck(owner, { cards });
    const edit = async (...edits) =>
      owner.refusal(EDIT_DECK.replace(DECK, 'id'), { id: deck.id, edits });
    await edit(reword(deck.cards[2500], 'purple', 'Hum.'));
    await edit({ move: { cardId: deck.cards[4999].id, beforeId: deck.cards[0].id } });
    expect(await server.services.prisma.deckCard.count({ where: { deckId: deck.id } })).toBe(5002);
    expect(await edit({ add: { blue: 'More' } })).toMatchObject({ code: 'LIMIT_EXCEEDED' });
  });

  test('an earlier version can be seen, and restored as a new one', async () => {
    const deck = await createDeck(owner, { editors: [editor] });
    await editDeck(
      editor,
      deck,
      reword(deck.cards[0], 'blue', 'New'),
      reword(deck.cards[2], 'blue', null),
    );
    const restored = await act(owner, deck, 'restoreDeckVersion(deckId: $id, version: 1)');
    expect(restored).toEqual({ ...deck, version: 3 });
    const { versions, atVersion } = await readDeck(
      owner,
      deck,
      `versions(first: 2) { nodes { cause author { name } changedCount removedCount } }
       atVersion(version: 2) { cards { blue purple } changes { before { blue } after { blue } } }`,
    );
    expect(versions.nodes).toEqual([
      { cause: 'RESTORED', author: { name: 'Olive' }, changedCount: 1, removedCount: 0 },
      { cause: 'EDITED', author: { name: 'Ed' }, changedCount: 1, removedCount: 1 },
    ]);
    expect(textsOf(atVersion.cards)).toEqual(['New/Hum.', 'How?/Sit.']);
    expect(atVersion.changes).toEqual([
      { before: { blue: 'Why?' }, after: { blue: 'New' } },
      { before: { blue: 'Who?' }, after: null },
    ]);
    expect(await codeOf(owner, deck, 'restoreDeckVersion(deckId: $id, version: 4)')).toBe(
      'BAD_USER_INPUT',
    );
  });

  test('a co-editor hears each change, on another instance too, until they are removed', async () => {
    const deck = await createDeck(owner, { editors: [editor] });
    const { database, clock } = server;
    const other = database.databaseUrl ? await new TestServer({ database, clock }).start() : server;
    try {
      await editDeck(owner, deck, reword(deck.cards[0], 'blue', 'Missed'));
      const stream = other
        .client(editor)
        .subscribe(
          `subscription ($id: ID!) { deckUpdated(deckId: $id, after: 1) { deck { version } delta { cards { blue } removedIds } } }`,
          deck,
        );
      expect((await stream.next()).delta).toEqual({ cards: [{ blue: 'Missed' }], removedIds: [] });
      await editDeck(owner, deck, reword(deck.cards[2], 'blue', null));
      const update = await stream.until((message) => message.deck.version === 3);
      expect(update.delta).toEqual({ cards: [], removedIds: [deck.cards[2].id] });
      await act(owner, deck, `removeDeckEditor(deckId: $id, playerId: "${editor.id}")`);
      expect(await stream.next()).toBeNull();
    } finally {
      if (other !== server) await other.stop();
    }
  });
});

describe('importing', () => {
  const IMPORT = `mutation ($input: ImportDeckInput!) { importDeck(input: $input) {
    deck { ${DECK} } added { row blue purple } removed { blue purple } keptCount skipped { row reason } baseVersion notes
  } }`;
  const fileOf = (text, name = 'cards.csv') => ({
    name,
    base64: Buffer.from(text).toString('base64'),
  });
  const run = async (input) => (await owner.request(IMPORT, { input })).importDeck;

  test('a dry run stores nothing, and an import makes a deck named after the file', async () => {
    const file = fileOf('blue,purple\nWhy?,Hum.', 'C:\\Decks\\Quiz night.v2.csv');
    expect(await run({ file, dryRun: true })).toMatchObject({
      deck: null,
      added: [{ row: 2, blue: 'Why?' }],
    });
    expect(await names(owner, 'search: "quiz night"')).toEqual([]);
    expect((await run({ file })).deck).toMatchObject({ name: 'Quiz night.v2', cardCount: 1 });
  });

  test('the same file twice adds nothing, even at the same moment', async () => {
    const deck = await createDeck(owner);
    const input = { deckId: deck.id, file: fileOf('WHY?,hum.\nNew?,Too.') };
    const reports = await Promise.all([run(input), run(input)]);
    expect(reports.map(({ skipped }) => skipped.length).sort()).toEqual([1, 2]);
    expect(await readDeck(owner, deck, 'version cardCount')).toEqual({ version: 2, cardCount: 4 });
  });

  test('a replacement shows what would go, and keeps the id of a corrected card', async () => {
    const deck = await createDeck(owner);
    const input = { deckId: deck.id, mode: 'REPLACE', file: fileOf('How?,Sit.\nWHY?,Hum.') };
    const preview = await run({ ...input, dryRun: true });
    expect([textsOf(preview.added), textsOf(preview.removed), preview.keptCount]).toEqual([
      ['WHY?/Hum.'],
      ['Why?/Hum.', 'Who?/'],
      1,
    ]);
    const { deck: replaced } = await run({ ...input, baseVersion: preview.baseVersion });
    expect(replaced.cards).toEqual([deck.cards[1], { ...deck.cards[0], blue: 'WHY?' }]);
    const stale = await owner.refusal(IMPORT, {
      input: { ...input, baseVersion: preview.baseVersion },
    });
    expect(stale).toMatchObject({ code: 'CONFLICT', field: 'baseVersion' });
  });

  test('an import that would overfill a deck, or empty it, changes nothing', async () => {
    const deck = await createDeck(owner);
    const many = fileOf(Array.from({ length: 4998 }, (_, index) => `Card ${index}?`).join('\n'));
    expect(await owner.refusal(IMPORT, { input: { deckId: deck.id, file: many } })).toMatchObject({
      code: 'LIMIT_EXCEEDED',
    });
    const none = { deckId: deck.id, mode: 'REPLACE', file: fileOf('x'.repeat(501)) };
    expect((await owner.refusal(IMPORT, { input: none })).message).toMatch(/no cards.*Row 1.*500/);
    expect(await readDeck(owner, deck)).toEqual(deck);
  });

  test.each(['CSV', 'XLSX', 'JSON'])(
    'an export as %s imports back as the same deck',
    async (format) => {
      const deck = await createDeck(owner, { cards: cardsOf('=1+1/"Hi", all', '/two\nlines') });
      const { export: file } = await readDeck(
        owner,
        deck,
        `export(format: ${format}) { name base64 }`,
      );
      const { deck: copy } = await run({ file });
      expect([copy.name, ...textsOf(copy.cards)]).toEqual([deck.name, ...textsOf(deck.cards)]);
    },
  );

  test('a JSON export keeps its details, and one that a deck cannot have is left out with a note', async () => {
    const details = {
      name: 'A/B?',
      description: 'Two\nlines',
      language: 'pt-BR',
      audience: 'ADULTS',
    };
    const fields = Object.keys(details).join(' ');
    const deck = await createDeck(owner, details);
    const { export: file } = await readDeck(owner, deck, 'export(format: JSON) { name base64 }');
    expect(await readDeck(owner, (await run({ file })).deck, fields)).toEqual(details);

    const odd = JSON.stringify({ ...details, language: 'Klingon', cards: ['Why?'] });
    const report = await run({ name: 'Mine', file: { name: 'a.json', base64: btoa(odd) } });
    expect(await readDeck(owner, report.deck, fields)).toEqual({
      ...details,
      name: 'Mine',
      language: null,
    });
    expect(report.notes.at(-1)).toMatch(/language was left out/);
  });
});

describe('decks in games', () => {
  const CREATE_GAME = `mutation ($id: ID) { createDistractionGame(input: { deckId: $id }) { id } }`;

  test('a deck that is hidden, empty or deleted opens or starts no game', async () => {
    const deck = await createDeck(owner);
    expect(await stranger.refusal(CREATE_GAME, deck)).toMatchObject({ code: 'NOT_FOUND' });
    expect(await owner.refusal(CREATE_GAME, await createDeck(owner, { cards: [] }))).toMatchObject({
      field: 'deckId',
    });
    const lobby = await openDistraction([owner], { deckId: deck.id });
    await act(owner, deck, DELETE);
    expect(await owner.refusal(CREATE_GAME, deck)).toMatchObject({ code: 'NOT_FOUND' });
    expect((await owner.refusal(...moveRequest(lobby.id, 'startGame'))).message).toMatch(/deleted/);
  });

  test('statistics count finished games only, and start again when a prompt is reworded', async () => {
    const deck = await createDeck(owner, { cards: cardsOf('Why?/') });
    const input = { deckId: deck.id, orangeCards: 54 };
    const statistics = async () =>
      (
        await readDeck(
          owner,
          deck,
          'promptStatistics { color text timesShown timesJudged timesWrong }',
        )
      ).promptStatistics;
    const unfinished = await openDistraction([owner, stranger], input);
    const { game } = await makeMove(owner, unfinished.id, 'startGame');
    await makeMove([owner, stranger][game.turnSeat], game.id, 'drawCard');
    expect(await statistics()).toEqual([]);

    const finished = await playDistraction([owner, editor], { input, bluffs: () => true });
    const { game: replay } = await owner.request(
      `query ($id: ID!) { game(id: $id) { events(first: 500) { __typename ... on NumbersRecited { wasCorrect } } } }`,
      finished,
    );
    const timesShown = replay.events.filter((event) => event.__typename === 'PromptDrawn').length;
    const timesWrong = replay.events.filter((event) => event.wasCorrect === false).length;
    expect(timesWrong).toBeGreaterThan(0);
    const figures = { color: 'BLUE', timesShown, timesJudged: timesShown, timesWrong };
    expect(await statistics()).toEqual([{ ...figures, text: 'Why?' }]);

    const { cards } = await editDeck(owner, deck, reword(deck.cards[0], 'blue', 'WHY?'));
    expect(await statistics()).toEqual([{ ...figures, text: 'WHY?' }]);
    await editDeck(owner, deck, reword(cards[0], 'blue', 'Something else?'));
    expect(await statistics()).toEqual([]);
  });

  test('a game keeps its deck through an edit, a deletion and a restart', async () => {
    const deck = await createDeck(owner, { cards: cardsOf('Before?/') });
    const { id } = await openDistraction([owner], { deckId: deck.id, orangeCards: 54 });
    await makeMove(owner, id, 'startGame');
    await editDeck(owner, deck, reword(deck.cards[0], 'blue', 'After?'), {
      add: { blue: 'More?' },
    });
    await act(owner, deck, DELETE);
    await server.restart();
    expect((await makeMove(owner, id, 'drawCard')).game.prompt).toBe('Before?');
    expect((await readDeck(owner, { id: 'built-in' })).version).toBe(1);
  });
});
