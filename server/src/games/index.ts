import type { GamePlugin } from './plugin.ts';

/** Every game that the service referees, in the order of `GameKind`. */
export const GAMES: readonly GamePlugin[] = [
  (await import('./distraction/index.ts')).plugin,
  (await import('./no-pass/index.ts')).plugin,
];
