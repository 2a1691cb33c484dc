import type { Bot } from '../../../engine/bots/bot.ts';
import type { HiddenNumber, Hint } from '../rules/types.ts';

export const bot: Bot<HiddenNumber> = {
  chooseMove({ highest, guesses }) {
    const numbers = (hint: Hint): number[] =>
      guesses.filter((guess) => guess.hint === hint).map(({ number }) => number);
    const low = Math.max(0, ...numbers('too low'));
    const high = Math.min(highest + 1, ...numbers('too high'));
    return { name: 'GUESS_NUMBER', number: Math.floor((low + high) / 2) };
  },
};
