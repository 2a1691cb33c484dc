import type { Bot } from '../bots/bot.ts';
import type { GameRules } from '../rules/game-rules.ts';
import type { GameState, GameTypes } from '../rules/types.ts';

/** All that running a game takes. */
export interface GameModule<G extends GameTypes = GameTypes> {
  readonly rules: GameRules<G>;
  readonly bot: Bot<G>;
  /**
   * Called in the lobby when the game is about to start, and then once for each time that the
   * running game is loaded, when it must give the same again.
   */
  loadProps(state: GameState<G>): Promise<G['props']>;
}
