import type { Game, GameEvent, RecallNight, Table } from '@/api/sdk.ts';
import { createContext, use } from 'react';
import type { Showing } from './announcement.ts';
import type { GameScreens } from './screens.ts';

export type Screen = 'play' | 'tv';

export type Move = (table: Table) => Promise<unknown>;

/** All that a screen draws from. */
export interface Live {
  readonly screen: Screen;
  readonly screens: GameScreens;
  readonly client: RecallNight;
  readonly table: Table;
  readonly game: Game;
  /** The game before a pause, so that half-entered moves can outlast it. */
  readonly unpaused: Game;
  readonly showing: Showing | null;
  /** The newest event that holds nothing said aloud. Older ones are not kept. */
  readonly news: GameEvent | null;
  /** Goes up each time an announcement is taken away before its time. */
  readonly timesCutShort: number;
  readonly isReconnecting: boolean;
  /** How many of this screen's moves have had no answer yet. */
  readonly movesOnTheirWay: number;
  /** Makes a move that a person asked for, and counts it in `movesOnTheirWay`. */
  readonly send: (move: Move) => Promise<void>;
}

export const LiveContext = createContext<Live | null>(null);

export function useLive(): Live {
  const live = use(LiveContext);
  if (!live) throw new Error('useLive needs a LiveGame above it.');
  return live;
}

/** The seat of whoever holds this screen. Null on a TV. */
export function useOwnSeat(): number | null {
  const { screen, game } = useLive();
  return screen === 'tv' ? null : game.mySeat;
}

/** While an outcome is being revealed: the game before it, so that no part shows it early. */
export function useGameBeforeReveal(): Game | null {
  const { showing, game } = useLive();
  if (!showing?.announcement.revealHeadline) return null;
  const { announcement, beat } = showing;
  return beat < announcement.beats.length - 1 ? (announcement.before ?? game) : null;
}
