import { BUILT_IN_CARDS } from '../../decks/built-in-cards.ts';
import type { GamePlugin } from '../plugin.ts';
import { distractionBot } from './bot/bot.ts';
import { chosenDeckIds, loadDecks } from './decks.ts';
import { honours } from './honours.ts';
import { DEFAULT_DISTRACTION_SETTINGS, distractionRules } from './rules/rules.ts';
import type { Distraction } from './rules/types.ts';

export const plugin: GamePlugin<Distraction> = {
  rules: distractionRules,
  bot: distractionBot,
  defaultSettings: DEFAULT_DISTRACTION_SETTINGS,
  spellings: ['d'],
  honours,
  loadApi: () => import('./api/index.ts'),
  async checkRights(player, settings, { decks }) {
    for (const deckId of chosenDeckIds(settings)) await decks.checkPlayable(player, deckId);
  },
  loadProps: loadDecks,
  demo: {
    props: {
      deckId: 'demo',
      version: 1,
      name: 'the built-in deck',
      cards: BUILT_IN_CARDS.map((card, index) => ({ id: String(index), ...card })),
    },
    unprinted: ['ChallengeWaived', 'RecitationStood'],
  },
};
