import { describe, expect, test } from '@jest/globals';
import { recallChance } from '../../server/src/games/no-pass/bot/memory.ts';
import { ADJECTIVES, inventCard, NOUNS } from '../../server/src/games/no-pass/rules/word-list.ts';
import { cardOf, FRESH, noPass, NoPassTable, phrase } from '../support/no-pass-table.ts';
import { seededRandom } from '../support/random.ts';

const STRENGTHS = ['EASY', 'MEDIUM', 'HARD'];
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const botGame = (bots, seed) => new NoPassTable({ players: 0, bots, seed }).start().playOut();
const perceive = (table, seat) => noPass.rules.perceive(table.state, table.log, seat);

/** What a bot would do in this seat now, many times over. */
function choices(table, seat, strength, count = 400) {
  const [perception, random] = [perceive(table, seat), seededRandom(1)];
  return seeds(count).map(() => noPass.bot.chooseMove(perception, strength, random));
}

function recallRate(table, wanted, strength = 'MEDIUM') {
  const guesses = choices(table, table.guesser, strength).map((move) =>
    JSON.stringify(move.phrase),
  );
  return guesses.filter((guess) => guess === JSON.stringify(wanted)).length / guesses.length;
}

test.each([
  ['HARD', 'MEDIUM'],
  ['MEDIUM', 'EASY'],
])('%s beats %s over 200 games, whichever sits first', (stronger, weaker) => {
  const wins = seeds(200).filter((seed) => {
    const pair = seed % 2 ? [stronger, weaker] : [weaker, stronger];
    return botGame([...pair, ...pair], seed).view().result.winner.botStrength === stronger;
  });
  expect(wins.length).toBeGreaterThan(120);
});

test('a full table of bots plays to a winner', () => {
  const bots = seeds(12).map((seat) => STRENGTHS[seat % 3]);
  expect(botGame(bots, 1).state.result.wasTimeCalled).toBe(false);
});

describe('writing', () => {
  test('every word of the list is fit for a card, and none is there twice', () => {
    const table = new NoPassTable({ phrasesPerCard: 1 }).start();
    const words = [...ADJECTIVES, ...NOUNS];
    expect(
      words.filter((word) => table.refusal(0, 'WRITE_CARD', { phrases: [phrase(0, word, word)] })),
    ).toEqual([]);
    expect(new Set(words).size).toBe(words.length);
  });

  test('bots write varied cards about everyone at the table', () => {
    const phrases = choices(new NoPassTable().start(), 0, 'EASY', 500).flatMap(
      (move) => move.phrases,
    );
    expect(new Set(phrases.map((each) => each.personSeat))).toEqual(new Set([0, 1, 2]));
    expect(new Set(phrases.map((each) => each.adjective))).toEqual(new Set(ADJECTIVES));
  });

  test('an invented card has no phrase twice, however the dice fall', () => {
    expect(new Set(inventCard(() => 0, [0], 8).map((each) => each.noun)).size).toBe(8);
  });
});

describe('memory', () => {
  test('a bot knows nothing of a card before it is read out', () => {
    const table = new NoPassTable().toReading();
    const known = perceive(table, 1).known.map((card) => card.filter(Boolean).length);
    expect(known).toEqual([1, 4, 0]);
    expect(JSON.stringify(perceive(table, 1))).not.toContain('banjo');
  });

  test('a bystander learns nothing from a miss', () => {
    const table = new NoPassTable().toGuessing();
    table.miss(1);
    expect(perceive(table, 2).known[1][0].encounters).toEqual([{ how: 'HEARD', age: 11 }]);
  });

  test.each(STRENGTHS)('a %s bot forgets a phrase as more are said after it', (strength) => {
    const chanceAt = (age) => recallChance({ encounters: [{ how: 'HEARD', age }] }, strength);
    expect(chanceAt(1)).toBeGreaterThan(chanceAt(10));
    expect(chanceAt(10)).toBeGreaterThan(chanceAt(100));
    expect(chanceAt(0)).toBeLessThan(1);
  });

  test('a bot recalls the last phrase read better than the first', () => {
    const rateOf = (holder, position) =>
      recallRate(
        new NoPassTable({ players: 6 }).toGuessing().ask(holder, position),
        cardOf(holder)[position - 1],
      );
    expect(rateOf(5, 4)).toBeGreaterThan(rateOf(1, 1) + 0.2);
  });

  test.each(STRENGTHS)('a %s bot learns from a card that it has held', (strength) => {
    const unseen = new NoPassTable({ players: 6 }).toGuessing().ask(1, 2);
    const held = new NoPassTable({ players: 6 }).toGuessing();
    held.miss(1);
    held.miss(0);
    held.ask(1, 2);
    expect(held.view(1).myCard).toMatchObject(cardOf(1));
    const wanted = cardOf(1)[1];
    expect(recallRate(held, wanted, strength)).toBeGreaterThan(
      recallRate(unseen, wanted, strength) + 0.15,
    );
  });

  test('a bot takes in a wild card, though it sometimes gives the old phrase', () => {
    const table = new NoPassTable().toGuessing();
    table.recall(1);
    table.move(1, 'PLAY_WILD_CARD', { replacement: FRESH });
    table.miss(2);
    table.ask(0);
    expect(recallRate(table, FRESH)).toBeGreaterThan(0.6);
    expect(recallRate(table, cardOf(1)[0])).toBeGreaterThan(0.03);
  });
});

describe('tactics', () => {
  test.each(STRENGTHS)('a %s bot leaves the holder of its own card until last', (strength) => {
    const table = new NoPassTable({ players: 4 }).toGuessing();
    for (const holder of [2, 1]) table.miss(holder);
    const { guesserSeat, holders, pickableSeats } = table.view();
    const own = holders.find((holder) => holder.authorSeat === guesserSeat).seat;
    expect(pickableSeats).toContain(own);
    const picks = () => choices(table, guesserSeat, strength, 50).map((move) => move.seat);
    for (const other of pickableSeats.filter((seat) => seat !== own)) {
      expect(picks()).not.toContain(own);
      table.getPassFrom(other);
    }
    expect(new Set(picks())).toEqual(new Set([own]));
  });

  test.each(STRENGTHS)(
    'a %s bot keeps its wild card for a guesser who is about to win',
    (strength) => {
      const table = new NoPassTable({ players: 4 }).toGuessing();
      const verdicts = [1, 2, 3].map((holder) => {
        table.recall(holder);
        const names = new Set(choices(table, holder, strength, 50).map((move) => move.name));
        table.move(holder, 'SAY_PASS');
        return [...names];
      });
      expect(verdicts).toEqual([['SAY_PASS'], ['SAY_PASS'], ['PLAY_WILD_CARD']]);
    },
  );

  test('a HARD bot asks for the phrase that the table has heard least lately, and an EASY one for any', () => {
    const table = new NoPassTable().toGuessing();
    table.getPassFrom(1).miss(2);
    table.move(2, 'PICK_PLAYER', { seat: 1 });
    const positions = (strength) =>
      new Set(choices(table, 1, strength, 50).map((move) => move.position));
    expect(positions('HARD')).toEqual(new Set([2]));
    expect(positions('EASY')).toEqual(new Set([1, 2, 3, 4]));
  });
});

test('bots take a human moment, and still answer inside a short timer', () => {
  const table = new NoPassTable({ players: 0, bots: STRENGTHS, guessSeconds: 1 }).start().playOut();
  const guesses = table.log.filter((event) => event.type === 'PhraseGuessed');
  const waits = guesses.map((guess) => guess.at - table.log[guess.seq - 2].at);
  expect(new Set(waits)).toEqual(new Set([700]));
});
