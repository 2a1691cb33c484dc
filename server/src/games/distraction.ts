import { distractionBot } from '../bots/distraction/bot.ts';
import type { GameModule } from '../live/game-module.ts';
import { distractionRules } from '../rules/distraction/rules.ts';
import type { Distraction } from '../rules/distraction/types.ts';
import type { PropSources } from './modules.ts';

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
