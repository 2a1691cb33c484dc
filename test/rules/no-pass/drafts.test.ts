import { describe, expect, test } from '@jest/globals';
import { replay } from '../../../server/src/engine/rules/evolve.ts';
import { NOUNS } from '../../../server/src/games/no-pass/rules/word-list.ts';
import { cardOf, noPass, NoPassTable, phrase } from '../../support/no-pass-table.ts';

const write = (table, seat, phrases = cardOf(seat)) => table.move(seat, 'WRITE_CARD', { phrases });
const nounsOf = (table, seat) =>
  table.view(seat).myCard.map(({ noun }) => (NOUNS.includes(noun) ? 'from the list' : noun));
const typed = (...nouns) => nouns.map((noun) => phrase(0, 'odd', noun));

const ENDINGS = {
  'the timer': (table) => table.runDue(),
  'the host': (table) => table.move(0, 'ADVANCE'),
  'the last card': (table) => write(table, 2),
  'the last writer leaving a paused game': (table) => {
    table.move(0, 'PAUSE_GAME');
    table.move(2, 'LEAVE_GAME');
  },
};

describe('when the writing is ended', () => {
  test.each(['the timer', 'the host'])(
    'by %s, whole phrases are kept in their places, and only the missing ones are filled',
    (ending) => {
      const table = new NoPassTable().start();
      table.enter(1, typed('sock', '', ' boot '));
      ENDINGS[ending](table);
      expect(nounsOf(table, 1)).toEqual(['sock', 'from the list', 'boot', 'from the list']);
      expect(table.view(1).myFilledPositions).toEqual([2, 4]);
    },
  );

  test.each(Object.keys(ENDINGS))(
    'by %s, a card that is being changed gets the whole new phrases, and keeps the other old ones',
    (ending) => {
      const table = new NoPassTable().start();
      write(table, 0);
      write(table, 1, typed('a', 'b', 'c', 'd'));
      table.enter(1, typed('sock', '', 'c', 'boot'));
      ENDINGS[ending](table);
      expect(nounsOf(table, 1)).toEqual(['sock', 'b', 'c', 'boot']);
      expect(table.view(1).myFilledPositions).toEqual([]);
      expect(replay(noPass.rules, JSON.parse(JSON.stringify(table.log)))).toEqual(table.state);
    },
  );

  test('a phrase that is faulty, or repeats another, counts as missing', () => {
    const table = new NoPassTable({ phrasesPerCard: 6 }).start();
    const faulty = typed('sock', 'SÖCK', 'two words', 'x'.repeat(5000), '!');
    table.enter(1, [...faulty, phrase(9, 'odd', 'boot')]);
    table.runDue();
    expect(table.view(1).myFilledPositions).toEqual([2, 3, 4, 5, 6]);
  });

  test('a card that was sent outdates its draft, also when it is the last', () => {
    const table = new NoPassTable({ players: 2, phrasesPerCard: 1 }).start();
    for (const seat of [0, 1]) {
      table.enter(seat, typed('so'));
      write(table, seat, typed('sock'));
    }
    expect([nounsOf(table, 0), nounsOf(table, 1)]).toEqual([['sock'], ['sock']]);
  });

  test('a change that was cancelled leaves the card as it was', () => {
    const table = new NoPassTable({ phrasesPerCard: 1 }).start();
    write(table, 1, typed('sock'));
    table.enter(1, typed('boot'));
    table.enter(1, []);
    table.runDue();
    expect(nounsOf(table, 1)).toEqual(['sock']);
  });

  test('nobody else can tell what was typed, how much, or who was changing a card', () => {
    const seenByOthers = (first, second) => {
      const table = new NoPassTable({ players: 4, spoken: true }).start();
      write(table, 0);
      write(table, 1);
      if (first) table.enter(1, first);
      if (second) table.enter(2, second);
      table.runDue();
      return [table.view(), table.view(0), table.told(), table.told(table.log, 'LIVE')];
    };
    expect(seenByOthers(typed('sock'), typed('a', 'b', 'c', 'd'))).toEqual(seenByOthers());
    expect(seenByOthers(null, typed('a', ''))).toEqual(seenByOthers());
  });

  test('the replay shows the changed card, and the summary which phrases were filled', () => {
    const table = new NoPassTable({ players: 2, phrasesPerCard: 2 }).start();
    write(table, 0, typed('a', 'b'));
    table.enter(0, typed('sock'));
    table.enter(1, typed('', 'boot'));
    table.runDue();
    table.move(0, 'CALL_TIME');
    expect(table.told().find(({ type }) => type === 'ReadingStarted').changedCards).toMatchObject([
      { seat: 0, phrases: typed('sock', 'b') },
    ]);
    expect(table.view().summary.phrases.map(({ origin }) => origin)).toEqual([
      'WRITTEN',
      'WRITTEN',
      'WORD_LIST',
      'WRITTEN',
    ]);
  });
});

test('a draft is taken from a seat during the writing, paused or not, and at no other time', () => {
  const table = new NoPassTable({ phrasesPerCard: 1 });
  expect(() => table.enter(1, [])).toThrow('The game has not started.');
  table.start().move(0, 'PAUSE_GAME');
  table.enter(1, typed('sock'));
  expect(() => table.enter('Stranger', [])).toThrow('You have no seat');
  expect(() => table.enter(1, typed('a', 'b'))).toThrow('has 1 phrase, not 2');
  table.move(0, 'RESUME_GAME');
  table.runDue();
  expect(nounsOf(table, 1)).toEqual(['sock']);
  expect(() => table.enter(1, [])).toThrow('pens are down');
});
