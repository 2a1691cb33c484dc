import { beforeAll, expect, test } from '@jest/globals';
import { createDeck, editDeck, readDeck, reword } from '../support/decks.ts';
import { TestServer, useServer } from '../support/server.ts';

const server = useServer();
let owner, editor, stranger;
beforeAll(async () => {
  [owner, editor, stranger] = await Promise.all(
    ['Olive', 'Ed', 'Sam'].map((name) => server.account(name)),
  );
});

const MINUTE = 60_000;
const NAME = `mutation ($id: ID!, $version: Int!, $name: String!) {
  nameDeckVersion(deckId: $id, version: $version, name: $name) { name } }`;
const SITTING = `firstVersion lastVersion { version name } authors { name } counts { addedCount changedCount }`;
const CURSORS = `subscription ($id: ID!) { deckCursorMoved(deckId: $id) { player { name } cardId color } }`;
const MOVE = `mutation ($id: ID!, $card: ID!) { moveDeckCursor(deckId: $id, cardId: $card, color: PURPLE) }`;

async function sittingsOf(deck, first = 10, after = null) {
  const fields = `sittings(first: ${first}, after: ${JSON.stringify(after)}) {
    nodes { ${SITTING} } pageInfo { hasNextPage endCursor } }`;
  const { nodes, pageInfo } = (await readDeck(owner, deck, fields)).sittings;
  return pageInfo.hasNextPage
    ? [...nodes, ...(await sittingsOf(deck, first, pageInfo.endCursor))]
    : nodes;
}
const spans = (sittings) =>
  sittings.map(({ firstVersion, lastVersion }) => `${firstVersion}-${lastVersion.version}`);

test('a sitting is one entry, up to a long gap, a restore or a name', async () => {
  const deck = await createDeck(owner, { editors: [editor], visibility: 'PUBLIC' });
  const { cards } = await editDeck(owner, deck, { add: { blue: 'Wh' } });
  await editDeck(editor, deck, reword(cards.at(-1), 'blue', 'Where?'));
  server.clock.jump(30 * MINUTE);
  await editDeck(owner, deck, reword(cards[0], 'blue', 'When?'));
  server.clock.jump(31 * MINUTE);
  await editDeck(owner, deck, { add: { blue: 'Later?' } });
  await owner.request(
    'mutation ($id: ID!) { restoreDeckVersion(deckId: $id, version: 1) { id } }',
    deck,
  );
  await editDeck(owner, deck, { add: { blue: 'Last?' } });

  const sittings = await sittingsOf(deck);
  expect(spans(sittings)).toEqual(['7-7', '6-6', '5-5', '2-4', '1-1']);
  expect(sittings[3].counts).toEqual({ addedCount: 1, changedCount: 1 });
  expect(sittings[3].authors.map(({ name }) => name).sort()).toEqual(['Ed', 'Olive']);
  expect(await sittingsOf(deck, 1)).toEqual(sittings);
  const { atVersion } = await readDeck(
    owner,
    deck,
    'atVersion(version: 4) { changes(since: 1) { after { blue } } }',
  );
  expect(atVersion.changes.map(({ after }) => after.blue)).toEqual(['When?', 'Where?']);
  expect(await readDeck(stranger, deck, 'sittings { nodes { firstVersion } }')).toEqual({
    sittings: null,
  });

  const name = (text, version = 3) => [NAME, { id: deck.id, version, name: text }];
  await editor.request(...name(' For Friday '));
  const named = await sittingsOf(deck);
  expect([spans(named).slice(3, 5), named[4].lastVersion.name]).toEqual([
    ['4-4', '2-3'],
    'For Friday',
  ]);
  expect(await editor.refusal(...name('n'.repeat(81)))).toMatchObject({ field: 'name' });
  expect(await editor.refusal(...name('Too new', 8))).toMatchObject({ field: 'version' });
  await owner.request(...name(''));
  expect(await sittingsOf(deck)).toEqual(sittings);
});

test('an editor whose subscription is replaced by a new one has neither gone nor come', async () => {
  const deck = await createDeck(owner, { editors: [editor] });
  const variables = { id: deck.id, card: 'first-card' };
  const mine = owner.subscribe(CURSORS, variables);
  await owner.request(MOVE, variables, 'socket');
  const old = editor.subscribe(CURSORS, variables);
  expect((await mine.next()).cardId).toBeNull();
  const renewed = editor.subscribe(CURSORS, variables);
  await editor.request(MOVE, variables, 'socket');
  old.stop();
  await editor.request(MOVE, { ...variables, card: 'second-card' }, 'socket');
  expect([(await mine.next()).cardId, (await mine.next()).cardId]).toEqual([
    'first-card',
    'second-card',
  ]);
  renewed.stop();
  expect((await mine.next()).cardId).toBeNull();
});

test('a cursor reaches a co-editor on another instance, for as long as they are one', async () => {
  const deck = await createDeck(owner, { editors: [editor] });
  const { database, clock } = server;
  const other = database.databaseUrl ? await new TestServer({ database, clock }).start() : server;
  try {
    const variables = { id: deck.id, card: 'not-saved-yet' };
    const mine = owner.subscribe(CURSORS, variables);
    await owner.request(MOVE, variables, 'socket');
    const theirs = other.client(editor).subscribe(CURSORS, variables);
    const comesOrGoes = { player: { name: 'Ed' }, cardId: null, color: null };
    expect(await mine.next()).toEqual(comesOrGoes);
    await owner.request(MOVE, variables);
    expect(await theirs.until(({ cardId }) => cardId)).toEqual({
      player: { name: 'Olive' },
      cardId: 'not-saved-yet',
      color: 'PURPLE',
    });
    expect(await owner.refusal(MOVE, { ...variables, card: 'two words here' })).toMatchObject({
      code: 'BAD_USER_INPUT',
    });

    await owner.request(
      'mutation ($id: ID!, $who: ID!) { removeDeckEditor(deckId: $id, playerId: $who) { id } }',
      { id: deck.id, who: editor.id },
    );
    await owner.request(MOVE, { ...variables, card: 'now-a-secret' });
    await expect(theirs.until(({ cardId }) => cardId === 'now-a-secret')).rejects.toThrow('ended');
    expect(await mine.next()).toEqual(comesOrGoes);
  } finally {
    if (other !== server) await other.stop();
  }
});
