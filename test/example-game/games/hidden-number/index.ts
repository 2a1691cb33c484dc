import type { Honours } from '../../leagues/league-game.ts';
import { itemAt } from '../../support/random.ts';
import type { GamePlugin } from '../plugin.ts';
import { bot } from './bot/bot.ts';
import { rules } from './rules/rules.ts';
import type { HiddenNumber } from './rules/types.ts';

const honours: Honours<HiddenNumber, { readonly isLucky: boolean }> = {
  featsOf: ({ state, facts }, seat) => ({
    feats: { isLucky: state.result?.places[seat] === 1 && itemAt(facts.seats, seat).guesses === 1 },
  }),
  records: {},
  badges: {
    LUCKY_GUESS: {
      title: 'Lucky guess',
      explanation: 'Find the number with your first guess.',
      isEarnedBy: ({ isLucky }) => isLucky,
    },
  },
};

export const plugin: GamePlugin<HiddenNumber> = {
  rules,
  bot,
  defaultSettings: {
    spoken: false,
    earshotSeconds: 15,
    botDelayMs: null,
    turnSeconds: 20,
    highest: 100,
  },
  spellings: ['hn'],
  honours,
  loadApi: () => import('./api/index.ts'),
};
