import type { PromptColor } from '../../../decks/prompt-deck.ts';
import type { Telling } from '../../../engine/rules/types.ts';
import type { NumberCard } from './cards.ts';
import type { MistakeIn, TurnedUpCard, Verdict } from './types.ts';

interface BySeat {
  readonly seat: number;
}

interface OfChallenge {
  readonly challengerSeat: number;
  readonly challengedSeat: number;
}

/** What a listener gets of each event. Null stands for what has faded or is still secret. */
export interface ToldFields {
  DeckChosen: { readonly deckName: string };
  CardsDealt: BySeat & {
    readonly isRedeal: boolean;
    readonly handSizes: readonly number[];
    readonly turnedUp: readonly TurnedUpCard[] | null;
    readonly hands: readonly (readonly NumberCard[])[] | null;
  };
  TurnStarted: BySeat;
  TurnSkipped: BySeat;
  CardDrawn: BySeat & {
    readonly card: NumberCard | null;
    readonly handSize: number;
    readonly pileSize: number;
    readonly isAutomatic: boolean;
  };
  PromptsReshuffled: { readonly color: PromptColor };
  PromptDrawn: BySeat & { readonly prompt: string; readonly language: string | null };
  PromptSwapped: BySeat;
  PromptAnswered: BySeat & { readonly answer: string | null; readonly isAutomatic: boolean };
  NumbersRecited: BySeat & {
    readonly numbers: readonly number[] | null;
    readonly isProof: boolean;
    readonly wasCorrect: boolean | null;
    readonly truePile: readonly number[] | null;
  };
  RecitedAloud: BySeat & { readonly truePile: readonly number[] | null };
  ChallengeWaived: BySeat;
  RecitationStood: BySeat;
  ChallengeCalled: OfChallenge;
  ChallengeLapsed: OfChallenge;
  ChallengeSettled: {
    readonly verdict: Verdict;
    readonly challengerSeat: number | null;
    readonly challengedSeat: number;
    readonly loserSeat: number;
    readonly pile: readonly number[] | null;
    readonly pileSize: number;
    readonly firstMistake: number | null;
    readonly mistakeIn: MistakeIn | null;
    readonly handSize: number;
    readonly hand: readonly NumberCard[] | null;
  };
  PlayerWentOut: BySeat;
  PlayerCameBackIn: BySeat;
  LastLapStarted: { readonly owedSeats: readonly number[] };
  LastLapCancelled: object;
  TieBreakerStarted: { readonly tieBreakerSeats: readonly number[] };
  PlayerEliminated: BySeat;
  HandSetAside: BySeat;
}

export type DistractionTold<Type extends keyof ToldFields = keyof ToldFields> = {
  [Each in Type]: Telling & { readonly type: Each } & ToldFields[Each];
}[Type];
