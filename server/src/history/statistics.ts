/** One player's part in one finished game. */
export interface Appearance<Facts = unknown> {
  readonly gameId: string;
  readonly kind: string;
  readonly playedAt: Date;
  readonly seatCount: number;
  readonly place: number;
  readonly wasSpoken: boolean;
  readonly facts: Facts;
}

export interface Accuracy {
  readonly attempts: number;
  readonly right: number;
  readonly share: number | null;
}

interface TrendPoint {
  readonly gameId: string;
  readonly playedAt: Date;
  readonly accuracy: Accuracy;
}

export interface GameStatistics {
  readonly gamesPlayed: number;
  readonly wins: number;
  readonly trend: readonly TrendPoint[];
}

export function accuracyOf(right: number, attempts: number): Accuracy {
  return { attempts, right, share: attempts === 0 ? null : right / attempts };
}

export function gameStatistics<Facts>(
  games: readonly Appearance<Facts>[],
  accuracyIn: (game: Appearance<Facts>) => Accuracy,
): GameStatistics {
  return {
    gamesPlayed: games.length,
    wins: games.filter(({ place, seatCount }) => place === 1 && seatCount > 1).length,
    trend: games
      .map((game) => ({ gameId: game.gameId, playedAt: game.playedAt, accuracy: accuracyIn(game) }))
      .filter(({ accuracy }) => accuracy.attempts > 0),
  };
}
