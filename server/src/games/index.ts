import type { Decks } from '../decks/decks.ts';
import type { GameModule } from '../engine/runtime/game-module.ts';
import { distractionModule } from './distraction/index.ts';
import { noPassModule } from './no-pass/index.ts';

/** What a game may fetch its props from. */
export interface PropSources {
  readonly decks: Decks;
}

/** Every game that the service referees. */
export const GAME_MODULES: readonly ((sources: PropSources) => GameModule)[] = [
  // In the order of GameKind.
  distractionModule,
  noPassModule,
];
