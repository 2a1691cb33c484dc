import type { Objection } from '../../support/refusal.ts';
import type { Draft } from './draft.ts';
import type { GameRules } from './game-rules.ts';
import { hasControls, hasEnded } from './seats.ts';
import type { Actor, GameState, Presence, TableMove } from './types.ts';

export interface Mover extends Actor {
  readonly playerId: string;
  /** For an event that names them, should they have no name at this table. */
  readonly name: string;
}

/** A move that every game has. */
export interface TableMoveRule<M = TableMove> {
  /** Left out of `legalMoves`, as it is not made with a MoveInput. */
  readonly isUnlisted?: true;
  /** It depends on who is connected, which is read afresh for it. */
  readonly needsPresence?: true;
  roleObjection?(state: GameState, actor: Actor): Objection | null;
  phaseObjection(
    state: GameState,
    actor: Actor,
    rules: GameRules,
    presence: Presence,
  ): Objection | null;
  apply(draft: Draft, mover: Mover, move: M): void;
}

export type TableMoveRules<Name extends TableMove['name']> = {
  readonly [Each in Name]: TableMoveRule<Extract<TableMove, { name: Each }>>;
};

export function wrongPhase(message: string): Objection {
  return { code: 'WRONG_PHASE', message };
}

const NOT_HOST: Objection = { code: 'FORBIDDEN', message: 'Only the host can do that.' };
const NOT_STARTED = wrongPhase('The game has not started.');
const STARTED = wrongPhase('The game has already started.');
const PAUSED = wrongPhase('The game is paused.');
const ENDED = wrongPhase('The game has ended.');

export function unlessHost(state: GameState, actor: Actor): Objection | null {
  return hasControls(state, actor) ? null : NOT_HOST;
}

export function ifEnded(state: GameState): Objection | null {
  return hasEnded(state) ? ENDED : null;
}

export function unlessInLobby(state: GameState): Objection | null {
  return ifEnded(state) ?? (state.status === 'LOBBY' ? null : STARTED);
}

export function unlessRunning(state: GameState): Objection | null {
  return ifEnded(state) ?? (state.status === 'LOBBY' ? NOT_STARTED : null);
}

export function unlessPlaying(state: GameState): Objection | null {
  return unlessRunning(state) ?? (state.status === 'PAUSED' ? PAUSED : null);
}
