import {
  type Accuracy,
  accuracyOf,
  type Appearance,
  type GameStatistics,
  gameStatistics,
} from '../../history/statistics.ts';
import { sum } from '../../support/collections.ts';
import type { DistractionSeatFacts, JudgedRecitation } from './rules/facts.ts';

interface DistractionStatistics extends GameStatistics {
  readonly longestPile: number;
  readonly longestPileGameId: string | null;
  readonly recitations: Accuracy;
  readonly afterDistraction: Accuracy;
  readonly withoutDistraction: Accuracy;
  readonly byPileLength: readonly { readonly pileLength: number; readonly accuracy: Accuracy }[];
  readonly bluffsGotAway: number;
  readonly challengesMade: number;
  readonly challengesWon: number;
}

function recitationAccuracy(recitations: readonly JudgedRecitation[]): Accuracy {
  return accuracyOf(recitations.filter(([, wasRight]) => wasRight).length, recitations.length);
}

export function distractionStatistics(
  games: readonly Appearance<DistractionSeatFacts>[],
): DistractionStatistics {
  const facts = games.map((game) => game.facts);
  const recitations = facts.flatMap((each) => each.recitations);
  const longestPile = Math.max(0, ...facts.map((each) => each.longestPile));
  const recordGame = games.find(
    (game) => longestPile > 0 && game.facts.longestPile === longestPile,
  );
  const lengths = [...new Set(recitations.map(([length]) => length))].sort((a, b) => a - b);
  return {
    ...gameStatistics(games, (game) => recitationAccuracy(game.facts.recitations)),
    longestPile,
    longestPileGameId: recordGame?.gameId ?? null,
    recitations: recitationAccuracy(recitations),
    afterDistraction: recitationAccuracy(
      recitations.filter(([, , wasDistracted]) => wasDistracted),
    ),
    withoutDistraction: recitationAccuracy(
      recitations.filter(([, , wasDistracted]) => !wasDistracted),
    ),
    byPileLength: lengths.map((pileLength) => ({
      pileLength,
      accuracy: recitationAccuracy(recitations.filter(([length]) => length === pileLength)),
    })),
    bluffsGotAway: sum(facts.map((each) => each.bluffsGotAway)),
    challengesMade: sum(facts.map((each) => each.challengesMade)),
    challengesWon: sum(facts.map((each) => each.challengesWon)),
  };
}
