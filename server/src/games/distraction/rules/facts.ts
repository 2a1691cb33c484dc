import type { PromptColor } from '../../../decks/prompt-deck.ts';

/**
 * A turn on which the service had numbers to judge: every recitation in a typed game, and only a
 * proof in a spoken one. It is right when the recitation and any proof both matched the pile.
 */
export type JudgedRecitation = readonly [
  pileLength: number,
  wasRight: boolean,
  wasAfterDistraction: boolean,
  wasChallenged: boolean,
];

export interface DistractionSeatFacts {
  /** In the order played. */
  readonly recitations: readonly JudgedRecitation[];
  /** The longest pile recited rightly; 0 for none. */
  readonly longestPile: number;
  /** Judged recitations that were wrong, caught or not. */
  readonly mistakes: number;
  /** Recitations and proofs that never came. They are not among the mistakes. */
  readonly timeOuts: number;
  /** Wrong recitations that stood. */
  readonly bluffsGotAway: number;
  /** Challenges that lapsed do not count. */
  readonly challengesMade: number;
  readonly challengesWon: number;
  /** At the end, or as the tie-breaker began if there was one. 0 for a player who left. */
  readonly cardsLeft: number;
}

export interface PromptFact {
  readonly cardId: string;
  /** The side of the card that the prompt is written on. */
  readonly color: PromptColor;
  /** Whether the recitation after it was wrong. Null when the service judged none. */
  readonly wentWrong: boolean | null;
  readonly pileLength: number;
  readonly byBot: boolean;
  /** Left out for the game's first deck. */
  readonly deckId?: string;
}

export interface PileHighlight {
  readonly seat: number;
  /** Of the recitation's event. */
  readonly seq: number;
  readonly pile: readonly number[];
}

export interface BluffHighlight extends PileHighlight {
  readonly numbers: readonly number[];
  /** The fewest numbers to change, add or drop to make it right. */
  readonly wrongCount: number;
}

/** Stored with every finished game, so a field can be added but never changed. */
export interface DistractionFacts {
  readonly deckId: string;
  readonly deckVersion: number;
  /** The versions of any other decks that were mixed in, by their ids. */
  readonly otherDecks?: Readonly<Record<string, number>>;
  readonly wasSpoken: boolean;
  /** By seat. */
  readonly seats: readonly DistractionSeatFacts[];
  /** One for each time that a prompt came up. */
  readonly prompts: readonly PromptFact[];
  /** The longest pile that anyone recited rightly, the first to do so. */
  readonly longestPile: PileHighlight | null;
  /** The wrong recitation that stood with the most wrong numbers, and then the longest pile. */
  readonly boldestBluff: BluffHighlight | null;
}
