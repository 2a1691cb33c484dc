import { expect, test } from '@jest/globals';
import { choiceOf, inputOf } from '../../dashboard/src/play/table/game-choice.ts';

const definition = {
  deckLabel: 'Deck',
  defaults: (isSpoken) => ({ rounds: 4, guessSeconds: isSpoken ? 10 : 20 }),
};
const settings = {
  spoken: false,
  earshotSeconds: 30,
  botDelayMs: null,
  rounds: 2,
  guessSeconds: 20,
};
const choice = choiceOf(definition, {
  deckIds: ['pub', 'home'],
  isFamily: true,
  settings: { __typename: 'Settings', ...settings },
});

test('a rematch starts from the settings and the decks of the game before it', () => {
  expect(inputOf(choice)).toEqual({
    ...settings,
    botDelayMs: undefined,
    deckIds: ['pub', 'home'],
    family: true,
  });
});

test('going from typed to spoken keeps what the host chose, and moves the defaults', () => {
  expect(inputOf({ ...choice, spoken: true })).toMatchObject({ rounds: 2, guessSeconds: 10 });
});
