import { expect, test } from '@jest/globals';
import { BUILT_IN_CARDS } from '../../../server/src/decks/built-in-cards.ts';
import { faceOf } from '../../../server/src/games/distraction/rules/cards.ts';
import { deckOf, DistractionTable, started } from '../../support/distraction.ts';

const SEEDS = Array.from({ length: 40 }, (_, index) => index + 1);

function promptsOf(table, turns) {
  table.play(turns);
  return table.told().flatMap((event) => (event.type === 'PromptDrawn' ? event.prompt : []));
}

test.each([0, 1, 18, 22, 54])(
  'there are six each of 1 to 9, and %i orange cards are spread evenly over the numbers',
  (orangeCards) => {
    const cards = started({ players: 6, orangeCards }).state.play.hands.flat().map(faceOf);
    const byNumber = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => cards.filter((c) => c.number === n));
    const oranges = byNumber.map((copies) => copies.filter((card) => card.isOrange).length);
    expect(byNumber.map((copies) => copies.length)).toEqual(Array(9).fill(6));
    expect(cards.filter((card) => card.isOrange)).toHaveLength(orangeCards);
    expect(Math.max(...oranges) - Math.min(...oranges)).toBeLessThanOrEqual(1);
  },
);

test('a lone orange card can be any number, so that its prompt does not give it away', () => {
  const numbers = SEEDS.map((seed) => {
    const { hands } = new DistractionTable({ players: 6, orangeCards: 1, seed }).start().state.play;
    const cards = hands.flat().map(faceOf);
    return cards.find((card) => card.isOrange).number;
  });
  expect(new Set(numbers).size).toBe(9);
});

test('the built-in deck has 50 cards and 100 different prompts', () => {
  expect(BUILT_IN_CARDS).toHaveLength(50);
  expect(new Set(BUILT_IN_CARDS.flatMap((card) => [card.blue, card.purple])).size).toBe(100);
});

test.each([
  ['orangeCards', -1],
  ['orangeCards', 55],
  ['turnSeconds', 601],
  ['challengeSeconds', 0],
  ['challengeSeconds', 61],
  ['earshotSeconds', 61],
  ['botDelayMs', 10_001],
])('%s cannot be %i', (field, value) => {
  expect(() => new DistractionTable({ [field]: value })).toThrow(
    expect.objectContaining({ code: 'BAD_USER_INPUT', details: { field } }),
  );
});

test.each([1, 2, 3])('at a table of %i each player gets 12 cards', (players) => {
  expect(started({ players }).view().handSizes).toEqual(Array(players).fill(12));
});

test('four or more share all 54, the odd cards going to the starter and the seats that follow', () => {
  const starters = new Set();
  for (const seed of SEEDS) {
    const { handSizes, turnSeat } = new DistractionTable({ players: 5, seed }).start().view();
    const fromStarter = [...handSizes.slice(turnSeat), ...handSizes.slice(0, turnSeat)];
    expect(fromStarter).toEqual([11, 11, 11, 11, 10]);
    starters.add(turnSeat);
  }
  expect(starters.size).toBe(5);
});

test('the highest card turned up starts, and those tied for highest turn up again', () => {
  let ties = 0;
  for (const seed of SEEDS) {
    const table = new DistractionTable({ players: 6, seed }).start();
    const { turnedUp } = table.last('CardsDealt');
    let expected = [0, 1, 2, 3, 4, 5];
    for (let round = 1; round <= turnedUp.at(-1).round; round++) {
      const cards = turnedUp.filter((card) => card.round === round);
      expect(cards.map((card) => card.seat)).toEqual(expected);
      const highest = Math.max(...cards.map((card) => card.number));
      expected = cards.filter((card) => card.number === highest).map((card) => card.seat);
      if (expected.length > 1) ties++;
    }
    expect([table.turn]).toEqual(expected);
  }
  expect(ties).toBeGreaterThan(5);
});

test('the card turned up is shuffled back, so it does not foretell the first draw', () => {
  const foretold = SEEDS.filter((seed) => {
    const table = new DistractionTable({ seed }).start().draw();
    const shown = table.last('CardsDealt').turnedUp.findLast((card) => card.seat === table.turn);
    return shown.number === table.pile[0];
  });
  expect(foretold.length).toBeLessThan(SEEDS.length / 2);
});

test('the game keeps to one colour until the deck runs out, and then to the other', () => {
  const table = started({ orangeCards: 54, color: 'PURPLE', deck: deckOf(3) });
  const prompts = promptsOf(table, 7);
  expect(prompts.slice(0, 3).sort()).toEqual(['Purple a', 'Purple b', 'Purple c']);
  expect(prompts.slice(3, 6).sort()).toEqual(['Blue a', 'Blue b', 'Blue c']);
  expect(prompts[6]).toMatch(/^Purple/);
  expect(table.view().color).toBe('PURPLE');
});

test('a card with one prompt shows it in both colours', () => {
  const deck = { ...deckOf(0), cards: [{ id: 'a', blue: null, purple: 'Moo.' }] };
  expect(promptsOf(started({ orangeCards: 54, deck }), 2)).toEqual(['Moo.', 'Moo.']);
});

test('the log pins the version of the deck, and holds only the prompts that came up', () => {
  const table = started({ orangeCards: 54 });
  const prompts = promptsOf(table, 1);
  expect(table.view().pinnedDeck).toEqual({ deckId: 'deck', version: 3, name: 'Test deck' });
  expect(JSON.stringify(table.log).match(/(Blue|Purple) \w/g)).toEqual(prompts);
});

test('an empty deck is refused', () => {
  expect(new DistractionTable({ deck: deckOf(0) }).refusal('Ann', 'START_GAME')).toMatchObject({
    code: 'BAD_USER_INPUT',
    field: 'deckId',
  });
});
