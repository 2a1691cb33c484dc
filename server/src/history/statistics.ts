import type { DistractionSeatFacts, JudgedRecitation } from '../games/distraction/rules/facts.ts';
import type { SeatFacts as NoPassSeatFacts } from '../games/no-pass/rules/facts.ts';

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

interface Accuracy {
  readonly attempts: number;
  readonly right: number;
  readonly share: number | null;
}

interface TrendPoint {
  readonly gameId: string;
  readonly playedAt: Date;
  readonly accuracy: Accuracy;
}

interface GameStatistics {
  readonly gamesPlayed: number;
  readonly wins: number;
  readonly trend: readonly TrendPoint[];
}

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

interface NoPassStatistics extends GameStatistics {
  readonly bestRun: number;
  readonly guesses: Accuracy;
  readonly byPosition: readonly { readonly position: number; readonly accuracy: Accuracy }[];
}

export interface MemoryStatistics {
  readonly distraction: DistractionStatistics;
  readonly noPass: NoPassStatistics;
}

function sum(counts: readonly number[]): number {
  return counts.reduce((total, count) => total + count, 0);
}

function accuracyOf(right: number, attempts: number): Accuracy {
  return { attempts, right, share: attempts === 0 ? null : right / attempts };
}

function gameStatistics<Facts>(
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

function recitationAccuracy(recitations: readonly JudgedRecitation[]): Accuracy {
  return accuracyOf(recitations.filter(([, wasRight]) => wasRight).length, recitations.length);
}

function distractionStatistics(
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

/** In a spoken game the holders judge, and only what the service judged is counted. */
function guessAccuracy(
  games: readonly Appearance<NoPassSeatFacts>[],
  count: (byPosition: readonly number[]) => number = sum,
): Accuracy {
  const judged = games.filter((game) => !game.wasSpoken).map((game) => game.facts);
  return accuracyOf(
    sum(judged.map((facts) => count(facts.rightByPosition))),
    sum(judged.map((facts) => count(facts.guessesByPosition))),
  );
}

function noPassStatistics(games: readonly Appearance<NoPassSeatFacts>[]): NoPassStatistics {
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

/** `games` run from oldest to newest. */
export function memoryStatistics(games: readonly Appearance[]): MemoryStatistics {
  const ofKind = <Facts>(kind: string): Appearance<Facts>[] =>
    games.filter((game): game is Appearance<Facts> => game.kind === kind);
  return {
    distraction: distractionStatistics(ofKind('DISTRACTION')),
    noPass: noPassStatistics(ofKind('NO_PASS')),
  };
}
