import { BUILT_IN_CARDS } from '../../decks/built-in-cards.ts';
import type { GamePlugin } from '../plugin.ts';
import { distractionBot } from './bot/bot.ts';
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
  checkRights: (caller, { deckId }, { decks }) => decks.checkPlayable(caller, deckId),
  loadProps: ({ settings, play }, { decks }) =>
    play
      ? decks.loadForPlay(play.deck.deckId, play.deck.version)
      : decks.loadForPlay(settings.deckId, null),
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
