import type { Phrase } from './types.ts';

/** What is stored of a finished game, for statistics. It names seats, never players. */
export interface NoPassFacts {
  /** In a spoken game the holders judged the guesses, and not the service. */
  readonly spoken: boolean;
  readonly phrasesPerCard: number;
  /** By seat. */
  readonly seats: readonly SeatFacts[];
  /** Every phrase that was ever in play, those that a wild card replaced included. */
  readonly phrases: readonly PhraseFacts[];
  readonly highlights: NoPassHighlights;
}

export interface SeatFacts {
  /** Index 0 is position 1. A guess that came too late counts, as a wrong one. */
  readonly guessesByPosition: readonly number[];
  /** A right guess counts even when a wild card denied it the pass. */
  readonly rightByPosition: readonly number[];
  /** The most passes in one turn. */
  readonly bestRun: number;
  readonly usedWildCard: boolean;
}

export interface PhraseFacts extends Phrase {
  /** Who thought it up: the card's author, or the player of the wild card that brought it in. */
  readonly authorSeat: number;
  /** The name on the back of the card. */
  readonly cardSeat: number;
  /** Counts from 1. */
  readonly position: number;
  /** WORD_LIST when the service wrote it for an author who ran out of time. */
  readonly origin: 'WRITTEN' | 'WORD_LIST' | 'WILD_CARD';
  readonly timesAsked: number;
  readonly timesMissed: number;
}

/** A wild card played on the answer that would have won. */
export interface DeniedWin {
  readonly seat: number;
  readonly guesserSeat: number;
}

/** Each is null, or empty, when the game had nothing of the kind. */
export interface NoPassHighlights {
  /** Missed most often; of equals, the one that was asked for least. */
  readonly mostStumpingPhrase: PhraseFacts | null;
  /** The most right guesses; of equals, in the fewest tries. */
  readonly sharpestMemory: {
    readonly seat: number;
    readonly rightGuesses: number;
    readonly guesses: number;
  } | null;
  /** The longest run of passes by someone who did not win. */
  readonly closestCall: { readonly seat: number; readonly passes: number } | null;
  readonly deniedWins: readonly DeniedWin[];
}
