import { describe, expect, test } from '@jest/globals';
import { promptKey } from '../../../server/src/games/distraction/rules/prompts.ts';
import { deckOf, DistractionTable, started } from '../../support/distraction.ts';

const promptsOf = (table) => table.log.flatMap((event) => event.prompt ?? []);

function distracted(options) {
  const table = started({ orangeCards: 54, ...options });
  table.move(0, 'DRAW_CARD');
  return table;
}

describe('swapping a prompt', () => {
  test('the distracted player may swap once in a turn, and the timer goes on', () => {
    const table = distracted({ host: 'TV' });
    const before = table.view();
    table.now += 10_000;
    expect(table.move(0, 'SWAP_PROMPT').map(({ type }) => type)).toEqual([
      'PromptSwapped',
      'PromptDrawn',
    ]);
    expect(table.view()).toMatchObject({ step: before.step, deadline: before.deadline });
    expect(table.view().prompt).not.toBe(before.prompt);
    expect([0, 'TV'].map((who) => table.refusal(who, 'SWAP_PROMPT').code)).toEqual([
      'WRONG_PHASE',
      'WRONG_PHASE',
    ]);

    table.move(0, 'ANSWER_DISTRACTION');
    table.recite().waiveAll().move(1, 'DRAW_CARD');
    expect(table.refusal(1, 'SWAP_PROMPT')).toBeNull();
  });

  test('the host may swap with or without a seat, and nobody else may', () => {
    for (const host of ['TV', 'Cy']) {
      const table = distracted({ host });
      const maySwap = (who) => table.view(who).legalMoves.includes('SWAP_PROMPT');
      expect([0, host, 1, 'spectator'].map(maySwap)).toEqual([true, true, false, false]);
      expect(table.refusal(1, 'SWAP_PROMPT').code).toBe('NOT_YOUR_TURN');
      expect(table.refusal('spectator', 'SWAP_PROMPT').code).toBe('FORBIDDEN');
      expect(table.move(host, 'SWAP_PROMPT').at(-1)).toMatchObject({
        type: 'PromptDrawn',
        seat: 0,
      });
    }
  });

  test('a swap that reshuffles the deck does not bring the same prompt back', () => {
    const cards = ['a', 'b'].map((id) => ({ id, blue: id, purple: null }));
    for (let seed = 1; seed <= 8; seed++) {
      const deck = { ...deckOf(2), cards };
      const table = new DistractionTable({ seed, orangeCards: 54, deck }).start().play(1);
      const { turnSeat } = table.view();
      table.move(turnSeat, 'DRAW_CARD');
      const { prompt } = table.view();
      table.move(turnSeat, 'SWAP_PROMPT');
      expect(table.log.map(({ type }) => type)).toContain('PromptsReshuffled');
      expect(table.view().prompt).not.toBe(prompt);
    }
  });

  test('a prompt that was swapped away is not blamed for the recitation', () => {
    const table = distracted();
    table.move(0, 'SWAP_PROMPT');
    table.move(0, 'ANSWER_DISTRACTION');
    table.recite(table.wrongPile);
    expect(table.facts().prompts).toMatchObject([
      { wentWrong: null, pileLength: 1, byBot: false },
      { wentWrong: true, pileLength: 1, byBot: false },
    ]);
  });
});

describe('the order of prompts', () => {
  const met = new Map([
    [promptKey('deck', 'a', 'BLUE'), 2000],
    [promptKey('deck', 'b', 'BLUE'), 1000],
    [promptKey('deck', 'c', 'PURPLE'), 3000],
  ]);

  test('those not yet met in that colour come first in any order, and then those met longest ago', () => {
    const orders = new Set();
    for (let seed = 1; seed <= 12; seed++) {
      const table = new DistractionTable({ seed, orangeCards: 54, deck: { ...deckOf(4), met } });
      orders.add(promptsOf(table.start().play(4)).join().replaceAll('Blue ', ''));
    }
    expect([...orders].sort()).toEqual(['c,d,b,a', 'd,c,b,a']);
  });

  test('mixed decks are drawn as one, and each prompt has the language of its own', () => {
    const cards = [{ id: 'a', blue: 'Warum?', purple: null }];
    const other = { deckId: 'other', version: 7, name: 'Fragen', language: 'de', cards };
    const table = new DistractionTable({
      orangeCards: 54,
      deck: { ...deckOf(2), others: [other] },
    });
    const drawn = table
      .start()
      .play(3)
      .told()
      .filter(({ type }) => type === 'PromptDrawn');
    expect(drawn.map(({ prompt, language }) => `${prompt} ${language}`).sort()).toEqual([
      'Blue a null',
      'Blue b null',
      'Warum? de',
    ]);
    expect(table.last('DeckChosen').text).toBe('The distractions come from Test deck and Fragen.');
    expect(table.facts()).toMatchObject({ deckId: 'deck', otherDecks: { other: 7 } });
  });

  test.each([[[]], [[...'abcdef']]])('a game mixes one to five decks, not %j', (deckIds) => {
    expect(() => new DistractionTable({ deckIds })).toThrow('1 to 5 decks');
  });
});

describe('short games', () => {
  test.each([
    [2, 3, [3, 3]],
    [3, 13, [12, 12, 12]],
    [4, 13, [13, 13, 13, 13]],
    [5, 13, [10, 11, 11, 11, 11]],
  ])(
    '%i players who ask for %i cards get fewer than usual, and never more',
    (players, handSize, sizes) => {
      expect(
        new DistractionTable({ players, handSize }).start().view().handSizes.toSorted(),
      ).toEqual(sizes);
    },
  );

  test('nobody is dealt fewer than three', () => {
    expect(() => new DistractionTable({ handSize: 2 })).toThrow('handSize must be from 3 to 13');
  });
});
