import type { PromptColor, PromptDeck } from '../../../decks/prompt-deck.ts';
import type { GameState, TableSettings } from '../../../engine/rules/types.ts';
import type { Card, NumberCard } from './cards.ts';
import type { DistractionFacts } from './facts.ts';
import type { DistractionTold } from './told.ts';

export type * from './facts.ts';

export type DistractionPhase =
  'DRAWING' | 'DISTRACTED' | 'RECITING' | 'CHALLENGE_WINDOW' | 'PROVING';
export type DistractionStage = 'MAIN' | 'LAST_LAP' | 'TIE_BREAKER';

export interface DistractionSettings extends TableSettings {
  /** Null for the built-in deck. */
  readonly deckId: string | null;
  /** In place of `deckId`, for a game that mixes decks. */
  readonly deckIds?: readonly string[] | null;
  /** For a short game. Null for the usual deal. */
  readonly handSize?: number | null;
  /** The colour that the game starts with. */
  readonly color: PromptColor;
  readonly orangeCards: number;
  readonly turnSeconds: number;
  readonly challengeSeconds: number;
}

export interface PinnedDeck {
  readonly deckId: string;
  readonly version: number;
  readonly name: string;
}

/** When a prompt was last met, by the key that `promptKey` gives. */
export type MetPrompts = ReadonlyMap<string, number>;

/** The game's first deck, with any that are mixed into it. */
export interface DistractionProps extends PromptDeck {
  readonly others?: readonly PromptDeck[];
  readonly met?: MetPrompts;
}

export interface ShownPrompt {
  /** Of the event that drew it. */
  readonly seq: number;
  readonly seat: number;
  readonly deckId: string;
  readonly cardId: string;
  readonly color: PromptColor;
  readonly language: string | null;
}

export interface Recitation {
  readonly seq: number;
  /** Null when it was said aloud in the room. */
  readonly numbers: readonly number[] | null;
}

export interface DistractionPlay {
  readonly deck: PinnedDeck;
  /** Missing from the ended games of 0.1.0, as is `shown`. */
  readonly otherDecks?: readonly PinnedDeck[];
  readonly shown?: readonly ShownPrompt[];
  readonly color: PromptColor;
  /** Positions, in the decks laid end to end, of the cards drawn since the last shuffle. */
  readonly discards: readonly number[];
  readonly prompt: string | null;
  /** By seat. The top card is the last. */
  readonly hands: readonly (readonly Card[])[];
  /** The bottom card is the first. */
  readonly pile: readonly Card[];
  /** Cards that are in no hand and not on the pile. */
  readonly aside: readonly Card[];
  readonly stage: DistractionStage;
  readonly turnSeat: number;
  /** The event that began this turn. */
  readonly turnSeq: number;
  /** The latest one, kept until the next card is drawn. */
  readonly recitation: Recitation | null;
  readonly waivedSeats: readonly number[];
  readonly challengerSeat: number | null;
  /** In the challenge just settled, until the next turn is under way. */
  readonly cardsTurnedOver: number;
  /** Out of cards, and waiting for the last lap to end. */
  readonly outSeats: readonly number[];
  /** Still to start their turn of the last lap. */
  readonly owedSeats: readonly number[];
  /** Still in the tie-breaker. */
  readonly tieBreakerSeats: readonly number[];
  /** The first to go is the first. */
  readonly eliminatedSeats: readonly number[];
  /** Hand sizes by seat, as the tie-breaker found them. */
  readonly cardsBeforeTieBreaker: readonly number[] | null;
}

export type DistractionMove =
  | { name: 'DRAW_CARD' }
  | { name: 'ANSWER_DISTRACTION'; answer?: string | null }
  | { name: 'SWAP_PROMPT' }
  | { name: 'RECITE'; numbers: readonly number[] }
  | { name: 'FINISH_SPEAKING' }
  | { name: 'CHALLENGE' }
  | { name: 'WAIVE_CHALLENGE' };

export interface TurnedUpCard {
  readonly round: number;
  readonly seat: number;
  readonly number: number;
}

export type MistakeIn = 'RECITATION' | 'PROOF' | 'BOTH';
export type Verdict = 'CHALLENGE' | 'TIME_OUT' | 'SOLO_CHECK';

/** As stored, secrets and all. */
export type DistractionEvent =
  | ({ type: 'DeckChosen'; others?: readonly PinnedDeck[] } & PinnedDeck)
  | {
      type: 'CardsDealt';
      hands: readonly (readonly Card[])[];
      aside: readonly Card[];
      turnedUp: readonly TurnedUpCard[];
      /** Who starts. */
      seat: number;
      /** In a tie-breaker, where the deal takes the place of a pile that players had learnt. */
      isRedeal?: true;
    }
  | { type: 'TurnStarted'; seat: number }
  | { type: 'TurnSkipped'; seat: number }
  | {
      type: 'CardDrawn';
      seat: number;
      card: Card;
      handSize: number;
      pileSize: number;
      isAutomatic?: true;
    }
  | { type: 'PromptsReshuffled'; color: PromptColor }
  | {
      type: 'PromptDrawn';
      seat: number;
      position: number;
      cardId: string;
      /** The side of the card that the prompt is written on. */
      color: PromptColor;
      prompt: string;
      /** Left out for the game's first deck. */
      deckId?: string;
      language?: string;
    }
  | { type: 'PromptSwapped'; seat: number }
  | { type: 'PromptAnswered'; seat: number; answer: string | null; isAutomatic?: true }
  | {
      type: 'NumbersRecited';
      seat: number;
      numbers: readonly number[];
      /** The pile, where the numbers do not match it. */
      truth?: readonly number[];
      isProof?: true;
    }
  | { type: 'RecitedAloud'; seat: number; pile: readonly number[] }
  | { type: 'ChallengeWaived'; seat: number }
  | { type: 'RecitationStood'; seat: number }
  | { type: 'ChallengeCalled'; challengerSeat: number; challengedSeat: number }
  | { type: 'ChallengeLapsed'; challengerSeat: number; challengedSeat: number }
  | {
      type: 'ChallengeSettled';
      verdict: Verdict;
      challengerSeat: number | null;
      challengedSeat: number;
      loserSeat: number;
      pile: readonly number[];
      firstMistake: number | null;
      /** Set where there was a mistake, and both a recitation and a proof were entered. */
      mistakeIn?: MistakeIn;
      /** The loser's, with the pile shuffled in. Null in the tie-breaker, where it is set aside. */
      hand: readonly Card[] | null;
    }
  | { type: 'PlayerWentOut'; seat: number }
  | { type: 'PlayerCameBackIn'; seat: number }
  | { type: 'LastLapStarted'; owedSeats: readonly number[] }
  | { type: 'LastLapCancelled' }
  | { type: 'TieBreakerStarted'; tieBreakerSeats: readonly number[] }
  | { type: 'PlayerEliminated'; seat: number }
  | { type: 'HandSetAside'; seat: number };

export interface DistractionView {
  readonly settings: DistractionSettings;
  /** Null in the lobby. */
  readonly pinnedDeck: PinnedDeck | null;
  /** Set with `prompt`. */
  readonly shownPrompt: ShownPrompt | null;
  readonly distractionPhase: DistractionPhase | null;
  readonly stage: DistractionStage | null;
  readonly turnSeat: number | null;
  readonly handSizes: readonly number[];
  readonly pileSize: number;
  readonly topCard: NumberCard | null;
  readonly color: PromptColor;
  readonly prompt: string | null;
  readonly challengerSeat: number | null;
  readonly waivedSeats: readonly number[];
  readonly outSeats: readonly number[];
  readonly owedSeats: readonly number[];
  readonly tieBreakerSeats: readonly number[];
  readonly eliminatedSeats: readonly number[];
}

export interface DistractionPerception {
  readonly seat: number;
  readonly phase: DistractionPhase;
  readonly stage: DistractionStage;
  readonly turnSeat: number;
  readonly handSizes: readonly number[];
  /** The cards that the table saw go onto this pile, in order. */
  readonly seen: readonly NumberCard[];
  /** This turn's recitation, once it has been made. */
  readonly heard: readonly number[] | null;
}

export interface Distraction {
  settings: DistractionSettings;
  play: DistractionPlay;
  phase: DistractionPhase;
  move: DistractionMove;
  event: DistractionEvent;
  view: DistractionView;
  told: DistractionTold;
  props: DistractionProps;
  perception: DistractionPerception;
  facts: DistractionFacts;
}

export type DistractionState = GameState<Distraction>;
