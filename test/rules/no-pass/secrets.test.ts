import { expect, test } from '@jest/globals';
import { cardOf, FRESH, NoPassTable, WRONG } from '../../support/no-pass-table.ts';

const find = (events, type) => events.find((event) => event.type === type);

function eventfulGame(options) {
  const table = new NoPassTable({ host: 'Tv', ...options }).toGuessing();
  table.miss(1, 2);
  table.recall(2);
  table.move(2, 'PLAY_WILD_CARD', { replacement: FRESH });
  return table;
}

test('everyone sees whose card each player holds, and only the holder sees its phrases', () => {
  const table = eventfulGame();
  for (const viewer of ['spectator', 'Tv']) {
    const view = table.view(viewer);
    expect(view).toMatchObject({ myCard: null, cards: null, summary: null });
    expect(view.holders.map((holder) => holder.authorSeat)).toEqual([1, 2, 0]);
  }
  expect(table.view(0).myCard).toMatchObject(cardOf(1));
});

test('what is said aloud can be polled only within earshot, and then leaves the text too', () => {
  const table = eventfulGame({ earshotSeconds: 20 });
  const guess = find(table.told(table.log, table.now + 19_999), 'PhraseGuessed');
  expect(guess).toMatchObject({
    phrase: WRONG,
    showForMs: 4000,
    text: expect.stringContaining('mistaken'),
  });

  const faded = table.told(table.log, table.now + 20_000);
  expect(faded).toHaveLength(table.log.length);
  expect(faded.filter((event) => event.showForMs !== null)).toEqual([]);
  expect(JSON.stringify(faded)).not.toMatch(/personSeat|wobbly|sneezing|mistaken|gizmo/);
  expect(find(faded, 'WildCardPlayed')).toMatchObject({
    oldPhrase: null,
    newPhrase: null,
    text: "Cy plays a wild card on phrase 1 of Cy's card.",
  });
});

test('the right answer to a miss is not announced, and only the new holder can read it', () => {
  const table = new NoPassTable().toGuessing();
  const heard = table.told(table.miss(1, 2), 'LIVE');
  expect(JSON.stringify(heard)).not.toMatch(/sneezing|walrus/);
  const canRead = (viewer) => JSON.stringify(table.view(viewer)).includes('walrus');
  expect([0, 1, 2, 'spectator'].filter(canRead)).toEqual([0]);
});

test('a forgiven slip does not give away the true spelling', () => {
  const table = new NoPassTable().toGuessing().ask(1);
  const heard = table.told(table.guess({ ...cardOf(1)[0], noun: 'walrux' }), 'LIVE');
  expect(heard[0].wasCorrect).toBe(true);
  expect(JSON.stringify(heard)).not.toContain('walrus');
});

test.each(['FINISHED', 'ABANDONED'])(
  'once the game is %s, its replay shows everything',
  (status) => {
    const table = eventfulGame({ earshotSeconds: 0 });
    if (status === 'FINISHED') table.getPassFrom(0, 1);
    else table.move('Tv', 'ABANDON_GAME');
    const replay = table.told(table.log, table.now + 1e9);
    expect(find(replay, 'CardWritten').phrases).toMatchObject(cardOf(0));
    expect(find(replay, 'PhraseGuessed')).toMatchObject({
      phrase: WRONG,
      rightPhrase: cardOf(1)[1],
    });
    expect(find(replay, 'WildCardPlayed')).toMatchObject({
      oldPhrase: cardOf(2)[0],
      newPhrase: FRESH,
    });
    expect(table.view().cards[2]).toMatchObject({
      holderSeat: 1,
      phrases: cardOf(2).with(0, FRESH),
    });
    expect(table.view().summary === null).toBe(status === 'ABANDONED');
  },
);
