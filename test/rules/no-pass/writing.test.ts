import { describe, expect, test } from '@jest/globals';
import { ADJECTIVES, NOUNS } from '../../../server/src/games/no-pass/rules/word-list.ts';
import { cardOf, NoPassTable, phrase, types } from '../../support/no-pass-table.ts';

const write = (table, seat, phrases = cardOf(seat)) => table.move(seat, 'WRITE_CARD', { phrases });
const readings = (table) =>
  table.log.filter((e) => e.type === 'PhraseRead').map((e) => `${e.seat}:${e.position}`);

describe('setting up', () => {
  test('a game needs two players', () => {
    expect(new NoPassTable({ players: 1 }).refusal(0, 'START_GAME').code).toBe('WRONG_PHASE');
    expect(new NoPassTable({ players: 2 }).start().phase).toBe('WRITING');
  });

  test.each([
    ['phrasesPerCard', 1, 8],
    ['writeSeconds', 0, 900],
    ['readSeconds', 1, 30],
    ['turnSeconds', 0, 600],
    ['guessSeconds', 0, 120],
    ['verdictSeconds', 0, 120],
  ])('%s runs from %i to %i', (field, min, max) => {
    for (const value of [min, max]) {
      expect(new NoPassTable({ [field]: value }).view().settings[field]).toBe(value);
    }
    for (const value of [min - 1, max + 1]) {
      expect(() => new NoPassTable({ [field]: value })).toThrow(
        expect.objectContaining({ code: 'BAD_USER_INPUT', details: { field } }),
      );
    }
  });
});

describe('writing', () => {
  test('a phrase is a person, an adjective and a noun, and a person may be used again', () => {
    const table = new NoPassTable({ phrasesPerCard: 2 }).start();
    write(table, 0, [phrase(1, 'wobbly', 'teapot'), phrase(1, ' jack-o’-lantern ', '猫')]);
    expect(table.view(0).myCard.map((each) => each.text)).toEqual([
      "Ben's wobbly teapot",
      "Ben's jack-o’-lantern 猫",
    ]);
  });

  test.each([3, 5, 0])('a card of four is refused with %i phrases', (size) => {
    const table = new NoPassTable().start();
    expect(table.refusal(0, 'WRITE_CARD', { phrases: cardOf(0, size) })).toEqual({
      code: 'BAD_USER_INPUT',
      field: 'phrases',
      message: `A card in this game has 4 phrases, not ${size}.`,
    });
  });

  test.each([
    ['noun', '', /is empty/],
    ['noun', '\u200b', /is empty/],
    ['noun', '\u3164', /is empty/],
    ['noun', 'tea pot', /one word/],
    ['noun', 'tea\u00a0pot', /one word/],
    ['noun', '急須\u3000猫', /one word/],
    ['adjective', 'x'.repeat(31), /31 characters; the limit is 30/],
    ['adjective', '-ʼ!', /letter or a digit/],
    ['adjective', '🙂', /letter or a digit/],
    ['adjective', 'a\u0000b', /control character/],
    ['adjective', 'a\ud800', /broken character/],
    ['personSeat', 3, /Nobody in this game has seat 3/],
    ['personSeat', -1, /seat -1/],
  ])(
    'a card with the %s %j is refused by phrase and word, and the earlier card stays',
    (part, value, cause) => {
      const table = new NoPassTable().start();
      write(table, 0);
      const phrases = cardOf(1).with(2, { ...phrase(0, 'fine', 'word'), [part]: value });
      const refusal = table.refusal(0, 'WRITE_CARD', { phrases });
      expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', field: `phrases.2.${part}` });
      expect(refusal.message).toMatch(/^Phrase 3: /);
      expect(refusal.message).toMatch(cause);
      expect(table.view(0).myCard).toMatchObject(cardOf(0));
    },
  );

  test.each(['x', '7', 'x'.repeat(30), 'e\u0301'.repeat(30), '𠮷'.repeat(30), 'wow!'])(
    'the word %j is accepted',
    (word) => {
      const table = new NoPassTable({ phrasesPerCard: 1 }).start();
      write(table, 0, [phrase(0, word, word)]);
      expect(table.view(0).myCard[0].noun).toBe(word.normalize('NFC'));
    },
  );

  test('no two phrases on a card may be the same as the judge reads them, slips aside', () => {
    const table = new NoPassTable({ phrasesPerCard: 2 }).start();
    const withFirst = (second) => ({ phrases: [phrase(0, 'naïve', 'tea-pot'), second] });
    expect(table.refusal(0, 'WRITE_CARD', withFirst(phrase(0, 'NAIVE', 'teapot')))).toEqual({
      code: 'BAD_USER_INPUT',
      field: 'phrases.1',
      message: 'Phrase 2 is the same as phrase 1.',
    });
    expect(table.refusal(0, 'WRITE_CARD', withFirst(phrase(0, 'naïve', 'teapots')))).toBeNull();
    expect(table.refusal(0, 'WRITE_CARD', withFirst(phrase(1, 'naïve', 'tea-pot')))).toBeNull();
  });

  test('a card may be written again until all have written, and then pens are down', () => {
    const table = new NoPassTable().start();
    const { step } = table.view();
    write(table, 0);
    write(table, 2);
    write(table, 0, cardOf(5));
    expect(table.view(0)).toMatchObject({ step, waitingFor: [1], myCard: cardOf(5) });
    expect(table.view().holders.map((holder) => holder.hasWritten)).toEqual([true, false, true]);
    write(table, 1);
    expect(table.phase).toBe('READING');
    expect(table.refusal(0, 'WRITE_CARD', { phrases: cardOf(0) }).code).toBe('WRONG_PHASE');
  });

  test('when the time to write runs out, missing cards come from the word list', () => {
    const table = new NoPassTable({ phrasesPerCard: 8 }).start();
    write(table, 1, cardOf(1, 8));
    const startedAt = table.now;
    const written = table.runDue().filter((event) => event.type === 'CardWritten');
    expect(table.now - startedAt).toBe(240_000);
    expect(written).toMatchObject([0, 2].map((seat) => ({ seat, isAutomatic: true })));
    expect(table.view(1).myCard).toMatchObject(cardOf(1, 8));
    const card = table.view(0).myCard;
    expect(new Set(card.map((each) => each.text)).size).toBe(8);
    expect(ADJECTIVES).toEqual(expect.arrayContaining(card.map((each) => each.adjective)));
    expect(NOUNS).toEqual(expect.arrayContaining(card.map((each) => each.noun)));
  });

  test('the writing has no deadline when its timer is off, and the host can end it', () => {
    const table = new NoPassTable({ writeSeconds: 0 }).start();
    expect(table.view().deadline).toBeNull();
    table.move(0, 'ADVANCE');
    expect(table.phase).toBe('READING');
  });

  test('pens are down when the last player who has not written leaves', () => {
    const table = new NoPassTable().start();
    write(table, 0);
    write(table, 2);
    expect(types(table.move(1, 'LEAVE_GAME'))).toEqual([
      'PlayerLeft',
      'ReadingStarted',
      'PhraseRead',
    ]);
  });

  test('no phrase is read out while the game is paused', () => {
    const table = new NoPassTable().start();
    write(table, 0);
    write(table, 2);
    table.move(0, 'PAUSE_GAME');
    table.move(0, 'REMOVE_PLAYER', { seat: 1 });
    expect(readings(table)).toEqual([]);
    table.move(0, 'RESUME_GAME');
    table.runDue();
    expect(readings(table)).toEqual(['0:1']);
  });

  test('calling time before the guessing ends the game at once', () => {
    const table = new NoPassTable().start();
    table.move(0, 'CALL_TIME');
    expect(table.state.result.places.toSorted()).toEqual([1, 2, 2]);
    expect(table.view().summary).toMatchObject({ phrases: [], highlights: [] });
  });
});

describe('reading', () => {
  test('everyone reads phrase 1 in seat order, then phrase 2, one every readSeconds', () => {
    const table = new NoPassTable({ phrasesPerCard: 2, readSeconds: 7 }).toGuessing();
    expect(readings(table)).toEqual(['0:1', '1:1', '2:1', '0:2', '1:2', '2:2']);
    const read = table.told(table.log, 'LIVE').filter((event) => event.type === 'PhraseRead');
    expect(read.map((event) => event.at - read[0].at)).toEqual(
      [0, 1, 2, 3, 4, 5].map((n) => n * 7000),
    );
    expect(table.now - read[5].at).toBe(7000);
    expect(read[4]).toMatchObject({
      phrase: cardOf(1)[1],
      showForMs: 7000,
      text: "Ben reads phrase 2: “Ben's sneezing walrus”.",
    });
  });

  test('the host can cut the current reading short, but nothing in the guessing', () => {
    const table = new NoPassTable({ phrasesPerCard: 1 }).toReading();
    table.move(0, 'ADVANCE');
    expect(table.view()).toMatchObject({ readerSeat: 1, readPosition: 1, waitingFor: [] });
    table.move(0, 'ADVANCE');
    table.move(0, 'ADVANCE');
    expect(table.view()).toMatchObject({ noPassPhase: 'PICKING', readerSeat: null });
    expect(table.refusal(0, 'ADVANCE').code).toBe('WRONG_PHASE');
  });

  test('the unread phrases of a player who leaves are skipped, and the first seat left guesses first', () => {
    const table = new NoPassTable({ phrasesPerCard: 2 }).toReading();
    table.move(0, 'LEAVE_GAME');
    while (table.phase === 'READING') table.runDue();
    expect(readings(table)).toEqual(['0:1', '1:1', '2:1', '1:2', '2:2']);
    expect(table.guesser).toBe(1);
  });
});
