// Written by `npm run schema` from schema.graphql. Do not edit.
import { newKey } from './keys.ts';
import type { MoveOptions } from './options.ts';

export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  /** An instant as in RFC 3339, with an offset, such as 2027-03-31T19:30:00Z. */
  DateTime: { input: string; output: string; }
};

/** Why a game was abandoned. */
export type AbandonReason =
  /** An admin ended it. */
  | 'ADMIN'
  /** The host or an organiser chose to. */
  | 'HOST'
  /** No person moved for 24 hours. */
  | 'IDLE'
  /** No person was left to play or host. */
  | 'NOBODY_LEFT';

/** A wrong recitation that stood. */
export type Bluff = {
  /** What they said. */
  numbers: Array<Scalars['Int']['output']>;
  /** What the pile was, bottom card first. */
  pile: Array<Scalars['Int']['output']>;
  /** Who got away with it. */
  seat: Scalars['Int']['output'];
  /** The `seq` of the `NumbersRecited` event. */
  seq: Scalars['Int']['output'];
  /** The fewest numbers to change, add or drop to make it right. */
  wrongCount: Scalars['Int']['output'];
};

/** How well a bot remembers. */
export type BotStrength =
  /** Forgets soon. */
  | 'EASY'
  /** Forgets little, though it is not perfect. */
  | 'HARD'
  /** Remembers about as well as a casual player. */
  | 'MEDIUM';

/** A player drew their top card onto the pile. */
export type CardDrawn = {
  __typename: 'CardDrawn';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Said aloud: null once it is beyond earshot. */
  card: Maybe<NumberCard>;
  /** How many cards they have left. */
  handSize: Scalars['Int']['output'];
  /** Whether their time ran out, and the draw was made for them. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** How many cards the pile has with this one. */
  pileSize: Scalars['Int']['output'];
  /** Who drew. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** What everyone can see of a player. */
export type CardHolder = {
  /** Whose name is on the back of the card that they hold. */
  authorSeat: Scalars['Int']['output'];
  /** The most passes that they have got in one turn, which decides their place. */
  bestRun: Scalars['Int']['output'];
  /** Whether they have passed the guesser in this turn, and put their card down. */
  hasPassed: Scalars['Boolean']['output'];
  /** False once they have played it. */
  hasWildCard: Scalars['Boolean']['output'];
  /** Whether their own card has been written. */
  hasWritten: Scalars['Boolean']['output'];
  /** The player. */
  seat: Scalars['Int']['output'];
};

/** A card was written, or written again. */
export type CardWritten = {
  __typename: 'CardWritten';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True when pens went down before it was sent. The whole phrases of its draft were kept, and the rest came from a word list. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Secret until the game ends. */
  phrases: Maybe<Array<Phrase>>;
  /** Whose card. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The number cards were shuffled and dealt, at the start or in a tie-breaker. The pile is empty. */
export type CardsDealt = {
  __typename: 'CardsDealt';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** By seat. */
  handSizes: Array<Scalars['Int']['output']>;
  /** By seat, top card first. Null until the game ends. */
  hands: Maybe<Array<Array<NumberCard>>>;
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** True in a tie-breaker, where the old pile is gone. False in games from 0.1.0. */
  isRedeal: Scalars['Boolean']['output'];
  /** Who starts. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** The cards that settled who starts. Said aloud: null once it is beyond earshot. */
  turnedUp: Maybe<Array<TurnedUpCard>>;
};

/** No pass: the guesser and the holder swapped cards, and the turn is over. */
export type CardsSwapped = {
  __typename: 'CardsSwapped';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whose name is on the card that the guesser hands over. */
  givenAuthorSeat: Scalars['Int']['output'];
  /** The holder, who guesses next. */
  holderSeat: Scalars['Int']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The guesser. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** Whose name is on the card that the guesser takes. */
  takenAuthorSeat: Scalars['Int']['output'];
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player was the first to challenge, and a proof is due. */
export type ChallengeCalled = {
  __typename: 'ChallengeCalled';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Who must recite again. */
  challengedSeat: Scalars['Int']['output'];
  /** Who called. It is always set, and is nullable only to match `ChallengeSettled`. */
  challengerSeat: Maybe<Scalars['Int']['output']>;
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** One of the two in a challenge left, so nobody loses it and the pile stays. */
export type ChallengeLapsed = {
  __typename: 'ChallengeLapsed';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Who had recited. */
  challengedSeat: Scalars['Int']['output'];
  /** Who had called. It is always set, and is nullable only to match `ChallengeSettled`. */
  challengerSeat: Maybe<Scalars['Int']['output']>;
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The pile was turned over. The loser takes it, or in a tie-breaker is eliminated. */
export type ChallengeSettled = {
  __typename: 'ChallengeSettled';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whose turn it was. */
  challengedSeat: Scalars['Int']['output'];
  /** Who called. Null after a time-out, and in a game for one. */
  challengerSeat: Maybe<Scalars['Int']['output']>;
  /** The earliest position, from 1, at which the recitation or the proof went wrong. A missing or extra number counts. Null when all that was given matched. */
  firstMistake: Maybe<Scalars['Int']['output']>;
  /** The loser's new hand, top card first. Null until the game ends. */
  hand: Maybe<Array<NumberCard>>;
  /** How many cards the loser has now. 0 in a tie-breaker. */
  handSize: Scalars['Int']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who lost. */
  loserSeat: Scalars['Int']['output'];
  /** Where `firstMistake` was made. Null with no mistake, unless both recitations were entered, and in games from 0.1.0. */
  mistakeIn: Maybe<MistakeIn>;
  /** Bottom card first. Said aloud: null once it is beyond earshot. */
  pile: Maybe<Array<Scalars['Int']['output']>>;
  /** How many cards were turned over. */
  pileSize: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** Why it was turned over. */
  verdict: ChallengeVerdict;
};

/** Why the pile was turned over. */
export type ChallengeVerdict =
  /** A player challenged, and the proof was given. */
  | 'CHALLENGE'
  /** In a game for one, the recitation was wrong. */
  | 'SOLO_CHECK'
  /** The recitation or the proof did not come in time. */
  | 'TIME_OUT';

/** A player chose not to challenge this recitation. */
export type ChallengeWaived = {
  __typename: 'ChallengeWaived';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who let it go. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A card that its author was changing when pens went down. */
export type ChangedCard = {
  /** The whole card, with the changes. */
  phrases: Array<Phrase>;
  /** Whose card. */
  seat: Scalars['Int']['output'];
};

/** The game took the deck as it is now. Later edits do not reach it. */
export type DeckChosen = {
  __typename: 'DeckChosen';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The deck's name at that time. */
  deckName: Scalars['String']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A game of Distraction: be the first out of cards, by reciting a pile that grows each turn. */
export type DistractionGame = {
  __typename: 'DistractionGame';
  /** Who challenged, while the phase is PROVING. */
  challengerSeat: Maybe<Scalars['Int']['output']>;
  /** Whoever has it can join or watch. Null once the game has ended, and for an API key without PLAY_WRITE. */
  code: Maybe<Scalars['String']['output']>;
  /** The colour of prompt in use. It changes when the deck runs out. */
  color: PromptColor;
  /** When the lobby was opened. */
  createdAt: Scalars['DateTime']['output'];
  /** When the current wait runs out. Null with no timer, and during a pause. */
  deadline: Maybe<Scalars['DateTime']['output']>;
  /** The deck that the distractions come from. It may be one that the caller cannot open. */
  deckId: Scalars['ID']['output'];
  /** Every deck that is mixed into the game, `deckId` first. */
  deckIds: Array<Scalars['ID']['output']>;
  /** The deck's name when play started. Until then it is its name now, or null if it is gone. */
  deckName: Maybe<Scalars['String']['output']>;
  /** The version of the deck that the game keeps to. Null until play starts. */
  deckVersion: Maybe<Scalars['Int']['output']>;
  /** What the turn waits for. Null in the lobby and after the end. */
  distractionPhase: Maybe<DistractionPhase>;
  /** Who was eliminated in the tie-breaker, the first to go first. */
  eliminatedSeats: Array<Scalars['Int']['output']>;
  /** When the game finished or was abandoned. */
  endedAt: Maybe<Scalars['DateTime']['output']>;
  /** What to tell a caller who comes to the game. */
  entry: GameEntry;
  /** By seat. 0 before the deal, for a player who left, and for those not in the tie-breaker. */
  handSizes: Array<Scalars['Int']['output']>;
  /** Who has the controls. They need not have a seat. */
  host: Player;
  /** The `gameId` of its moves. */
  id: Scalars['ID']['output'];
  /** Whether swearing is refused at this table, in English. */
  isFamily: Scalars['Boolean']['output'];
  /** As `Seat.isConnected`, for a host who may have no seat. */
  isHostConnected: Scalars['Boolean']['output'];
  /** Whether it is paused until its host is connected. */
  isPausedForHost: Scalars['Boolean']['output'];
  /** Whether time has been called, so that this turn is the last. */
  isTimeCalled: Scalars['Boolean']['output'];
  /** Which game is played. */
  kind: GameKind;
  /** The league that the result counts for, if any. */
  leagueId: Maybe<Scalars['ID']['output']>;
  /** What the caller may do now, so that a client needs no rules of its own. */
  legalMoves: Array<MoveName>;
  /** The caller's seat. Null for a spectator. */
  mySeat: Maybe<Scalars['Int']['output']>;
  /** In the last lap, who is out of cards. */
  outSeats: Array<Scalars['Int']['output']>;
  /** In the last lap, who has yet to start their turn. */
  owedSeats: Array<Scalars['Int']['output']>;
  /** Whether it was opened with `pauseWithoutHost`. */
  pausesWithoutHost: Scalars['Boolean']['output'];
  /** How many cards are on the pile. */
  pileSize: Scalars['Int']['output'];
  /** The question or task, while the phase is DISTRACTED. It is a user's text, so escape it. */
  prompt: Maybe<Scalars['String']['output']>;
  /** The language of the prompt's deck, if it states one. */
  promptLanguage: Maybe<Scalars['String']['output']>;
  /** For `flagPrompt`. Null with no prompt, and for one from a built-in deck, which has no editors. */
  promptSeq: Maybe<Scalars['Int']['output']>;
  /** Null unless the game has finished. */
  result: Maybe<GameResult>;
  /** Requests that wait for `answerSeatRequest`. */
  seatRequests: Array<SeatRequest>;
  /** By index. Those who left a running game stay listed. */
  seats: Array<Seat>;
  /** The newest event's number. */
  seq: Scalars['Int']['output'];
  /** What the host chose. */
  settings: DistractionSettings;
  /** How near the end is. Null in the lobby and after the end. */
  stage: Maybe<DistractionStage>;
  /** When play began. */
  startedAt: Maybe<Scalars['DateTime']['output']>;
  /** Where the game is in its life. */
  status: GameStatus;
  /** Rises when the game starts a new wait, but not for a pause, or for one player's waiver or written card. */
  step: Scalars['Int']['output'];
  /** Each seat's record and the highlights. Null unless the game has finished. */
  summary: Maybe<DistractionSummary>;
  /** In the tie-breaker, who is still in it. */
  tieBreakerSeats: Array<Scalars['Int']['output']>;
  /** The one card of the pile that is not covered. Null when there is no pile. */
  topCard: Maybe<NumberCard>;
  /** Whose turn it is. Null in the lobby and after the end. */
  turnSeat: Maybe<Scalars['Int']['output']>;
  /** How many turns have ended. */
  turnsPlayed: Scalars['Int']['output'];
  /** The whole length of the current wait's timer, for drawing a countdown. */
  waitMs: Maybe<Scalars['Int']['output']>;
  /** The seats whose move the game waits for. */
  waitingFor: Array<Scalars['Int']['output']>;
  /** Who has chosen not to challenge this turn's recitation. */
  waivedSeats: Array<Scalars['Int']['output']>;
};

/** How to set up a game of Distraction. */
export type DistractionGameInput = {
  /** 0 to 10,000. How long bots take to move; a human pace if left out. */
  botDelayMs?: InputMaybe<Scalars['Int']['input']>;
  /** 1 to 60. The challenge window, to which half a second is added for each number recited. */
  challengeSeconds?: Scalars['Int']['input'];
  /** The colour of prompt to start with. */
  color?: PromptColor;
  /** The deck of distractions; the built-in one if left out. It must not be empty. */
  deckId?: InputMaybe<Scalars['ID']['input']>;
  /** In place of `deckId`: 1 to 5 decks, whose cards are mixed. */
  deckIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** 0 to 60. How long a client that polls or reconnects still gets what was said aloud. */
  earshotSeconds?: Scalars['Int']['input'];
  /** Refuses swearing in names and in all that is typed at the table. It knows only English. */
  family?: InputMaybe<Scalars['Boolean']['input']>;
  /** 3 to 13. For a short game: the most cards that each player is dealt. */
  handSize?: InputMaybe<Scalars['Int']['input']>;
  /** Makes a retry safe, as on a move. */
  key?: InputMaybe<Scalars['ID']['input']>;
  /** A league of the caller, for which the result counts. */
  leagueId?: InputMaybe<Scalars['ID']['input']>;
  /** 0 to 54. How many number cards bring a distraction. */
  orangeCards?: Scalars['Int']['input'];
  /** For a host that relays the game, such as a chat bot. The game pauses while the host has no `gameUpdated` open, and then resumes with the timer in full. An API key that hosts with no seat, and resumes with `after`, gets what was said aloud in the last minute of play before that pause, whatever `earshotSeconds` is. If its outage went unnoticed, the game pauses and resumes then. */
  pauseWithoutHost?: InputMaybe<Scalars['Boolean']['input']>;
  /** An ended game of any kind, whose rematch this is to be, with these settings. Its host, players and league stay, whatever `takeSeat` says. It is CONFLICT once a rematch with other settings is open. */
  rematchOf?: InputMaybe<Scalars['ID']['input']>;
  /** For people in one room, who say things with their voices. It allows no bots. */
  spoken?: Scalars['Boolean']['input'];
  /** False for a host who only runs the game, such as a TV or a chat bot. */
  takeSeat?: Scalars['Boolean']['input'];
  /** 0 (off) to 600. The time for each step of a turn. */
  turnSeconds?: Scalars['Int']['input'];
};

/** What a turn of Distraction waits for. */
export type DistractionPhase =
  /** The others may challenge the recitation. */
  | 'CHALLENGE_WINDOW'
  /** The player drew an orange card, and is to deal with the prompt. */
  | 'DISTRACTED'
  /** The player is to draw a card. */
  | 'DRAWING'
  /** The player was challenged, and is to recite again. */
  | 'PROVING'
  /** The player is to recite the pile. */
  | 'RECITING';

/** How one seat did. Only what the service judged counts, which in a spoken game is the proofs. */
export type DistractionRecord = {
  /** Wrong recitations that stood. */
  bluffsGotAway: Scalars['Int']['output'];
  /** At the end, or as the tie-breaker began if there was one. 0 for a player who left. */
  cardsLeft: Scalars['Int']['output'];
  /** Their challenges, apart from any that lapsed. */
  challengesMade: Scalars['Int']['output'];
  /** Those that they won. */
  challengesWon: Scalars['Int']['output'];
  /** The longest pile that they recited rightly. 0 for none. */
  longestPile: Scalars['Int']['output'];
  /** Those turns on which the recitation or its proof was wrong, caught or not. */
  mistakes: Scalars['Int']['output'];
  /** Turns on which they entered numbers. */
  recitations: Scalars['Int']['output'];
  /** Whose record it is. */
  seat: Scalars['Int']['output'];
  /** Recitations and proofs that did not come in time. */
  timeOuts: Scalars['Int']['output'];
};

/** What the host chose for a game of Distraction. */
export type DistractionSettings = {
  /** How long bots take to move. Null for a human pace. */
  botDelayMs: Maybe<Scalars['Int']['output']>;
  /** The challenge window, before the half second added for each number recited. */
  challengeSeconds: Scalars['Int']['output'];
  /** The colour of prompt that the game starts with. */
  color: PromptColor;
  /** How long a client that polls or reconnects still gets what was said aloud. */
  earshotSeconds: Scalars['Int']['output'];
  /** The most cards dealt to each. Null for the usual deal. */
  handSize: Maybe<Scalars['Int']['output']>;
  /** How many of the 54 number cards are orange. */
  orangeCards: Scalars['Int']['output'];
  /** Whether recitations are said aloud in one room. */
  spoken: Scalars['Boolean']['output'];
  /** The time for each step of a turn. 0 for no timer. */
  turnSeconds: Scalars['Int']['output'];
};

/** How near a game of Distraction is to its end. */
export type DistractionStage =
  /** Someone is out, and each of the others gets one more turn. */
  | 'LAST_LAP'
  /** Nobody is out of cards. */
  | 'MAIN'
  /** Several went out, and they play on until one is left. */
  | 'TIE_BREAKER';

/** What a finished game of Distraction came to. */
export type DistractionSummary = {
  /** The one with the most wrong numbers, and of those the longest pile. Null for none. */
  boldestBluff: Maybe<Bluff>;
  /** The game's best moments, in words. */
  highlights: Array<Highlight>;
  /** The longest recited rightly, by the first to do so. Null for none. */
  longestPile: Maybe<RecitedPile>;
  /** By seat. */
  seats: Array<DistractionRecord>;
};

/** The `extensions.code` of a refusal. */
export type ErrorCode =
  /** The request or one input is at fault. `extensions.field` names the input. */
  | 'BAD_USER_INPUT'
  /** Someone else challenged first, or the window has closed. */
  | 'CHALLENGE_TOO_LATE'
  /** The request clashes with an earlier one, as when a key is used for another move. */
  | 'CONFLICT'
  /** The caller can see the thing, but may not do this to it. */
  | 'FORBIDDEN'
  /** Every seat is taken. */
  | 'GAME_FULL'
  /** The request is past a limit, which the message names. */
  | 'LIMIT_EXCEEDED'
  /** Someone else has that name. */
  | 'NAME_TAKEN'
  /** There is no such thing, or the caller may not see it. */
  | 'NOT_FOUND'
  /** It is another player's move. */
  | 'NOT_YOUR_TURN'
  /** Too many requests. Wait for `extensions.retryAfterMs`. */
  | 'RATE_LIMITED'
  /** The mutations in `extensions.completed` stand, but their reply is past a limit. Do not send them again. */
  | 'REPLY_TOO_LARGE'
  /** The game has moved on from the `step` that was given. */
  | 'STALE_MOVE'
  /** The token is missing, wrong or has ended, or the password is wrong. */
  | 'UNAUTHENTICATED'
  /** The outcome is unknown. Try again with the same key. */
  | 'UNAVAILABLE'
  /** That cannot be done at this point of the game. */
  | 'WRONG_PHASE';

export type Game = DistractionGame | NoPassGame;

/** The game ended with no result. No event follows. */
export type GameAbandoned = {
  __typename: 'GameAbandoned';
  /** Why. */
  abandonReason: AbandonReason;
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The host opened the lobby. It is always the first event. */
export type GameCreated = {
  __typename: 'GameCreated';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** Whether the caller has a seat or could take one, and if not, why. */
export type GameEntry =
  /** The game has ended. */
  | 'ENDED'
  /** Every seat of the lobby is taken. They can watch, and wait for the next game. */
  | 'FULL'
  /** `joinGame` would give them a seat. */
  | 'OPEN'
  /** They were removed from this game. */
  | 'REMOVED'
  /** They have a seat, and have not left it. */
  | 'SEATED'
  /** The game is under way. They can watch, and wait for the next. */
  | 'STARTED';

export type GameEvent = CardDrawn | CardWritten | CardsDealt | CardsSwapped | ChallengeCalled | ChallengeLapsed | ChallengeSettled | ChallengeWaived | DeckChosen | GameAbandoned | GameCreated | GameFinished | GamePaused | GameResumed | GameStarted | GuessingStarted | HandSetAside | HostChanged | LastLapCancelled | LastLapStarted | NumbersRecited | PassGiven | PhraseGuessed | PhraseRead | PlayerCameBackIn | PlayerEliminated | PlayerJoined | PlayerLeft | PlayerPicked | PlayerRenamed | PlayerReturned | PlayerWentAway | PlayerWentOut | PositionAsked | PromptAnswered | PromptDrawn | PromptSwapped | PromptsReshuffled | QuestionDropped | ReadingStarted | RecitationStood | RecitedAloud | SeatRequestAnswered | SeatRequested | TieBreakerStarted | TimeCalled | TimerRestarted | TurnSkipped | TurnStarted | WildCardPlayed | WritingStarted;

/** The game ended with a winner. No event follows. */
export type GameFinished = {
  __typename: 'GameFinished';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The places. */
  result: GameResult;
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** Which game is played. */
export type GameKind =
  /** Recite a growing pile of numbers while silly prompts derail you. */
  | 'DISTRACTION'
  /** Recall the phrases on everyone's cards. */
  | 'NO_PASS'
  /** A game that a league records by a title of its own. It is not refereed here, so no `Game` has this kind. */
  | 'OTHER';

/** The timers stopped. */
export type GamePaused = {
  __typename: 'GamePaused';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True when every person was away. Any of them may then resume. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True when `pauseWithoutHost` paused it. It resumes once the host is connected. */
  isForHost: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** How a game finished. */
export type GameResult = {
  /** Every seat, best first. */
  placings: Array<Placing>;
  /** Whether a player was removed from the running game. */
  wasPlayerRemoved: Scalars['Boolean']['output'];
  /** Whether time had been called. */
  wasTimeCalled: Scalars['Boolean']['output'];
  /** Whether the leaders were level when time was called, so that a lot picked the winner. */
  wasWonByLot: Scalars['Boolean']['output'];
  /** The one seat with place 1. */
  winner: Seat;
};

/** The timers run again, with what they had left, or in full after a pause for the host. */
export type GameResumed = {
  __typename: 'GameResumed';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The lobby closed and the game began. */
export type GameStarted = {
  __typename: 'GameStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** Where a game is in its life. */
export type GameStatus =
  /** Ended with no result. */
  | 'ABANDONED'
  /** Ended with a result. */
  | 'FINISHED'
  /** Players can still join. */
  | 'LOBBY'
  /** Under way, with its timers stopped. */
  | 'PAUSED'
  /** Under way. */
  | 'PLAYING';

/** Events that are stored for good, and the game after them. */
export type GameUpdate = {
  /** Oldest first. */
  events: Array<GameEvent>;
  /** The game after these events. */
  game: Game;
  /** When this was sent, so that a client with a wrong clock can still show `deadline`. */
  serverTime: Scalars['DateTime']['output'];
};

/** A new turn began. Every card is held up again. */
export type GuessingStarted = {
  __typename: 'GuessingStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The guesser. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The cards of a player who left were taken out of play. */
export type HandSetAside = {
  __typename: 'HandSetAside';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Whose they were. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A moment of a finished game, ready to show. */
export type Highlight = {
  /** Whose moment it was. */
  seat: Scalars['Int']['output'];
  /** A plain sentence. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** A few words, such as "Boldest bluff". */
  title: Scalars['String']['output'];
};

/** Someone else became the host. */
export type HostChanged = {
  __typename: 'HostChanged';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The new host's name. */
  name: Scalars['String']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** Whether they took over from a host who was gone. */
  wasTakenOver: Scalars['Boolean']['output'];
};

/** Nobody is out any more, so play goes on as before the last lap. */
export type LastLapCancelled = {
  __typename: 'LastLapCancelled';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** Someone is out, so each of the others gets one more turn. */
export type LastLapStarted = {
  __typename: 'LastLapStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who gets one. */
  owedSeats: Array<Scalars['Int']['output']>;
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A code with which a chat bot's user links their account. */
export type LinkCode = {
  /** Show it to that user alone. They enter it at `/account/?tab=chat`, or open `/account/?tab=chat#CODE`. */
  code: Scalars['String']['output'];
  /** 10 minutes after it was made. */
  expiresAt: Scalars['DateTime']['output'];
};

/** A new token, and whom it speaks for. */
export type Login = {
  /** Who is signed in. */
  player: Player;
  /** Send it as `Authorization: Bearer TOKEN`. It ends after 90 days with no use. */
  token: Scalars['String']['output'];
};

/** Which of the two recitations in a challenge held the first mistake. */
export type MistakeIn =
  /** Both went wrong at that position. */
  | 'BOTH'
  /** The one after the challenge. */
  | 'PROOF'
  /** The one that was challenged. */
  | 'RECITATION';

/** What every move says, whatever else it takes. */
export type MoveInput = {
  /** For a move that a client sends by itself because time is running out: the `Game.deadline` that it saw. If a pause or an outage has moved that, the move is STALE_MOVE. */
  deadline?: InputMaybe<Scalars['DateTime']['input']>;
  /** The game to move in. */
  gameId: Scalars['ID']['input'];
  /** Makes a retry safe: up to 200 characters, new for each move. Sent again, it makes no second move, and returns the first one's events with the game as it now stands. With another move it is CONFLICT. */
  key?: InputMaybe<Scalars['ID']['input']>;
  /** The `Game.step` that the mover saw. If the game has moved on, the move is STALE_MOVE, or a challenge CHALLENGE_TOO_LATE. */
  step?: InputMaybe<Scalars['Int']['input']>;
};

/** One value for each mutation that takes a MoveInput. */
export type MoveName =
  /** The mutation `abandonGame`. */
  | 'ABANDON_GAME'
  /** The mutation `addBot`. */
  | 'ADD_BOT'
  /** The mutation `advance`. */
  | 'ADVANCE'
  /** The mutation `answerDistraction`. */
  | 'ANSWER_DISTRACTION'
  /** The mutation `answerSeatRequest`. */
  | 'ANSWER_SEAT_REQUEST'
  /** The mutation `askPosition`. */
  | 'ASK_POSITION'
  /** The mutation `callTime`. */
  | 'CALL_TIME'
  /** The mutation `challenge`. */
  | 'CHALLENGE'
  /** The mutation `drawCard`. */
  | 'DRAW_CARD'
  /** The mutation `finishSpeaking`. */
  | 'FINISH_SPEAKING'
  /** The mutation `guessPhrase`. */
  | 'GUESS_PHRASE'
  /** The mutation `leaveGame`. */
  | 'LEAVE_GAME'
  /** The mutation `pauseGame`. */
  | 'PAUSE_GAME'
  /** The mutation `pickPlayer`. */
  | 'PICK_PLAYER'
  /** The mutation `playWildCard`. */
  | 'PLAY_WILD_CARD'
  /** The mutation `recite`. */
  | 'RECITE'
  /** The mutation `removePlayer`. */
  | 'REMOVE_PLAYER'
  /** The mutation `resumeGame`. */
  | 'RESUME_GAME'
  /** The mutation `sayNoPass`. */
  | 'SAY_NO_PASS'
  /** The mutation `sayPass`. */
  | 'SAY_PASS'
  /** The mutation `startGame`. */
  | 'START_GAME'
  /** The mutation `swapPrompt`. */
  | 'SWAP_PROMPT'
  /** The mutation `takeOverAsHost`. */
  | 'TAKE_OVER_AS_HOST'
  /** The mutation `waiveChallenge`. */
  | 'WAIVE_CHALLENGE'
  /** The mutation `writeCard`. */
  | 'WRITE_CARD';

/** A game of No Pass, as the caller may see it. */
export type NoPassGame = {
  __typename: 'NoPassGame';
  /** The position that they asked for, from 1. */
  askedPosition: Maybe<Scalars['Int']['output']>;
  /** The holder whom the guesser has picked. */
  askedSeat: Maybe<Scalars['Int']['output']>;
  /** Every card that was written. Null until the game has ended. */
  cards: Maybe<Array<PhraseCard>>;
  /** Whoever has it can join or watch. Null once the game has ended, and for an API key without PLAY_WRITE. */
  code: Maybe<Scalars['String']['output']>;
  /** When the lobby was opened. */
  createdAt: Scalars['DateTime']['output'];
  /** When the current wait runs out. Null with no timer, and during a pause. */
  deadline: Maybe<Scalars['DateTime']['output']>;
  /** When the game finished or was abandoned. */
  endedAt: Maybe<Scalars['DateTime']['output']>;
  /** What to tell a caller who comes to the game. */
  entry: GameEntry;
  /** Whose turn it is, once the reading is over. */
  guesserSeat: Maybe<Scalars['Int']['output']>;
  /** In seat order, without those who have left. Empty in the lobby. */
  holders: Array<CardHolder>;
  /** Who has the controls. They need not have a seat. */
  host: Player;
  /** The `gameId` of its moves. */
  id: Scalars['ID']['output'];
  /** Whether swearing is refused at this table, in English. */
  isFamily: Scalars['Boolean']['output'];
  /** As `Seat.isConnected`, for a host who may have no seat. */
  isHostConnected: Scalars['Boolean']['output'];
  /** Whether it is paused until its host is connected. */
  isPausedForHost: Scalars['Boolean']['output'];
  /** Whether time has been called, so that this turn is the last. */
  isTimeCalled: Scalars['Boolean']['output'];
  /** Which game is played. */
  kind: GameKind;
  /** The league that the result counts for, if any. */
  leagueId: Maybe<Scalars['ID']['output']>;
  /** What the caller may do now, so that a client needs no rules of its own. */
  legalMoves: Array<MoveName>;
  /** The card that the caller holds up. Null for a spectator, before it is written, and while it lies on the table after a pass. */
  myCard: Maybe<Array<Phrase>>;
  /** During the reading: the positions, from 1, on the caller's own card that were missing and came from a word list. Otherwise empty. */
  myFilledPositions: Array<Scalars['Int']['output']>;
  /** The caller's seat. Null for a spectator. */
  mySeat: Maybe<Scalars['Int']['output']>;
  /** Null in the lobby and after the end. */
  noPassPhase: Maybe<NoPassPhase>;
  /** Whether it was opened with `pauseWithoutHost`. */
  pausesWithoutHost: Scalars['Boolean']['output'];
  /** Whom the guesser may pick. Empty outside PICKING. */
  pickableSeats: Array<Scalars['Int']['output']>;
  /** Which phrase is being read out, from 1. */
  readPosition: Maybe<Scalars['Int']['output']>;
  /** Whose phrase is being read out. */
  readerSeat: Maybe<Scalars['Int']['output']>;
  /** Null unless the game has finished. */
  result: Maybe<GameResult>;
  /** Requests that wait for `answerSeatRequest`. */
  seatRequests: Array<SeatRequest>;
  /** By index. Those who left a running game stay listed. */
  seats: Array<Seat>;
  /** The newest event's number. */
  seq: Scalars['Int']['output'];
  /** What the host chose. */
  settings: NoPassSettings;
  /** When play began. */
  startedAt: Maybe<Scalars['DateTime']['output']>;
  /** Where the game is in its life. */
  status: GameStatus;
  /** Rises when the game starts a new wait, but not for a pause, or for one player's waiver or written card. */
  step: Scalars['Int']['output'];
  /** Figures and highlights. Null unless the game has finished. */
  summary: Maybe<NoPassSummary>;
  /** How many turns have ended. */
  turnsPlayed: Scalars['Int']['output'];
  /** The whole length of the current wait's timer, for drawing a countdown. */
  waitMs: Maybe<Scalars['Int']['output']>;
  /** The seats whose move the game waits for. */
  waitingFor: Array<Scalars['Int']['output']>;
};

/** How a game of No Pass is to be played. */
export type NoPassGameInput = {
  /** 0 to 10,000. How long bots take to move; a human pace if left out. */
  botDelayMs?: InputMaybe<Scalars['Int']['input']>;
  /** 0 to 60. How long a client that polls or reconnects still gets what was said aloud. */
  earshotSeconds?: Scalars['Int']['input'];
  /** Refuses swearing in names and in all that is typed at the table. It knows only English. */
  family?: InputMaybe<Scalars['Boolean']['input']>;
  /** 0 (off) to 120. The time to guess. In a spoken game it is only shown. */
  guessSeconds?: Scalars['Int']['input'];
  /** Makes a retry safe, as on a move. */
  key?: InputMaybe<Scalars['ID']['input']>;
  /** A league of the caller, for which the result counts. */
  leagueId?: InputMaybe<Scalars['ID']['input']>;
  /** For a host that relays the game, such as a chat bot. The game pauses while the host has no `gameUpdated` open, and then resumes with the timer in full. An API key that hosts with no seat, and resumes with `after`, gets what was said aloud in the last minute of play before that pause, whatever `earshotSeconds` is. If its outage went unnoticed, the game pauses and resumes then. */
  pauseWithoutHost?: InputMaybe<Scalars['Boolean']['input']>;
  /** 1 to 8. How many phrases each player writes. */
  phrasesPerCard?: Scalars['Int']['input'];
  /** 1 to 30. How long each phrase is shown in the reading of a typed game. */
  readSeconds?: Scalars['Int']['input'];
  /** An ended game of any kind, whose rematch this is to be, with these settings. Its host, players and league stay, whatever `takeSeat` says. It is CONFLICT once a rematch with other settings is open. */
  rematchOf?: InputMaybe<Scalars['ID']['input']>;
  /** How strictly typed guesses are judged. */
  spelling?: Spelling;
  /** For people in one room, who say things with their voices. It allows no bots. */
  spoken?: Scalars['Boolean']['input'];
  /** False for a host who only runs the game, such as a TV or a chat bot. */
  takeSeat?: Scalars['Boolean']['input'];
  /** 0 (off) to 600. The time to pick, to ask, and in a spoken game to read a phrase. */
  turnSeconds?: Scalars['Int']['input'];
  /** 0 (off) to 120. How long a holder may think about playing their wild card. */
  verdictSeconds?: Scalars['Int']['input'];
  /** 0 (off) to 900. After that, missing cards are written from a word list. */
  writeSeconds?: Scalars['Int']['input'];
};

/** What a game of No Pass waits for. */
export type NoPassPhase =
  /** That player chooses a position on the card that they hold. */
  | 'ASKING'
  /** The guesser answers. In a spoken game the holder ends this phase with a verdict. */
  | 'GUESSING'
  /** The guesser picks a player who has not yet passed them. */
  | 'PICKING'
  /** The phrases are read out, one at a time. */
  | 'READING'
  /** A typed guess was right, and the holder passes or plays their wild card. */
  | 'VERDICT'
  /** Everyone writes their card. */
  | 'WRITING';

/** How one player did in a game of No Pass. */
export type NoPassSeatRecord = {
  /** The most passes that they got in one turn. */
  bestRun: Scalars['Int']['output'];
  /** How often they had to guess each position, position 1 first. */
  guessesByPosition: Array<Scalars['Int']['output']>;
  /** How many of those were right, counting any that a wild card then denied. */
  rightByPosition: Array<Scalars['Int']['output']>;
  /** The player. */
  seat: Scalars['Int']['output'];
  /** Whether they played their wild card. */
  usedWildCard: Scalars['Boolean']['output'];
};

/** What the host chose. It is fixed once the lobby is open. */
export type NoPassSettings = {
  /** How long bots take. Null for a human pace. */
  botDelayMs: Maybe<Scalars['Int']['output']>;
  /** How long what was said aloud can still be fetched. */
  earshotSeconds: Scalars['Int']['output'];
  /** 0 (off) to 120. The time to guess. In a spoken game it is only shown. */
  guessSeconds: Scalars['Int']['output'];
  /** 1 to 8. How many phrases each player writes. */
  phrasesPerCard: Scalars['Int']['output'];
  /** 1 to 30. How long each phrase is shown in the reading of a typed game. */
  readSeconds: Scalars['Int']['output'];
  /** How strictly typed guesses are judged. */
  spelling: Spelling;
  /** Whether people speak, and the holder judges each guess. */
  spoken: Scalars['Boolean']['output'];
  /** 0 (off) to 600. The time to pick, to ask, and in a spoken game to read a phrase. */
  turnSeconds: Scalars['Int']['output'];
  /** 0 (off) to 120. How long a holder may think about playing their wild card. */
  verdictSeconds: Scalars['Int']['output'];
  /** 0 (off) to 900. After that, missing cards are written from a word list. */
  writeSeconds: Scalars['Int']['output'];
};

/** A finished game of No Pass, in figures. */
export type NoPassSummary = {
  /** Where the game had them: the most stumping phrase, the sharpest memory, the closest call, and each win that a wild card denied. */
  highlights: Array<Highlight>;
  /** Missed most often; of equals, the one asked for least. Null if none was missed. */
  mostStumpingPhrase: Maybe<PhraseRecord>;
  /** Every phrase by card and position, a replaced one before its replacement. */
  phrases: Array<PhraseRecord>;
  /** By seat. */
  seats: Array<NoPassSeatRecord>;
};

/** The face of one of the 54 number cards. */
export type NumberCard = {
  /** Whether drawing it brings a distraction. */
  isOrange: Scalars['Boolean']['output'];
  /** 1 to 9. */
  number: Scalars['Int']['output'];
};

/** A player entered the pile as they remember it, or as they would have you believe. */
export type NumbersRecited = {
  __typename: 'NumbersRecited';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Whether this is the second recitation, after a challenge. */
  isProof: Scalars['Boolean']['output'];
  /** Bottom card first. Said aloud: null once it is beyond earshot or its challenge window has closed. */
  numbers: Maybe<Array<Scalars['Int']['output']>>;
  /** Who recited. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** What the pile was, bottom card first. Null until the game ends. */
  truePile: Maybe<Array<Scalars['Int']['output']>>;
  /** Whether it matched the pile. Null until the game ends. */
  wasCorrect: Maybe<Scalars['Boolean']['output']>;
};

/** The holder passed the guesser, and put their card down. */
export type PassGiven = {
  __typename: 'PassGiven';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The guesser. */
  guesserSeat: Scalars['Int']['output'];
  /** True when the holder's time ran out. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** How many the guesser has in this turn, with this one. */
  passes: Scalars['Int']['output'];
  /** The holder of the card. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A person, an adjective and a noun, as someone wrote or guessed them. */
export type Phrase = {
  /** The first word. */
  adjective: Scalars['String']['output'];
  /** The second word. */
  noun: Scalars['String']['output'];
  /** The seat of the person. */
  personSeat: Scalars['Int']['output'];
  /** All three, as in `Mia's wobbly teapot`. */
  text: Scalars['String']['output'];
};

/** A card as it was when the game ended. */
export type PhraseCard = {
  /** Whose name is on its back. */
  authorSeat: Scalars['Int']['output'];
  /** Who held it last. */
  holderSeat: Scalars['Int']['output'];
  /** In order, with the changes that wild cards made. */
  phrases: Array<Phrase>;
};

/** A guess was judged: by the service, or in a spoken game by the holder. */
export type PhraseGuessed = {
  __typename: 'PhraseGuessed';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whose name is on the back of the card. */
  authorSeat: Scalars['Int']['output'];
  /** The holder of the card. */
  holderSeat: Scalars['Int']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The guess, said aloud. Always null for one that was spoken or too late. */
  phrase: Maybe<Phrase>;
  /** The place on the card, from 1. */
  position: Scalars['Int']['output'];
  /** What stood on the card. Secret until the game ends. */
  rightPhrase: Maybe<Phrase>;
  /** The guesser. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** Always set. It is nullable to match the field of this name on other events. */
  wasCorrect: Maybe<Scalars['Boolean']['output']>;
  /** True when time ran out, which counts as wrong. */
  wasTooLate: Scalars['Boolean']['output'];
};

/** A person in the game and two words. */
export type PhraseInput = {
  /** The first word: 1 to 30 characters in any script, with a letter or digit among them and no spaces. Hyphens and apostrophes are fine. */
  adjective: Scalars['String']['input'];
  /** The second word: 1 to 30 characters in any script, with a letter or digit among them and no spaces. Hyphens and apostrophes are fine. */
  noun: Scalars['String']['input'];
  /** The seat of the person, who may be the writer or have left. */
  personSeat: Scalars['Int']['input'];
};

/** How a phrase came to be on its card. */
export type PhraseOrigin =
  /** It replaced another, by a wild card. */
  | 'WILD_CARD'
  /** The service wrote it, for an author who had not. */
  | 'WORD_LIST'
  /** The card's author wrote it. */
  | 'WRITTEN';

/** A phrase is read out. In a spoken game, it is this player's moment to read it. */
export type PhraseRead = {
  __typename: 'PhraseRead';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Said aloud. In a spoken game it is null until the game ends. */
  phrase: Maybe<Phrase>;
  /** The place on the card, from 1. */
  position: Scalars['Int']['output'];
  /** The reader, who also wrote it. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** How one phrase fared. */
export type PhraseRecord = {
  /** Who thought it up: the card's author, or the player of the wild card. */
  authorSeat: Scalars['Int']['output'];
  /** Whose name is on the back of its card. */
  cardSeat: Scalars['Int']['output'];
  /** How it got there. */
  origin: PhraseOrigin;
  /** The phrase. */
  phrase: Phrase;
  /** Its place on the card, from 1. */
  position: Scalars['Int']['output'];
  /** How often someone had to guess it. */
  timesAsked: Scalars['Int']['output'];
  /** How often they were wrong or too late. */
  timesMissed: Scalars['Int']['output'];
};

/** One seat's place in a finished game. */
export type Placing = {
  /** Equals share a place, and the next is left out: 1, 2, 2, 4. */
  place: Scalars['Int']['output'];
  /** Whose place it is. */
  seat: Seat;
};

/** A person or a bot. */
export type Player = {
  /** It stays the same when a guest signs up. */
  id: Scalars['ID']['output'];
  /** Whether the server plays for them. */
  isBot: Scalars['Boolean']['output'];
  /** Whether this is a person with no account. */
  isGuest: Scalars['Boolean']['output'];
  /** Their own name. At a table they may go by `Seat.name`. */
  name: Scalars['String']['output'];
};

/** A player who was out lost a challenge, and has cards again. */
export type PlayerCameBackIn = {
  __typename: 'PlayerCameBackIn';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is no longer out. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player lost in the tie-breaker. Their hand and the pile are set aside. */
export type PlayerEliminated = {
  __typename: 'PlayerEliminated';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is eliminated. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A person or a bot took a seat. */
export type PlayerJoined = {
  __typename: 'PlayerJoined';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Their name at this table. */
  name: Scalars['String']['output'];
  /** Their seat at that time. Seats close up when someone leaves the lobby. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player or the host left, or a player was removed. */
export type PlayerLeft = {
  __typename: 'PlayerLeft';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The seat that they had. Null for a host with no seat. */
  formerSeat: Maybe<Scalars['Int']['output']>;
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Their name at this table. */
  name: Scalars['String']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** Whether the host removed them. */
  wasRemoved: Scalars['Boolean']['output'];
};

/** The guesser picked whose card to try. */
export type PlayerPicked = {
  __typename: 'PlayerPicked';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whose name is on the back of the card. */
  authorSeat: Scalars['Int']['output'];
  /** The holder of the card. */
  holderSeat: Scalars['Int']['output'];
  /** True when time ran out, and the pick was made at random. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The guesser. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player deleted their account, and goes by an anonymous name from here on. */
export type PlayerRenamed = {
  __typename: 'PlayerRenamed';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The anonymous name. */
  name: Scalars['String']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player who was away made a move. */
export type PlayerReturned = {
  __typename: 'PlayerReturned';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is back. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player let their time run out. The table no longer waits long for them. */
export type PlayerWentAway = {
  __typename: 'PlayerWentAway';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is away. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player's recitation for their last card survived. */
export type PlayerWentOut = {
  __typename: 'PlayerWentOut';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is out of cards. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The holder asked for a phrase. */
export type PositionAsked = {
  __typename: 'PositionAsked';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whose name is on the back of the card. */
  authorSeat: Scalars['Int']['output'];
  /** The guesser. */
  guesserSeat: Scalars['Int']['output'];
  /** True when time ran out, and it was chosen at random. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The place on the card, from 1. */
  position: Scalars['Int']['output'];
  /** The holder of the card. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A distraction is over. Nobody judges the answer. */
export type PromptAnswered = {
  __typename: 'PromptAnswered';
  /** What they typed, if anything. Said aloud: null once it is beyond earshot or the turn's challenge window has closed. */
  answer: Maybe<Scalars['String']['output']>;
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whether their time ran out, and the prompt was skipped. */
  isAutomatic: Scalars['Boolean']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who was distracted. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** One of the two prompts on a distraction card. */
export type PromptColor =
  /** The first prompt. */
  | 'BLUE'
  /** The second prompt. */
  | 'PURPLE';

/** An orange card brought a distraction. */
export type PromptDrawn = {
  __typename: 'PromptDrawn';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Its deck's language, for reading it aloud. Null if unstated. */
  language: Maybe<Scalars['String']['output']>;
  /** The question or task. It is a user's text, so escape it. */
  prompt: Scalars['String']['output'];
  /** Who is to deal with it. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The player or the host swapped a distraction. The new one follows, and the timer goes on. */
export type PromptSwapped = {
  __typename: 'PromptSwapped';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is distracted. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The distraction cards ran out and were shuffled. */
export type PromptsReshuffled = {
  __typename: 'PromptsReshuffled';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The colour of prompt from now on. */
  color: PromptColor;
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** The holder left, or gave no verdict in a spoken game, so the guesser picks again. */
export type QuestionDropped = {
  __typename: 'QuestionDropped';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** The holder of the card. */
  holderSeat: Scalars['Int']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The guesser. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** Pens are down, and the phrases will now be read out. */
export type ReadingStarted = {
  __typename: 'ReadingStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** These replace the cards that were written. Secret until the game ends. */
  changedCards: Maybe<Array<ChangedCard>>;
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A recitation can no longer be challenged, whether it was right or not. */
export type RecitationStood = {
  __typename: 'RecitationStood';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who recited. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** In a spoken game, a player finished reciting to the room. */
export type RecitedAloud = {
  __typename: 'RecitedAloud';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who recited. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** What the pile was, bottom card first. Null until the game ends. */
  truePile: Maybe<Array<Scalars['Int']['output']>>;
};

/** A pile that was recited rightly. */
export type RecitedPile = {
  /** Bottom card first. */
  pile: Array<Scalars['Int']['output']>;
  /** Who recited it. */
  seat: Scalars['Int']['output'];
  /** The `seq` of the `NumbersRecited` event. */
  seq: Scalars['Int']['output'];
};

/** A place at the table, and who has it. */
export type Seat = {
  /** Null for a person. */
  botStrength: Maybe<BotStrength>;
  /** They left the running game, or were removed from it. */
  hasLeft: Scalars['Boolean']['output'];
  /** Counts from 0 in joining order. Clockwise is upward. */
  index: Scalars['Int']['output'];
  /** They let their time run out, and have not moved since. */
  isAway: Scalars['Boolean']['output'];
  /** Its player follows the game by `gameUpdated`, or did a few seconds ago. A bot always is. No person is once they have left, or the game has ended. */
  isConnected: Scalars['Boolean']['output'];
  /** The player's name at this table. */
  name: Scalars['String']['output'];
  /** Who sits here. */
  player: Player;
  /** They were removed, and did not leave by choice. */
  wasRemoved: Scalars['Boolean']['output'];
};

/** Someone who asks to take a seat back on another device. */
export type SeatRequest = {
  /** Whether the caller may approve it now. While the seat is connected, only its own player may. */
  mayApprove: Scalars['Boolean']['output'];
  /** Whether the caller may decline it. */
  mayDecline: Scalars['Boolean']['output'];
  /** The name that they signed in with. */
  name: Scalars['String']['output'];
  /** Who asks. Pass it to `answerSeatRequest`. */
  playerId: Scalars['ID']['output'];
  /** The seat that they ask for. */
  seat: Scalars['Int']['output'];
};

/** A request for a seat was approved or declined. */
export type SeatRequestAnswered = {
  __typename: 'SeatRequestAnswered';
  /** The name of whoever answered. Null in an event that release 0.1.0 stored. */
  answeredBy: Maybe<Scalars['String']['output']>;
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who asked. */
  name: Scalars['String']['output'];
  /** The seat that was asked for. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** Whether the seat is now theirs. */
  wasApproved: Scalars['Boolean']['output'];
};

/** Someone asked to take a seat back on another device. */
export type SeatRequested = {
  __typename: 'SeatRequested';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who asks. */
  name: Scalars['String']['output'];
  /** The seat that they ask for. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** How strictly guesses are judged. Letter case, accents, hyphens and apostrophes never matter. */
export type Spelling =
  /** No slips. */
  | 'EXACT'
  /** Each word written with five or more letters may have one slip, unless the guess is exactly another phrase on the card. */
  | 'FORGIVING';

/** Several players were out when the last lap ended. */
export type TieBreakerStarted = {
  __typename: 'TieBreakerStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
  /** Who plays in it. */
  tieBreakerSeats: Array<Scalars['Int']['output']>;
};

/** The game will end when the current turn does. */
export type TimeCalled = {
  __typename: 'TimeCalled';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A deadline passed while the service was down, so the wait starts again, at the same `step`. */
export type TimerRestarted = {
  __typename: 'TimerRestarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A player who is away did not draw in time, and missed their turn. */
export type TurnSkipped = {
  __typename: 'TurnSkipped';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who missed it. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A turn of Distraction began. */
export type TurnStarted = {
  __typename: 'TurnStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Who is to draw. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** A card shown to settle who starts, and then shuffled back. */
export type TurnedUpCard = {
  /** 1 to 9. */
  number: Scalars['Int']['output'];
  /** Counts from 1. Those tied for highest go on to another round. */
  round: Scalars['Int']['output'];
  /** Who turned it up. */
  seat: Scalars['Int']['output'];
};

/** The holder refused a right answer, and replaced the phrase. A swap follows. */
export type WildCardPlayed = {
  __typename: 'WildCardPlayed';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** Whose name is on the back of the card. */
  authorSeat: Scalars['Int']['output'];
  /** Whether a pass would have won the game. */
  deniedWin: Scalars['Boolean']['output'];
  /** The guesser. */
  guesserSeat: Scalars['Int']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** The phrase in its place. Said aloud. */
  newPhrase: Maybe<Phrase>;
  /** The phrase that is struck out. Said aloud. */
  oldPhrase: Maybe<Phrase>;
  /** The place on the card, from 1. */
  position: Scalars['Int']['output'];
  /** The holder of the card. */
  seat: Scalars['Int']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

/** Everyone is to write their card. */
export type WritingStarted = {
  __typename: 'WritingStarted';
  /** When it happened. */
  at: Scalars['DateTime']['output'];
  /** True for an event that a chat or voice client can leave out, as no player needs it to follow the game or to move. */
  isMinor: Scalars['Boolean']['output'];
  /** Counts from 1 with no gap, the same for every viewer. */
  seq: Scalars['Int']['output'];
  /** Set when the event holds something said aloud: show it this long, and then take it away. */
  showForMs: Maybe<Scalars['Int']['output']>;
  /** A plain sentence for a chat or voice client. It holds users' words, so escape it. */
  text: Scalars['String']['output'];
};

export type Mutation = {
  /** The host ends the game with no result. */
  abandonGame: GameUpdate;
  /** The host seats a bot in the lobby. */
  addBot: GameUpdate;
  /** The host ends the writing or the current reading now. With no seat, they may also end a challenge window. */
  advance: GameUpdate;
  /** Says that the caller has answered the prompt or done its task. */
  answerDistraction: GameUpdate;
  /** Hands a seat to whoever asked for it, or declines. The seat's player or the host answers, and for the host's own seat any player. While the seat is connected, only its player can approve. */
  answerSeatRequest: GameUpdate;
  /** The player who was picked asks for a phrase on the card that they hold. */
  askPosition: GameUpdate;
  /** The host ends the game when the current turn does. A tie for first is settled by lot. */
  callTime: GameUpdate;
  /** Challenges another player's recitation. All but the first to call get CHALLENGE_TOO_LATE. */
  challenge: GameUpdate;
  /** Opens a lobby for Distraction, with the caller as host. */
  createDistractionGame: DistractionGame;
  /** For a key's player: a one-time code for `linkKeyPlayer`, which ends their earlier one. It is CONFLICT while they are linked. */
  createLinkCode: LinkCode;
  /** Opens a lobby for No Pass, with the caller as host. */
  createNoPassGame: NoPassGame;
  /** Draws the caller's top card onto the pile. */
  drawCard: GameUpdate;
  /** In a spoken game, ends the caller's recitation or reading. */
  finishSpeaking: GameUpdate;
  /** The guesser answers, and the service judges. Not for a spoken game. */
  guessPhrase: GameUpdate;
  /** Takes a seat in a lobby. Joining twice gives the same seat. */
  joinGame: Game;
  /** Leaves for good. In a running game the caller takes the last free place. */
  leaveGame: GameUpdate;
  /** The host stops the timers, though not while they are the one who must remember. */
  pauseGame: GameUpdate;
  /** The guesser picks whose card to try next. */
  pickPlayer: GameUpdate;
  /** Once in a game, the holder refuses a right answer, and replaces that phrase. */
  playWildCard: GameUpdate;
  /** Recites the pile, on a turn or as the proof after a challenge. A wrong recitation stands unless it is challenged. */
  recite: GameUpdate;
  /** Opens a lobby with an ended game's settings, host and players, and seats those who wait as far as there is room. Asking again gives the same lobby. For other settings or another game, open it with `rematchOf`. */
  rematch: Game;
  /** The host removes a player, who cannot join again. */
  removePlayer: GameUpdate;
  /** Asks for a seat back, from another device. The caller watches the game until the request is approved. */
  requestSeat: Game;
  /** The host lets play go on. After a pause for everyone being away, any player may. */
  resumeGame: GameUpdate;
  /** Saves the caller's card as far as it is typed, also during a pause. If pens go down before `writeCard`, its whole phrases are kept. It makes no event, and nobody else can tell. */
  saveCardDraft: GameUpdate;
  /** The holder judges an answer wrong. Only in a spoken game. */
  sayNoPass: GameUpdate;
  /** The holder lets a right answer stand. */
  sayPass: GameUpdate;
  /** Gives a new token for an account. */
  signIn: Login;
  /** Makes a new player with no account, who can play at once. */
  signInAsGuest: Login;
  /** For an API key: a new token for one of its own users, who is the same player every time. The token has the key's scopes, and ends with the key. */
  signInKeyPlayer: Login;
  /** Makes an account. With a guest's token, that guest becomes the account and keeps their games. FORBIDDEN while sign-ups are closed. */
  signUp: Login;
  /** The host closes the lobby and starts play. */
  startGame: GameUpdate;
  /** Undoes `waitForNextGame`. The caller goes on watching. */
  stopWaitingForNextGame: Game;
  /** Once in a turn, the distracted player or the host swaps the prompt for another. The timer goes on. */
  swapPrompt: GameUpdate;
  /** A seated player becomes host, once a host who was connected has been gone for a minute. A league night's games stay with its organisers. */
  takeOverAsHost: GameUpdate;
  /** Watches a game that has started or is full, and waits for a seat in its rematch. `rematchOpened` tells when that is open. Asking again keeps the caller's place. */
  waitForNextGame: Game;
  /** Gives up the right to challenge this recitation. The window closes once all have. */
  waiveChallenge: GameUpdate;
  /** Makes a game visible to the caller, with no seat. */
  watchGame: Game;
  /** Writes the caller's card, or writes it again until pens are down. A refusal names the phrase and word at fault, and leaves an earlier card as it was. */
  writeCard: GameUpdate;
};


export type MutationAbandonGameArgs = {
  move: MoveInput;
};


export type MutationAddBotArgs = {
  move: MoveInput;
  strength?: BotStrength;
};


export type MutationAdvanceArgs = {
  move: MoveInput;
};


export type MutationAnswerDistractionArgs = {
  answer?: InputMaybe<Scalars['String']['input']>;
  move: MoveInput;
};


export type MutationAnswerSeatRequestArgs = {
  approve: Scalars['Boolean']['input'];
  move: MoveInput;
  playerId: Scalars['ID']['input'];
};


export type MutationAskPositionArgs = {
  move: MoveInput;
  position: Scalars['Int']['input'];
};


export type MutationCallTimeArgs = {
  move: MoveInput;
};


export type MutationChallengeArgs = {
  move: MoveInput;
};


export type MutationCreateDistractionGameArgs = {
  input?: DistractionGameInput;
};


export type MutationCreateNoPassGameArgs = {
  input?: NoPassGameInput;
};


export type MutationDrawCardArgs = {
  move: MoveInput;
};


export type MutationFinishSpeakingArgs = {
  move: MoveInput;
};


export type MutationGuessPhraseArgs = {
  move: MoveInput;
  phrase: PhraseInput;
};


export type MutationJoinGameArgs = {
  code: Scalars['String']['input'];
  name?: InputMaybe<Scalars['String']['input']>;
};


export type MutationLeaveGameArgs = {
  move: MoveInput;
};


export type MutationPauseGameArgs = {
  move: MoveInput;
};


export type MutationPickPlayerArgs = {
  move: MoveInput;
  seat: Scalars['Int']['input'];
};


export type MutationPlayWildCardArgs = {
  move: MoveInput;
  replacement: PhraseInput;
};


export type MutationReciteArgs = {
  move: MoveInput;
  numbers: Array<Scalars['Int']['input']>;
};


export type MutationRematchArgs = {
  gameId: Scalars['ID']['input'];
};


export type MutationRemovePlayerArgs = {
  move: MoveInput;
  seat: Scalars['Int']['input'];
};


export type MutationRequestSeatArgs = {
  code: Scalars['String']['input'];
  seat: Scalars['Int']['input'];
};


export type MutationResumeGameArgs = {
  move: MoveInput;
};


export type MutationSaveCardDraftArgs = {
  move: MoveInput;
  phrases: Array<PhraseInput>;
};


export type MutationSayNoPassArgs = {
  move: MoveInput;
};


export type MutationSayPassArgs = {
  move: MoveInput;
};


export type MutationSignInArgs = {
  device?: InputMaybe<Scalars['String']['input']>;
  password: Scalars['String']['input'];
  username: Scalars['String']['input'];
};


export type MutationSignInAsGuestArgs = {
  device?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
};


export type MutationSignInKeyPlayerArgs = {
  externalId: Scalars['String']['input'];
  name: Scalars['String']['input'];
};


export type MutationSignUpArgs = {
  device?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  password: Scalars['String']['input'];
  username: Scalars['String']['input'];
};


export type MutationStartGameArgs = {
  move: MoveInput;
};


export type MutationStopWaitingForNextGameArgs = {
  gameId: Scalars['ID']['input'];
};


export type MutationSwapPromptArgs = {
  move: MoveInput;
};


export type MutationTakeOverAsHostArgs = {
  move: MoveInput;
};


export type MutationWaitForNextGameArgs = {
  code: Scalars['String']['input'];
};


export type MutationWaiveChallengeArgs = {
  move: MoveInput;
};


export type MutationWatchGameArgs = {
  code: Scalars['String']['input'];
};


export type MutationWriteCardArgs = {
  move: MoveInput;
  phrases: Array<PhraseInput>;
};

export type MutationArguments = {
  abandonGame: MutationAbandonGameArgs;
  addBot: MutationAddBotArgs;
  advance: MutationAdvanceArgs;
  answerDistraction: MutationAnswerDistractionArgs;
  answerSeatRequest: MutationAnswerSeatRequestArgs;
  askPosition: MutationAskPositionArgs;
  callTime: MutationCallTimeArgs;
  challenge: MutationChallengeArgs;
  createDistractionGame: MutationCreateDistractionGameArgs;
  createLinkCode: Record<string, never>;
  createNoPassGame: MutationCreateNoPassGameArgs;
  drawCard: MutationDrawCardArgs;
  finishSpeaking: MutationFinishSpeakingArgs;
  guessPhrase: MutationGuessPhraseArgs;
  joinGame: MutationJoinGameArgs;
  leaveGame: MutationLeaveGameArgs;
  pauseGame: MutationPauseGameArgs;
  pickPlayer: MutationPickPlayerArgs;
  playWildCard: MutationPlayWildCardArgs;
  recite: MutationReciteArgs;
  rematch: MutationRematchArgs;
  removePlayer: MutationRemovePlayerArgs;
  requestSeat: MutationRequestSeatArgs;
  resumeGame: MutationResumeGameArgs;
  saveCardDraft: MutationSaveCardDraftArgs;
  sayNoPass: MutationSayNoPassArgs;
  sayPass: MutationSayPassArgs;
  signIn: MutationSignInArgs;
  signInAsGuest: MutationSignInAsGuestArgs;
  signInKeyPlayer: MutationSignInKeyPlayerArgs;
  signUp: MutationSignUpArgs;
  startGame: MutationStartGameArgs;
  stopWaitingForNextGame: MutationStopWaitingForNextGameArgs;
  swapPrompt: MutationSwapPromptArgs;
  takeOverAsHost: MutationTakeOverAsHostArgs;
  waitForNextGame: MutationWaitForNextGameArgs;
  waiveChallenge: MutationWaiveChallengeArgs;
  watchGame: MutationWatchGameArgs;
  writeCard: MutationWriteCardArgs;
};

const GAME: string = "{ __typename code createdAt deadline endedAt entry host { id isBot isGuest name } id isFamily isHostConnected isPausedForHost isTimeCalled kind leagueId legalMoves mySeat pausesWithoutHost result { placings { place seat { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } wasPlayerRemoved wasTimeCalled wasWonByLot winner { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } seatRequests { mayApprove mayDecline name playerId seat } seats { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } seq startedAt status step turnsPlayed waitMs waitingFor ... on DistractionGame { challengerSeat color deckId deckIds deckName deckVersion distractionPhase eliminatedSeats handSizes outSeats owedSeats pileSize prompt promptLanguage promptSeq settings { botDelayMs challengeSeconds color earshotSeconds handSize orangeCards spoken turnSeconds } stage summary { boldestBluff { numbers pile seat seq wrongCount } highlights { seat text title } longestPile { pile seat seq } seats { bluffsGotAway cardsLeft challengesMade challengesWon longestPile mistakes recitations seat timeOuts } } tieBreakerSeats topCard { isOrange number } turnSeat waivedSeats } ... on NoPassGame { askedPosition askedSeat cards { authorSeat holderSeat phrases { adjective noun personSeat text } } guesserSeat holders { authorSeat bestRun hasPassed hasWildCard hasWritten seat } myCard { adjective noun personSeat text } myFilledPositions noPassPhase pickableSeats readPosition readerSeat settings { botDelayMs earshotSeconds guessSeconds phrasesPerCard readSeconds spelling spoken turnSeconds verdictSeconds writeSeconds } summary { highlights { seat text title } mostStumpingPhrase { authorSeat cardSeat origin phrase { adjective noun personSeat text } position timesAsked timesMissed } phrases { authorSeat cardSeat origin phrase { adjective noun personSeat text } position timesAsked timesMissed } seats { bestRun guessesByPosition rightByPosition seat usedWildCard } } } }";
const GAME_EVENT: string = "{ __typename at isMinor seq showForMs text ... on CardDrawn { card { isOrange number } handSize isAutomatic pileSize seat } ... on CardWritten { isAutomatic phrases { adjective noun personSeat text } seat } ... on CardsDealt { handSizes hands { isOrange number } isRedeal seat turnedUp { number round seat } } ... on CardsSwapped { givenAuthorSeat holderSeat seat takenAuthorSeat } ... on ChallengeCalled { challengedSeat challengerSeat } ... on ChallengeLapsed { challengedSeat challengerSeat } ... on ChallengeSettled { challengedSeat challengerSeat firstMistake hand { isOrange number } handSize loserSeat mistakeIn pile pileSize verdict } ... on ChallengeWaived { seat } ... on DeckChosen { deckName } ... on GameAbandoned { abandonReason } ... on GameFinished { result { placings { place seat { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } wasPlayerRemoved wasTimeCalled wasWonByLot winner { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } } ... on GamePaused { isAutomatic isForHost } ... on GuessingStarted { seat } ... on HandSetAside { seat } ... on HostChanged { name wasTakenOver } ... on LastLapStarted { owedSeats } ... on NumbersRecited { isProof numbers seat truePile wasCorrect } ... on PassGiven { guesserSeat isAutomatic passes seat } ... on PhraseGuessed { authorSeat holderSeat phrase { adjective noun personSeat text } position rightPhrase { adjective noun personSeat text } seat wasCorrect wasTooLate } ... on PhraseRead { phrase { adjective noun personSeat text } position seat } ... on PlayerCameBackIn { seat } ... on PlayerEliminated { seat } ... on PlayerJoined { name seat } ... on PlayerLeft { formerSeat name wasRemoved } ... on PlayerPicked { authorSeat holderSeat isAutomatic seat } ... on PlayerRenamed { name } ... on PlayerReturned { seat } ... on PlayerWentAway { seat } ... on PlayerWentOut { seat } ... on PositionAsked { authorSeat guesserSeat isAutomatic position seat } ... on PromptAnswered { answer isAutomatic seat } ... on PromptDrawn { language prompt seat } ... on PromptSwapped { seat } ... on PromptsReshuffled { color } ... on QuestionDropped { holderSeat seat } ... on ReadingStarted { changedCards { phrases { adjective noun personSeat text } seat } } ... on RecitationStood { seat } ... on RecitedAloud { seat truePile } ... on SeatRequestAnswered { answeredBy name seat wasApproved } ... on SeatRequested { name seat } ... on TieBreakerStarted { tieBreakerSeats } ... on TurnSkipped { seat } ... on TurnStarted { seat } ... on WildCardPlayed { authorSeat deniedWin guesserSeat newPhrase { adjective noun personSeat text } oldPhrase { adjective noun personSeat text } position seat } }";

export const SELECTIONS = {
  Player: "{ id isBot isGuest name }",
  Login: "{ player { id isBot isGuest name } token }",
  LinkCode: "{ code expiresAt }",
  Game: GAME,
  DistractionGame: "{ __typename challengerSeat code color createdAt deadline deckId deckIds deckName deckVersion distractionPhase eliminatedSeats endedAt entry handSizes host { id isBot isGuest name } id isFamily isHostConnected isPausedForHost isTimeCalled kind leagueId legalMoves mySeat outSeats owedSeats pausesWithoutHost pileSize prompt promptLanguage promptSeq result { placings { place seat { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } wasPlayerRemoved wasTimeCalled wasWonByLot winner { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } seatRequests { mayApprove mayDecline name playerId seat } seats { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } seq settings { botDelayMs challengeSeconds color earshotSeconds handSize orangeCards spoken turnSeconds } stage startedAt status step summary { boldestBluff { numbers pile seat seq wrongCount } highlights { seat text title } longestPile { pile seat seq } seats { bluffsGotAway cardsLeft challengesMade challengesWon longestPile mistakes recitations seat timeOuts } } tieBreakerSeats topCard { isOrange number } turnSeat turnsPlayed waitMs waitingFor waivedSeats }",
  NoPassGame: "{ __typename askedPosition askedSeat cards { authorSeat holderSeat phrases { adjective noun personSeat text } } code createdAt deadline endedAt entry guesserSeat holders { authorSeat bestRun hasPassed hasWildCard hasWritten seat } host { id isBot isGuest name } id isFamily isHostConnected isPausedForHost isTimeCalled kind leagueId legalMoves myCard { adjective noun personSeat text } myFilledPositions mySeat noPassPhase pausesWithoutHost pickableSeats readPosition readerSeat result { placings { place seat { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } wasPlayerRemoved wasTimeCalled wasWonByLot winner { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } } seatRequests { mayApprove mayDecline name playerId seat } seats { botStrength hasLeft index isAway isConnected name player { id isBot isGuest name } wasRemoved } seq settings { botDelayMs earshotSeconds guessSeconds phrasesPerCard readSeconds spelling spoken turnSeconds verdictSeconds writeSeconds } startedAt status step summary { highlights { seat text title } mostStumpingPhrase { authorSeat cardSeat origin phrase { adjective noun personSeat text } position timesAsked timesMissed } phrases { authorSeat cardSeat origin phrase { adjective noun personSeat text } position timesAsked timesMissed } seats { bestRun guessesByPosition rightByPosition seat usedWildCard } } turnsPlayed waitMs waitingFor }",
  GameUpdate: `{ serverTime game ${GAME} events ${GAME_EVENT} }`,
};

export const MUTATIONS: Record<keyof MutationArguments, string> = {
  abandonGame: `mutation abandonGame($move: MoveInput!) { abandonGame(move: $move) ${SELECTIONS.GameUpdate} }`,
  addBot: `mutation addBot($move: MoveInput!, $strength: BotStrength! = MEDIUM) { addBot(move: $move, strength: $strength) ${SELECTIONS.GameUpdate} }`,
  advance: `mutation advance($move: MoveInput!) { advance(move: $move) ${SELECTIONS.GameUpdate} }`,
  answerDistraction: `mutation answerDistraction($answer: String, $move: MoveInput!) { answerDistraction(answer: $answer, move: $move) ${SELECTIONS.GameUpdate} }`,
  answerSeatRequest: `mutation answerSeatRequest($approve: Boolean!, $move: MoveInput!, $playerId: ID!) { answerSeatRequest(approve: $approve, move: $move, playerId: $playerId) ${SELECTIONS.GameUpdate} }`,
  askPosition: `mutation askPosition($move: MoveInput!, $position: Int!) { askPosition(move: $move, position: $position) ${SELECTIONS.GameUpdate} }`,
  callTime: `mutation callTime($move: MoveInput!) { callTime(move: $move) ${SELECTIONS.GameUpdate} }`,
  challenge: `mutation challenge($move: MoveInput!) { challenge(move: $move) ${SELECTIONS.GameUpdate} }`,
  createDistractionGame: `mutation createDistractionGame($input: DistractionGameInput! = {challengeSeconds: 5, color: BLUE, earshotSeconds: 15, orangeCards: 18, spoken: false, takeSeat: true, turnSeconds: 60}) { createDistractionGame(input: $input) ${SELECTIONS.DistractionGame} }`,
  createLinkCode: `mutation createLinkCode { createLinkCode ${SELECTIONS.LinkCode} }`,
  createNoPassGame: `mutation createNoPassGame($input: NoPassGameInput! = {earshotSeconds: 15, guessSeconds: 10, phrasesPerCard: 4, readSeconds: 5, spelling: FORGIVING, spoken: false, takeSeat: true, turnSeconds: 30, verdictSeconds: 30, writeSeconds: 240}) { createNoPassGame(input: $input) ${SELECTIONS.NoPassGame} }`,
  drawCard: `mutation drawCard($move: MoveInput!) { drawCard(move: $move) ${SELECTIONS.GameUpdate} }`,
  finishSpeaking: `mutation finishSpeaking($move: MoveInput!) { finishSpeaking(move: $move) ${SELECTIONS.GameUpdate} }`,
  guessPhrase: `mutation guessPhrase($move: MoveInput!, $phrase: PhraseInput!) { guessPhrase(move: $move, phrase: $phrase) ${SELECTIONS.GameUpdate} }`,
  joinGame: `mutation joinGame($code: String!, $name: String) { joinGame(code: $code, name: $name) ${SELECTIONS.Game} }`,
  leaveGame: `mutation leaveGame($move: MoveInput!) { leaveGame(move: $move) ${SELECTIONS.GameUpdate} }`,
  pauseGame: `mutation pauseGame($move: MoveInput!) { pauseGame(move: $move) ${SELECTIONS.GameUpdate} }`,
  pickPlayer: `mutation pickPlayer($move: MoveInput!, $seat: Int!) { pickPlayer(move: $move, seat: $seat) ${SELECTIONS.GameUpdate} }`,
  playWildCard: `mutation playWildCard($move: MoveInput!, $replacement: PhraseInput!) { playWildCard(move: $move, replacement: $replacement) ${SELECTIONS.GameUpdate} }`,
  recite: `mutation recite($move: MoveInput!, $numbers: [Int!]!) { recite(move: $move, numbers: $numbers) ${SELECTIONS.GameUpdate} }`,
  rematch: `mutation rematch($gameId: ID!) { rematch(gameId: $gameId) ${SELECTIONS.Game} }`,
  removePlayer: `mutation removePlayer($move: MoveInput!, $seat: Int!) { removePlayer(move: $move, seat: $seat) ${SELECTIONS.GameUpdate} }`,
  requestSeat: `mutation requestSeat($code: String!, $seat: Int!) { requestSeat(code: $code, seat: $seat) ${SELECTIONS.Game} }`,
  resumeGame: `mutation resumeGame($move: MoveInput!) { resumeGame(move: $move) ${SELECTIONS.GameUpdate} }`,
  saveCardDraft: `mutation saveCardDraft($move: MoveInput!, $phrases: [PhraseInput!]!) { saveCardDraft(move: $move, phrases: $phrases) ${SELECTIONS.GameUpdate} }`,
  sayNoPass: `mutation sayNoPass($move: MoveInput!) { sayNoPass(move: $move) ${SELECTIONS.GameUpdate} }`,
  sayPass: `mutation sayPass($move: MoveInput!) { sayPass(move: $move) ${SELECTIONS.GameUpdate} }`,
  signIn: `mutation signIn($device: String, $password: String!, $username: String!) { signIn(device: $device, password: $password, username: $username) ${SELECTIONS.Login} }`,
  signInAsGuest: `mutation signInAsGuest($device: String, $name: String!) { signInAsGuest(device: $device, name: $name) ${SELECTIONS.Login} }`,
  signInKeyPlayer: `mutation signInKeyPlayer($externalId: String!, $name: String!) { signInKeyPlayer(externalId: $externalId, name: $name) ${SELECTIONS.Login} }`,
  signUp: `mutation signUp($device: String, $name: String, $password: String!, $username: String!) { signUp(device: $device, name: $name, password: $password, username: $username) ${SELECTIONS.Login} }`,
  startGame: `mutation startGame($move: MoveInput!) { startGame(move: $move) ${SELECTIONS.GameUpdate} }`,
  stopWaitingForNextGame: `mutation stopWaitingForNextGame($gameId: ID!) { stopWaitingForNextGame(gameId: $gameId) ${SELECTIONS.Game} }`,
  swapPrompt: `mutation swapPrompt($move: MoveInput!) { swapPrompt(move: $move) ${SELECTIONS.GameUpdate} }`,
  takeOverAsHost: `mutation takeOverAsHost($move: MoveInput!) { takeOverAsHost(move: $move) ${SELECTIONS.GameUpdate} }`,
  waitForNextGame: `mutation waitForNextGame($code: String!) { waitForNextGame(code: $code) ${SELECTIONS.Game} }`,
  waiveChallenge: `mutation waiveChallenge($move: MoveInput!) { waiveChallenge(move: $move) ${SELECTIONS.GameUpdate} }`,
  watchGame: `mutation watchGame($code: String!) { watchGame(code: $code) ${SELECTIONS.Game} }`,
  writeCard: `mutation writeCard($move: MoveInput!, $phrases: [PhraseInput!]!) { writeCard(move: $move, phrases: $phrases) ${SELECTIONS.GameUpdate} }`,
};

export type MoveMethod =
  | 'abandonGame'
  | 'addBot'
  | 'advance'
  | 'answerDistraction'
  | 'answerSeatRequest'
  | 'askPosition'
  | 'callTime'
  | 'challenge'
  | 'drawCard'
  | 'finishSpeaking'
  | 'guessPhrase'
  | 'leaveGame'
  | 'pauseGame'
  | 'pickPlayer'
  | 'playWildCard'
  | 'recite'
  | 'removePlayer'
  | 'resumeGame'
  | 'saveCardDraft'
  | 'sayNoPass'
  | 'sayPass'
  | 'startGame'
  | 'swapPrompt'
  | 'takeOverAsHost'
  | 'waiveChallenge'
  | 'writeCard';

/** One method for each move. */
export abstract class Moves {
  /** The host ends the game with no result. */
  abandonGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('abandonGame', {}, options);
  }

  /** The host seats a bot in the lobby. */
  addBot(strength: BotStrength = "MEDIUM", options?: MoveOptions): Promise<GameUpdate> {
    return this.send('addBot', {strength: strength}, options);
  }

  /** The host ends the writing or the current reading now. With no seat, they may also end a challenge window. */
  advance(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('advance', {}, options);
  }

  /** Says that the caller has answered the prompt or done its task. */
  answerDistraction(answer: string | null = null, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('answerDistraction', {answer: answer}, options);
  }

  /** Hands a seat to whoever asked for it, or declines. The seat's player or the host answers, and for the host's own seat any player. While the seat is connected, only its player can approve. */
  answerSeatRequest(playerId: string, approve: boolean, options?: MoveOptions): Promise<GameUpdate> {
    return this.send('answerSeatRequest', {approve: approve, playerId: playerId}, options);
  }

  /** The player who was picked asks for a phrase on the card that they hold. */
  askPosition(position: number, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('askPosition', {position: position}, options);
  }

  /** The host ends the game when the current turn does. A tie for first is settled by lot. */
  callTime(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('callTime', {}, options);
  }

  /** Challenges another player's recitation. All but the first to call get CHALLENGE_TOO_LATE. */
  challenge(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('challenge', {}, options);
  }

  /** Draws the caller's top card onto the pile. */
  drawCard(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('drawCard', {}, options);
  }

  /** In a spoken game, ends the caller's recitation or reading. */
  finishSpeaking(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('finishSpeaking', {}, options);
  }

  /** The guesser answers, and the service judges. Not for a spoken game. */
  guessPhrase(phrase: PhraseInput, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('guessPhrase', {phrase: { adjective: phrase.adjective, noun: phrase.noun, personSeat: phrase.personSeat }}, options);
  }

  /** Leaves for good. In a running game the caller takes the last free place. */
  leaveGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('leaveGame', {}, options);
  }

  /** The host stops the timers, though not while they are the one who must remember. */
  pauseGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('pauseGame', {}, options);
  }

  /** The guesser picks whose card to try next. */
  pickPlayer(seat: number, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('pickPlayer', {seat: seat}, options);
  }

  /** Once in a game, the holder refuses a right answer, and replaces that phrase. */
  playWildCard(replacement: PhraseInput, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('playWildCard', {replacement: { adjective: replacement.adjective, noun: replacement.noun, personSeat: replacement.personSeat }}, options);
  }

  /** Recites the pile, on a turn or as the proof after a challenge. A wrong recitation stands unless it is challenged. */
  recite(numbers: ReadonlyArray<number>, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('recite', {numbers: numbers.map((each) => (each))}, options);
  }

  /** The host removes a player, who cannot join again. */
  removePlayer(seat: number, options?: MoveOptions): Promise<GameUpdate> {
    return this.send('removePlayer', {seat: seat}, options);
  }

  /** The host lets play go on. After a pause for everyone being away, any player may. */
  resumeGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('resumeGame', {}, options);
  }

  /** Saves the caller's card as far as it is typed, also during a pause. If pens go down before `writeCard`, its whole phrases are kept. It makes no event, and nobody else can tell. */
  saveCardDraft(phrases: ReadonlyArray<PhraseInput>, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('saveCardDraft', {phrases: phrases.map((each) => ({ adjective: each.adjective, noun: each.noun, personSeat: each.personSeat }))}, options);
  }

  /** The holder judges an answer wrong. Only in a spoken game. */
  sayNoPass(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('sayNoPass', {}, options);
  }

  /** The holder lets a right answer stand. */
  sayPass(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('sayPass', {}, options);
  }

  /** The host closes the lobby and starts play. */
  startGame(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('startGame', {}, options);
  }

  /** Once in a turn, the distracted player or the host swaps the prompt for another. The timer goes on. */
  swapPrompt(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('swapPrompt', {}, options);
  }

  /** A seated player becomes host, once a host who was connected has been gone for a minute. A league night's games stay with its organisers. */
  takeOverAsHost(options?: MoveOptions): Promise<GameUpdate> {
    return this.send('takeOverAsHost', {}, options);
  }

  /** Gives up the right to challenge this recitation. The window closes once all have. */
  waiveChallenge(options?: MoveOptions): Promise<GameUpdate> {
    return this.play('waiveChallenge', {}, options);
  }

  /** Writes the caller's card, or writes it again until pens are down. A refusal names the phrase and word at fault, and leaves an earlier card as it was. */
  writeCard(phrases: ReadonlyArray<PhraseInput>, options?: MoveOptions): Promise<GameUpdate> {
    return this.play('writeCard', {phrases: phrases.map((each) => ({ adjective: each.adjective, noun: each.noun, personSeat: each.personSeat }))}, options);
  }

  /** For a move that holds however far the game has moved on. */
  protected abstract send(name: MoveMethod, args: object, options?: MoveOptions): Promise<GameUpdate>;

  /** For a move that answers what the player saw, and so carries its step. */
  protected abstract play(name: MoveMethod, args: object, options?: MoveOptions): Promise<GameUpdate>;
}

/** One method for each game, which opens its lobby. */
export abstract class GameCreators {
  /** Opens a lobby for Distraction, with the caller as host. */
  createDistractionGame(input: DistractionGameInput = {}): Promise<DistractionGame> {
    return this.mutate('createDistractionGame', { input: { ...input, key: input.key ?? newKey() } });
  }

  /** Opens a lobby for No Pass, with the caller as host. */
  createNoPassGame(input: NoPassGameInput = {}): Promise<NoPassGame> {
    return this.mutate('createNoPassGame', { input: { ...input, key: input.key ?? newKey() } });
  }

  protected abstract mutate<Name extends keyof MutationArguments>(name: Name, args: MutationArguments[Name]): Promise<Mutation[Name]>;
}
