import { distractionScreens } from './distraction/screens.ts';
import { noPassScreens } from './no-pass/screens.ts';
import type { Game, GameKind } from './sdk.ts';
import type { GameScreens } from './table/game-screens.ts';

const SCREENS = { DISTRACTION: distractionScreens, NO_PASS: noPassScreens };

export const GAME_KINDS = Object.keys(SCREENS) as GameKind[];

export function screensOf({ kind }: Pick<Game, 'kind'>): GameScreens {
  return SCREENS[kind];
}
