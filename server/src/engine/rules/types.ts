import type { Random } from '../../support/random.ts';

export type GameStatus = 'LOBBY' | 'PLAYING' | 'PAUSED' | 'FINISHED' | 'ABANDONED';
export type BotStrength = 'EASY' | 'MEDIUM' | 'HARD';

/** The types that one game brings to the table. */
export interface GameTypes {
  settings: TableSettings;
  /** The game's own state, from the start on. Secrets live here. */
  play: object;
  phase: string;
  move: { readonly name: string };
  /** As stored, secrets and all. Plain JSON. */
  event: { readonly type: string };
  /** What a viewer may see of `play`. */
  view: object;
  /** What a viewer may hear of an event. `type` is the name of its GraphQL type. */
  told: Telling;
  /** Things fetched from outside for the rules, such as a deck. */
  props: unknown;
  /** All that one seat has seen and heard, which is all that a bot gets. */
  perception: unknown;
  /** The summary of a finished game that statistics are built from. Plain JSON. */
  facts: object;
  /** What a seat has typed and not yet sent, for a game that has `EntryRules`. Plain JSON. */
  entry?: unknown;
}

export interface TableSettings {
  readonly spoken: boolean;
  readonly earshotSeconds: number;
  /** Null for a human pace. */
  readonly botDelayMs: number | null;
  /** Refuses swearing in what people type at this table. */
  readonly family?: boolean;
  /** The game stands still while its host is not connected. */
  readonly pauseWithoutHost?: boolean;
}

export interface Person {
  readonly playerId: string;
  readonly name: string;
}

/** Someone as they sit down. */
export interface Sitter extends Person {
  /** Null for a human. */
  readonly bot: BotStrength | null;
  /** The league member whom this seat plays for, where a game night said so. */
  readonly memberId: string | null;
}

export interface Seat extends Sitter {
  /** Who first sat here. It differs from `playerId` once the seat has moved to another device. */
  readonly firstPlayerId: string;
  readonly isAway: boolean;
  readonly hasLeft: boolean;
}

export interface SeatRequest extends Person {
  readonly seat: number;
}

export interface WaitPlan<Phase extends string = string> {
  readonly phase: Phase;
  /** Who is waited for. Empty when the table only waits for the clock. */
  readonly seats: readonly number[];
  /** Null when the timer is off. */
  readonly ms: number | null;
  /** For a timer that is only shown: how much later the wait really runs out, or null for never. */
  readonly graceMs?: number | null;
}

export interface Wait<Phase extends string = string> extends WaitPlan<Phase> {
  /** Moved later by a pause or an outage, so that `startedAt + ms` is always the deadline. */
  readonly startedAt: number;
}

export interface Result {
  /** By seat. */
  readonly places: readonly number[];
  readonly wasTimeCalled: boolean;
  readonly wasPlayerRemoved: boolean;
  /** 0.1.0 did not record it. */
  readonly wasWonByLot?: boolean;
}

/** How a lobby came to be. 0.1.0 recorded neither. */
export interface Opening {
  /** Who asked for it, where that is not its first host. */
  readonly openedById?: string;
  readonly isAtNight?: boolean;
}

export interface PauseCause {
  /** Everyone is away. */
  readonly isAutomatic: boolean;
  /** The host is not connected, and the pause ends when they are. */
  readonly isForHost?: true;
}

export interface GameState<G extends GameTypes = GameTypes> {
  readonly id: string;
  readonly kind: string;
  readonly code: string;
  readonly leagueId: string | null;
  readonly settings: G['settings'];
  readonly status: GameStatus;
  readonly hostId: string;
  /** Its `openedById` is always set. Missing from the ended games of 0.1.0. */
  readonly opening?: Opening;
  /** The name at this table of everyone who ever came to it. */
  readonly names: Readonly<Record<string, string>>;
  /** The names under which people asked for a seat that they got, and whose name they now go by. */
  readonly ownNames?: Readonly<Record<string, string>>;
  readonly seats: readonly Seat[];
  readonly seatRequests: readonly SeatRequest[];
  readonly removedIds: readonly string[];
  /** Seats that left the running game, the first to leave first. */
  readonly leavers: readonly number[];
  readonly seq: number;
  readonly step: number;
  readonly turnsPlayed: number;
  readonly wait: Wait<G['phase']> | null;
  readonly pause: (PauseCause & { readonly at: number }) | null;
  readonly isTimeCalled: boolean;
  readonly createdAt: number;
  readonly startedAt: number | null;
  readonly endedAt: number | null;
  readonly lastHumanMoveAt: number;
  readonly play: G['play'] | null;
  readonly result: Result | null;
}

export type AbandonReason = 'HOST' | 'NOBODY_LEFT' | 'IDLE' | 'ADMIN';

/**
 * Names are stored only under a `name` key of these events, or of their `by`, so that they can be
 * taken out again.
 */
export type TableEvent =
  | {
      type: 'GameCreated';
      id: string;
      kind: string;
      code: string;
      leagueId: string | null;
      settings: TableSettings;
      playerId: string;
      name: string;
      opening?: Opening;
    }
  | ({ type: 'PlayerJoined'; seat: number } & Sitter)
  | { type: 'PlayerLeft'; playerId: string; seat: number | null; wasRemoved: boolean }
  | ({ type: 'PlayerRenamed' } & Person)
  | { type: 'HostChanged'; playerId: string; takenFromId?: string }
  | ({ type: 'SeatRequested' } & SeatRequest)
  // 0.1.0 did not record who answered.
  | {
      type: 'SeatRequestAnswered';
      playerId: string;
      seat: number;
      wasApproved: boolean;
      by?: Person;
    }
  | { type: 'GameStarted' }
  | ({ type: 'GamePaused' } & PauseCause)
  | { type: 'GameResumed'; waitStartedAt: number }
  | { type: 'TimerRestarted' }
  | { type: 'PlayerWentAway'; seat: number }
  | { type: 'PlayerReturned'; seat: number }
  | { type: 'TimeCalled' }
  | { type: 'GameFinished'; result: Result }
  | { type: 'GameAbandoned'; reason: AbandonReason };

/** What any event may also record about the table. */
export interface Consequences<Phase extends string = string> {
  /** A new wait starts. */
  wait?: WaitPlan<Phase>;
  /** The same wait goes on, for these seats. */
  waitingFor?: readonly number[];
  endsTurn?: true;
  byHuman?: true;
}

export interface Stamp {
  readonly seq: number;
  /** Milliseconds since 1970, as are all times in the rules. */
  readonly at: number;
}

export type LoggedEvent<G extends GameTypes = GameTypes> = (TableEvent | G['event']) &
  Consequences<G['phase']> &
  Stamp;

export interface Telling {
  readonly type: string;
  readonly text: string;
  readonly showForMs: number | null;
}

export type TableMove =
  | { name: 'JOIN'; tableName: string }
  | { name: 'REQUEST_SEAT'; tableName: string; seat: number }
  | { name: 'ANSWER_SEAT_REQUEST'; playerId: string; approve: boolean }
  | { name: 'TAKE_OVER_AS_HOST' }
  | { name: 'ADD_BOT'; strength: BotStrength }
  | { name: 'START_GAME' }
  | { name: 'LEAVE_GAME' }
  | { name: 'REMOVE_PLAYER'; seat: number }
  | { name: 'PAUSE_GAME' }
  | { name: 'RESUME_GAME' }
  | { name: 'ADVANCE' }
  | { name: 'CALL_TIME' }
  | { name: 'ABANDON_GAME' }
  | { name: 'END_AS_ADMIN' };

export type Move<G extends GameTypes = GameTypes> = TableMove | G['move'];

/** Who moves or looks. */
export interface Actor {
  /** Null for someone who is not signed in, looking at a public replay. */
  readonly playerId: string | null;
  /** Organisers of the game's league have the host's controls. */
  readonly isOrganiser: boolean;
}

/** Who follows a game live. It is no part of the state or the log. */
export interface Presence {
  readonly connectedIds: ReadonlySet<string>;
  /** Those who were connected, and have been gone for `LONG_GONE_MS`. */
  readonly longGoneIds: ReadonlySet<string>;
}

export interface SavedEntry<G extends GameTypes = GameTypes> {
  readonly seat: number;
  /** The game's `seq` when it was saved. */
  readonly seq: number;
  readonly value: G['entry'];
}

export interface Surroundings<G extends GameTypes = GameTypes> {
  readonly now: number;
  /** The time that deadlines are judged by, if it is not `now`: when a move reached the server. */
  readonly asOf?: number;
  /** When this instance began to serve. */
  readonly servingSince?: number;
  readonly random: Random;
  readonly props: G['props'];
  /** Left out where nobody can follow the game, as in a demonstration. */
  readonly presence?: Presence;
  /** Those that no event has outdated. */
  readonly entries?: readonly SavedEntry<G>[];
}

/** The events of one move, and the state that they lead to. */
export interface Decision<G extends GameTypes = GameTypes> {
  readonly events: readonly LoggedEvent<G>[];
  readonly state: GameState<G>;
}
