import type { GameApi } from '../api/games/game-api.ts';
import type { GameTypes } from '../engine/rules/types.ts';
import type { LeagueGame } from '../leagues/league-game.ts';

/** All that a game brings to the server. */
export interface GamePlugin<G extends GameTypes = GameTypes> extends LeagueGame<G> {
  /** Loaded late, so that a command that serves no API starts quickly. */
  loadApi(): Promise<{ readonly api: GameApi }>;
  /** For `recall-night demo`, which has no database to load props from. */
  readonly demo?: {
    readonly props: G['props'];
    /** Types of event that would drown out the game. */
    readonly unprinted: readonly string[];
  };
}
