import type { Objection } from '../../support/refusal.ts';
import type { Draft } from './draft.ts';
import type { GameState, GameTypes, LoggedEvent, Stamp } from './types.ts';

/** One of a game's own moves. The table has already checked that a seated player makes it. */
export interface MoveRule<G extends GameTypes, M = G['move']> {
  /** Checks the phase and then the turn. Null means that the move is legal. Must use no secret. */
  objection(state: GameState<G>, seat: number): Objection | null;
  /** Checks the input, throwing a `Refusal`, and records what happens. */
  apply(draft: Draft<G>, seat: number, move: M): void;
  /** For a move that the host may make too, with or without a seat: the seat that it is made for. */
  hostActsFor?(state: GameState<G>): number | undefined;
  /** Given in place of STALE_MOVE. */
  readonly whenStale?: Objection;
}

export type MoveRules<G extends GameTypes> = {
  readonly [Name in G['move']['name']]: MoveRule<G, Extract<G['move'], { name: Name }>>;
};

/**
 * For a wait in which the service keeps what each seat has typed so far. Saving an entry is no
 * event, so nobody else can tell. A rule that uses one records the outcome in its event.
 */
export interface EntryRules<G extends GameTypes> {
  /** Null while the current wait takes entries, be the game paused or not. */
  objection(state: GameState<G>): Objection | null;
  /** What to keep of the input. Throws a `Refusal` for one that cannot be kept. */
  clean(state: GameState<G>, value: G['entry']): G['entry'];
  /** True for the event of the move that the entry was meant to become. */
  isSentBy(event: LoggedEvent<G>, seat: number): boolean;
}

/** How much of an event a listener gets. It is the same for every viewer. */
export interface Hearing {
  /** False once what was said aloud has faded. */
  readonly mayHear: boolean;
  /** True once the game has ended, when secrets are shown too. */
  readonly isRevealed: boolean;
}

/** What a game tells the table. Lobby, seats, pauses, deadlines and places are the table's job. */
export interface GameRules<G extends GameTypes = GameTypes> {
  readonly kind: string;
  readonly title: string;
  readonly minPlayers: number;
  readonly moves: Readonly<Record<string, MoveRule<G>>>;
  readonly entries?: EntryRules<G>;
  /** Events that a chat can leave out, as no player needs them to follow the game or to move. */
  readonly minorEvents?: readonly G['event']['type'][];

  /** Throws a `Refusal` for a setting of the game's own that is out of range. */
  checkSettings(settings: G['settings']): void;
  /** Sets up and starts the first wait. */
  start(draft: Draft<G>): void;
  /** The current wait ran out. */
  timeOut(draft: Draft<G>): void;
  /** The seat is already marked as left, and enough players remain. The game may be paused. */
  playerLeft(draft: Draft<G>, seat: number): void;
  mayAdvance(state: GameState<G>, hostHasSeat: boolean): boolean;
  advance(draft: Draft<G>): void;
  /** True while a pause would give this seat time to think. */
  isOnTheSpot(state: GameState<G>, seat: number): boolean;
  /** False before the first turn, when calling time ends the game at once. */
  isInTurn(state: GameState<G>): boolean;
  /** The seats still at the table, best first, in groups of equals, were the game to end now. */
  ranking(state: GameState<G>): readonly (readonly number[])[];
  /** About how long a person takes over the current wait. Bots take as long. */
  humanPaceMs(state: GameState<G>): number;

  /** Applies one of the game's own events, and no rule. `state` is from before the event. */
  evolve(state: GameState<G>, event: G['event'] & Stamp): G['play'];

  /** An allow-list. `seat` is null for a spectator. Also called in the lobby and after the end. */
  view(state: GameState<G>, seat: number | null): G['view'];
  /** An allow-list. `state` may be from any later time. */
  tell(state: GameState<G>, event: G['event'] & Stamp, hearing: Hearing): G['told'];
  /** True when what this event said is gone although it is still young, as a settled recitation is. */
  hasFaded(state: GameState<G>, event: G['event'] & Stamp): boolean;
  /** An allow-list. */
  perceive(state: GameState<G>, log: readonly LoggedEvent<G>[], seat: number): G['perception'];
  /** Called once, when the game has finished. */
  summarise(state: GameState<G>, log: readonly LoggedEvent<G>[]): G['facts'];
}
