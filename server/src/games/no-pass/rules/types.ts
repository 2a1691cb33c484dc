import type { Draft } from '../../../engine/rules/draft.ts';
import type { GameState, TableSettings, Telling } from '../../../engine/rules/types.ts';
import type { DeniedWin, NoPassFacts, PhraseFacts, SeatFacts } from './facts.ts';

export type NoPassPhase = 'WRITING' | 'READING' | 'PICKING' | 'ASKING' | 'GUESSING' | 'VERDICT';
export type Spelling = 'FORGIVING' | 'EXACT';

export interface NoPassSettings extends TableSettings {
  readonly phrasesPerCard: number;
  readonly spelling: Spelling;
  readonly writeSeconds: number;
  readonly readSeconds: number;
  readonly turnSeconds: number;
  readonly guessSeconds: number;
  readonly verdictSeconds: number;
}

export interface Phrase {
  readonly personSeat: number;
  readonly adjective: string;
  readonly noun: string;
}

/** A card as it stood when pens went down. */
export interface CompletedCard {
  readonly phrases: readonly Phrase[];
  /** Secret. The positions, from 1, that came from the word list. */
  readonly filledPositions: readonly number[];
}

export interface Reading {
  readonly seat: number;
  readonly position: number;
}

export interface Turn {
  readonly guesserSeat: number;
  /** Those who have passed the guesser, and whose cards lie on the table. */
  readonly passedSeats: readonly number[];
  readonly askedSeat: number | null;
  readonly askedPosition: number | null;
}

export interface NoPassPlay {
  /** Secret. By the seat on the back of the card; empty until it is written. */
  readonly cards: readonly (readonly PhraseFacts[])[];
  /** By seat, the seat on the back of the card that it holds. */
  readonly heldCards: readonly number[];
  readonly reading: Reading | null;
  readonly turn: Turn | null;
  readonly records: readonly SeatFacts[];
  readonly replacedPhrases: readonly PhraseFacts[];
  readonly deniedWins: readonly DeniedWin[];
}

export type NoPassMove =
  | { name: 'WRITE_CARD'; phrases: readonly Phrase[] }
  | { name: 'FINISH_SPEAKING' }
  | { name: 'PICK_PLAYER'; seat: number }
  | { name: 'ASK_POSITION'; position: number }
  | { name: 'GUESS_PHRASE'; phrase: Phrase }
  | { name: 'SAY_PASS' }
  | { name: 'SAY_NO_PASS' }
  | { name: 'PLAY_WILD_CARD'; replacement: Phrase };

/** In each, `seat` is who acts, and `authorSeat` is the name on the back of the card in question. */
export type NoPassEvent =
  | { type: 'WritingStarted' }
  | {
      type: 'CardWritten';
      seat: number;
      phrases: readonly Phrase[];
      isAutomatic: boolean;
      /** Where it is missing, an automatic card came from the word list as a whole. */
      filledPositions?: readonly number[];
    }
  | {
      type: 'ReadingStarted';
      /** Cards that were being changed. An event for each would tell the table who was at it. */
      changedCards?: readonly (CompletedCard & { readonly seat: number })[];
    }
  | { type: 'PhraseRead'; seat: number; position: number; phrase: Phrase }
  | { type: 'GuessingStarted'; seat: number }
  | {
      type: 'PlayerPicked';
      seat: number;
      holderSeat: number;
      authorSeat: number;
      isAutomatic: boolean;
    }
  | {
      type: 'PositionAsked';
      seat: number;
      guesserSeat: number;
      authorSeat: number;
      position: number;
      isAutomatic: boolean;
    }
  | { type: 'QuestionDropped'; seat: number; holderSeat: number }
  | {
      type: 'PhraseGuessed';
      seat: number;
      holderSeat: number;
      authorSeat: number;
      position: number;
      /** Null when it came too late, or was spoken. */
      phrase: Phrase | null;
      rightPhrase: Phrase;
      wasCorrect: boolean;
      wasTooLate: boolean;
    }
  | { type: 'PassGiven'; seat: number; guesserSeat: number; passes: number; isAutomatic: boolean }
  | {
      type: 'WildCardPlayed';
      seat: number;
      guesserSeat: number;
      authorSeat: number;
      position: number;
      oldPhrase: Phrase;
      newPhrase: Phrase;
      deniedWin: boolean;
    }
  | {
      type: 'CardsSwapped';
      seat: number;
      holderSeat: number;
      /** The card that the guesser takes. */
      takenAuthorSeat: number;
      /** The card that the guesser hands over. */
      givenAuthorSeat: number;
    };

export type NoPassEventOf<Type extends NoPassEvent['type']> = Extract<NoPassEvent, { type: Type }>;

export interface PhraseView extends Phrase {
  readonly text: string;
}

export interface HolderView {
  readonly seat: number;
  readonly authorSeat: number;
  readonly hasWritten: boolean;
  readonly hasPassed: boolean;
  readonly hasWildCard: boolean;
  readonly bestRun: number;
}

export interface CardView {
  readonly authorSeat: number;
  readonly holderSeat: number;
  readonly phrases: readonly PhraseView[];
}

export interface ChangedCardView {
  readonly seat: number;
  readonly phrases: readonly PhraseView[];
}

export interface PhraseRecordView extends Omit<PhraseFacts, keyof Phrase> {
  readonly phrase: PhraseView;
}

export interface SummaryView {
  readonly mostStumpingPhrase: PhraseRecordView | null;
  readonly seats: readonly (SeatFacts & { readonly seat: number })[];
  readonly phrases: readonly PhraseRecordView[];
  readonly highlights: readonly {
    readonly title: string;
    readonly text: string;
    readonly seat: number;
  }[];
}

export interface NoPassView {
  readonly settings: NoPassSettings;
  readonly noPassPhase: NoPassPhase | null;
  readonly readerSeat: number | null;
  readonly readPosition: number | null;
  readonly guesserSeat: number | null;
  readonly askedSeat: number | null;
  readonly askedPosition: number | null;
  readonly pickableSeats: readonly number[];
  readonly holders: readonly HolderView[];
  readonly myCard: readonly PhraseView[] | null;
  readonly myFilledPositions: readonly number[];
  /** Null until the game has ended. */
  readonly cards: readonly CardView[] | null;
  /** Null until the game has finished. */
  readonly summary: SummaryView | null;
}

/** An event as told: each phrase has gained its text, or is null where it may not be heard. */
type Told<Event> = Telling & {
  readonly [Key in keyof Event]: Key extends 'changedCards'
    ? readonly ChangedCardView[] | null
    : Event[Key] extends readonly Phrase[]
      ? readonly PhraseView[] | null
      : Event[Key] extends Phrase | null
        ? PhraseView | null
        : Event[Key];
};

export type NoPassTold = {
  [Type in NoPassEvent['type']]: Told<NoPassEventOf<Type>>;
}[NoPassEvent['type']];

/** One time that a seat met a phrase. */
export interface Encounter {
  readonly how: 'WROTE' | 'HELD' | 'HEARD';
  /** How many phrases have been said at the table since. */
  readonly age: number;
}

export interface KnownPhrase {
  readonly phrase: Phrase;
  readonly encounters: readonly Encounter[];
  /** What stood here before a wild card. */
  readonly formerPhrase: Phrase | null;
}

export interface NoPassPerception {
  readonly seat: number;
  readonly view: NoPassView;
  /** By the seat on the back of the card, then by position. Null for a phrase never met. */
  readonly known: readonly (readonly (KnownPhrase | null)[])[];
}

export interface NoPass {
  settings: NoPassSettings;
  play: NoPassPlay;
  phase: NoPassPhase;
  move: NoPassMove;
  event: NoPassEvent;
  view: NoPassView;
  told: NoPassTold;
  props: null;
  perception: NoPassPerception;
  facts: NoPassFacts;
  /** A card as far as it is typed. Any phrase may be blank or faulty. */
  entry: readonly Phrase[];
}

export type NoPassState = GameState<NoPass>;
export type NoPassDraft = Draft<NoPass>;
