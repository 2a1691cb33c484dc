import { distractionBot } from './bot/bot.ts';
import type { GameModule } from '../../engine/runtime/game-module.ts';
import { distractionRules } from './rules/rules.ts';
import type { Distraction } from './rules/types.ts';
import type { PropSources } from '../index.ts';

export function distractionModule({ decks }: PropSources): GameModule<Distraction> {
  return {
    rules: distractionRules,
    bot: distractionBot,
    loadProps: ({ settings, play }) =>
      play
        ? decks.loadForPlay(play.deck.deckId, play.deck.version)
        : decks.loadForPlay(settings.deckId, null),
  };
}
