import type { GameDefinition } from '@/game-kit/definition.ts';
import { distraction } from './distraction/index.tsx';
import { noPass } from './no-pass/index.tsx';

/** Every game, in the order in which they are offered. */
export const GAMES: readonly [GameDefinition, ...GameDefinition[]] = [distraction, noPass];

export const DEFAULT_GAME = GAMES[0];

export const gameOptions = GAMES.map(({ kind, title }) => ({ value: kind, label: title }));

/** Undefined for a kind that the server has and this dashboard does not. */
export function gameOf(kind: string | null): GameDefinition | undefined {
  return GAMES.find((game) => game.kind === kind);
}

/** An unknown SOME_GAME reads "Some Game". */
export function titleOf(kind: string): string {
  const words = kind.split('_').map((word) => word.charAt(0) + word.slice(1).toLowerCase());
  return gameOf(kind)?.title ?? words.join(' ');
}
