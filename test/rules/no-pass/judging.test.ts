import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isNearEnough } from '../../../server/src/games/no-pass/rules/words.ts';
import { NoPassTable, phrase } from '../../support/no-pass-table.ts';

function isRight(card, guess, spelling) {
  const table = new NoPassTable({ players: 2, phrasesPerCard: card.length, spelling });
  return table.toGuessing([card, card]).ask(1).guess(guess)[0].wasCorrect;
}

/** Judges the word once as the adjective and once as the noun. */
function verdicts(written, typed, spelling) {
  return [
    isRight([phrase(0, written, 'x')], phrase(0, typed, 'x'), spelling),
    isRight([phrase(0, 'x', written)], phrase(0, 'x', typed), spelling),
  ];
}

describe('even with exact spelling', () => {
  test.each([
    ['letter case', 'Teapot', 'tEAPOT'],
    ['accents', 'crème-brûlée', 'cremebrulee'],
    ['composed and decomposed letters', 'caf\u00e9', 'cafe\u0301'],
    ['stacked Vietnamese accents', 'phở', 'PHO'],
    ['a stroke', 'Łódź', 'lodz'],
    ['a slashed o', 'SMØR', 'smor'],
    ['the Turkish dotless i', 'ılık', 'ILIK'],
    ['the Turkish dotted capital', 'İnci', 'inci'],
    ['Turkish on an English keyboard', 'ışık', 'isik'],
    ['the German sharp s', 'Fuß', 'FUSS'],
    ['the capital sharp s', 'FUẞ', 'fuß'],
    ['Greek accents and the final sigma', 'οδός', 'ΟΔΟΣ'],
    ['a sigma before a hyphen', 'ως-α', 'ΩΣΑ'],
    ['Cyrillic accents', 'Ёжик', 'ежик'],
    ['curly apostrophes', 'o’clock', "o'clock"],
    ['an accent typed for an apostrophe', 'd´or', 'dʼor'],
    ['a missing apostrophe', "l'eau", 'leau'],
    ['dashes of any kind', 'yo-yo', 'yo\u2011y\u2013o'],
    ['invisible characters', 'te\u00ada', '\u200et\u200be\ufeffa\u2060'],
    ['an invisible character before an accent', 'e\u200d\u0301t', 'et'],
    ['a Persian non-joiner', 'می\u200cرود', 'میرود'],
    ['ligatures and full-width letters', 'ﬁsh', 'ＦＩＳＨ'],
    ['half-width katakana', 'ガラス', 'ｶﾞﾗｽ'],
    ['decomposed kana', 'かぎ', 'かき\u3099'],
    ['decomposed Hangul', '고양이', '고양이'.normalize('NFD')],
    ['a space that the keyboard added', 'tea', 'tea '],
  ])('words are the same despite %s', (_difference, written, typed) => {
    expect(verdicts(written, typed, 'EXACT')).toEqual([true, true]);
    expect(verdicts(typed, written, 'EXACT')).toEqual([true, true]);
  });
});

describe('even with forgiving spelling', () => {
  test.each([
    ['a kana voicing mark', 'かき', 'かぎ'],
    ['a kana half-voicing mark', 'パン', 'バン'],
    ['a long vowel mark', 'ビール', 'ビル'],
    ['another kanji', '猫', '犬'],
    ['a Devanagari vowel sign', 'कल', 'काल'],
    ['another Devanagari vowel sign', 'कुल', 'कूल'],
    ['a Thai tone mark', 'ขาว', 'ข้าว'],
    ['a Hangul final', '바', '밤'],
    ['a slip in a word of four letters', 'frog', 'frogs'],
    ['a slip in four letters and a hyphen', 'yo-yo', 'yo-ya'],
    ['a slip in four letters, one of them a sharp s', 'Füße', 'Süße'],
    ['a slip in four letters with loose accents', 'e\u0301te\u0301s', 'etez'],
    ['a slip in a number', '12345', '12346'],
    ['two slips', 'teapot', 'taepit'],
    ['two letters missing', 'teapot', 'teap'],
    ['letters swapped from afar', 'teapot', 'peatot'],
  ])('words differ by %s', (_difference, written, typed) => {
    expect(verdicts(written, typed, 'FORGIVING')).toEqual([false, false]);
  });

  test('marks of direction around a guess do no harm', () => {
    expect(verdicts('חתול', '\u202bחתול\u202c', 'FORGIVING')).toEqual([true, true]);
  });

  test('the person must be right', () => {
    expect(
      isRight([phrase(0, 'wobbly', 'teapot')], phrase(1, 'wobbly', 'teapot'), 'FORGIVING'),
    ).toBe(false);
  });

  test('a guess that is exactly another phrase on the card is wrong', () => {
    const card = [phrase(0, 'tiny', 'mouse'), phrase(0, 'tiny', 'house')];
    expect(isRight(card, phrase(0, 'Tiny', 'HOUSE'), 'FORGIVING')).toBe(false);
    expect(isRight(card, phrase(0, 'tiny', 'louse'), 'FORGIVING')).toBe(true);
    expect(isRight(card.with(1, phrase(1, 'tiny', 'house')), card[1], 'FORGIVING')).toBe(true);
  });
});

describe('a slip in a word written with five or more letters', () => {
  test.each([
    ['a letter added', 'teapot', 'teappot'],
    ['a letter added to the longest word', 'x'.repeat(30), 'x'.repeat(31)],
    ['a letter missing', 'goose', 'gose'],
    ['a letter changed', 'teapot', 'teapit'],
    ['neighbours swapped', 'teapot', 'etapot'],
    ['a wrong key for a sharp s', 'Straße', 'Strabe'],
    ['one s for a sharp s', 'Straße', 'STRASE'],
    ['a Cyrillic letter changed', 'чайник', 'чайнек'],
    ['a kana changed', 'さくらんぼ', 'さくらんぽ'],
    ['a rare kanji missing', '𠮷野家牛丼', '野家牛丼'],
  ])('is forgiven unless spelling is exact: %s', (_slip, written, typed) => {
    expect(verdicts(written, typed, 'FORGIVING')).toEqual([true, true]);
    expect(verdicts(written, typed, 'EXACT')).toEqual([false, false]);
  });

  test('is forgiven in both words at once', () => {
    expect(
      isRight([phrase(0, 'wobbly', 'teapot')], phrase(0, 'wobly', 'taepot'), 'FORGIVING'),
    ).toBe(true);
  });

  test('is exactly what one edit can reach', () => {
    const edits = (word) =>
      [...`${word}.`].flatMap((_letter, i) => [
        ...['', 'a', 'b'].flatMap((letter) =>
          [0, 1].map((cut) => word.slice(0, i) + letter + word.slice(i + cut)),
        ),
        word.slice(0, i) + word.charAt(i + 1) + word.charAt(i) + word.slice(i + 2),
      ]);
    const word = (minLength) =>
      fc.string({ unit: fc.constantFrom('a', 'b'), minLength, maxLength: 7 });
    fc.assert(
      fc.property(
        word(5),
        word(3),
        (written, typed) => isNearEnough(written, typed) === edits(written).includes(typed),
      ),
      { seed: 1, numRuns: 3000 },
    );
  });
});
