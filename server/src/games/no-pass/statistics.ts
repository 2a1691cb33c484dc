import {
  type Accuracy,
  accuracyOf,
  type Appearance,
  type GameStatistics,
  gameStatistics,
} from '../../history/statistics.ts';
import { sum } from '../../support/collections.ts';
import type { SeatFacts } from './rules/facts.ts';

interface NoPassStatistics extends GameStatistics {
  readonly bestRun: number;
  readonly guesses: Accuracy;
  readonly byPosition: readonly { readonly position: number; readonly accuracy: Accuracy }[];
}

/** In a spoken game the holders judge, and only what the service judged is counted. */
function guessAccuracy(
  games: readonly Appearance<SeatFacts>[],
  count: (byPosition: readonly number[]) => number = sum,
): Accuracy {
  const judged = games.filter((game) => !game.wasSpoken).map((game) => game.facts);
  return accuracyOf(
    sum(judged.map((facts) => count(facts.rightByPosition))),
    sum(judged.map((facts) => count(facts.guessesByPosition))),
  );
}

export function noPassStatistics(games: readonly Appearance<SeatFacts>[]): NoPassStatistics {
  const positions = Math.max(0, ...games.map((game) => game.facts.guessesByPosition.length));
  return {
    ...gameStatistics(games, (game) => guessAccuracy([game])),
    bestRun: Math.max(0, ...games.map((game) => game.facts.bestRun)),
    guesses: guessAccuracy(games),
    byPosition: Array.from({ length: positions }, (_, index) => ({
      position: index + 1,
      accuracy: guessAccuracy(games, (counts) => counts[index] ?? 0),
    })).filter(({ accuracy }) => accuracy.attempts > 0),
  };
}
