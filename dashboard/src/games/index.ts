import { distractionScreens } from '@/games/distraction/play/screens.ts';
import { noPassScreens } from '@/games/no-pass/play/screens.ts';
import type { Game, GameKind } from '@/api/sdk.ts';
import type { GameScreens } from '@/game-kit/play/screens.ts';

const SCREENS = { DISTRACTION: distractionScreens, NO_PASS: noPassScreens };

export const GAME_KINDS = Object.keys(SCREENS) as GameKind[];

export function screensOf({ kind }: Pick<Game, 'kind'>): GameScreens {
  return SCREENS[kind];
}
