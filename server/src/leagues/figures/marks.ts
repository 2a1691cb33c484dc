import type { FeatsInGame, Mark } from '../league-game.ts';

/** Measures a record by the first game in which the member did their best. */
export function bestGame<Feats>(
  valueOf: (feats: Feats) => number,
  describe: (value: number, feats: Feats) => string,
): (career: readonly FeatsInGame<Feats>[]) => Mark | null {
  return (career) =>
    career.reduce<Mark | null>((best, { resultId, feats }) => {
      const value = valueOf(feats);
      return value > (best?.value ?? 0)
        ? { value, resultId, summary: describe(value, feats) }
        : best;
    }, null);
}

/** A mark that comes from many games. Nothing above zero is none. */
export function markOf(value: number, summary: string): Mark | null {
  return value > 0 ? { value, summary, resultId: null } : null;
}
