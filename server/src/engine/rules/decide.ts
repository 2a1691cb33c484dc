import { itemAt } from '../../support/random.ts';
import { type Objection, Refusal } from '../../support/refusal.ts';
import { CONTROL_MOVES } from './controls.ts';
import { DEPARTURE_MOVES } from './departures.ts';
import { Draft } from './draft.ts';
import type { GameRules, MoveRule } from './game-rules.ts';
import { LOBBY_MOVES } from './lobby.ts';
import { TAKEOVER_MOVES } from './presence.ts';
import { SEAT_REQUEST_MOVES } from './seat-requests.ts';
import { hasControls, isAway, presentSeatOf } from './seats.ts';
import {
  type Mover,
  type TableMoveRule,
  unlessPlaying,
  unlessRunning,
  wrongPhase,
} from './table-move.ts';
import { deadlineOf } from './timers.ts';
import type {
  Actor,
  Decision,
  SavedEntry,
  GameState,
  GameTypes,
  Move,
  Presence,
  Surroundings,
  TableMove,
} from './types.ts';

const TABLE_MOVES: Readonly<Record<string, TableMoveRule>> = {
  ...LOBBY_MOVES,
  ...DEPARTURE_MOVES,
  ...CONTROL_MOVES,
  ...SEAT_REQUEST_MOVES,
  ...TAKEOVER_MOVES,
};
export const LISTED_TABLE_MOVES = Object.entries(TABLE_MOVES).filter(
  ([, rule]) => !rule.isUnlisted,
);

const NO_SEAT: Objection = { code: 'FORBIDDEN', message: 'You have no seat in this game.' };
const STALE: Objection = { code: 'STALE_MOVE', message: 'The game has moved on since you saw it.' };

/** What the mover saw, if they said. The move is stale unless it is still so. */
export interface Premise {
  readonly step?: number | null;
  readonly deadline?: Date | null;
}

export interface Attempt<G extends GameTypes = GameTypes> extends Premise {
  readonly mover: Mover;
  readonly move: Move<G>;
}

export function needsPresence(move: Move): boolean {
  return TABLE_MOVES[move.name]?.needsPresence ?? false;
}

function refuseOn(objection: Objection | null | undefined): void {
  if (objection) throw new Refusal(objection.code, objection.message);
}

function isStale(state: GameState, { step, deadline }: Premise): boolean {
  if (typeof step === 'number' && step !== state.step) return true;
  // A Date has whole milliseconds, and the clock may not.
  return deadline ? deadline.getTime() !== Math.trunc(deadlineOf(state) ?? NaN) : false;
}

function welcomeBack(draft: Draft, seat: number | null): void {
  if (seat !== null && isAway(draft.state, seat)) draft.emit({ type: 'PlayerReturned', seat });
}

function makeTableMove(draft: Draft, rule: TableMoveRule, attempt: Attempt): void {
  const { state, rules } = draft;
  const { mover, move } = attempt;
  refuseOn(rule.roleObjection?.(state, mover));
  if (isStale(state, attempt)) refuseOn(STALE);
  refuseOn(rule.phaseObjection(state, mover, rules, draft.presence));
  if (!rule.isUnlisted && move.name !== 'LEAVE_GAME') {
    welcomeBack(draft, presentSeatOf(state, mover.playerId));
  }
  rule.apply(draft, mover, move as TableMove);
}

function actingSeat(
  state: GameState,
  actor: Actor,
  rule: MoveRule<GameTypes> | undefined,
  own: number | null,
): number | null {
  return (rule?.hostActsFor && hasControls(state, actor) ? rule.hostActsFor(state) : own) ?? own;
}

function makeGameMove(draft: Draft, attempt: Attempt): void {
  const { state, rules } = draft;
  const own = presentSeatOf(state, attempt.mover.playerId);
  const rule = rules.moves[attempt.move.name];
  const seat = actingSeat(state, attempt.mover, rule, own);
  if (seat === null) return refuseOn(NO_SEAT);
  if (!rule) return refuseOn(wrongPhase(`That is not a move in ${rules.title}.`));
  if (isStale(state, attempt)) refuseOn(rule.whenStale ?? STALE);
  refuseOn(unlessPlaying(state) ?? rule.objection(state, seat));
  welcomeBack(draft, own);
  rule.apply(draft, seat, attempt.move);
}

/**
 * Checks role, step, phase, turn and input, in that order, and throws a `Refusal` at the first
 * fault. The caller applies a due deadline first. A move that changes nothing gives no events.
 */
export function decide<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  attempt: Attempt<G>,
  surroundings: Surroundings<G>,
): Decision<G> {
  const draft = new Draft(rules, state, surroundings);
  const tableRule = TABLE_MOVES[attempt.move.name];
  if (tableRule) makeTableMove(draft, tableRule, attempt);
  else makeGameMove(draft, attempt);

  const seat = presentSeatOf(state, attempt.mover.playerId);
  const isBot = seat !== null && itemAt(state.seats, seat).bot !== null;
  if (!isBot && draft.events.length > 0) draft.note({ byHuman: true });
  return draft;
}

/** Checks what a seat has typed so far, in the same order as a move, and gives what to keep. */
export function decideEntry<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  attempt: Premise & { readonly mover: Mover; readonly value: G['entry'] },
): SavedEntry<G> {
  const seat = presentSeatOf(state, attempt.mover.playerId);
  if (seat === null) throw new Refusal(NO_SEAT.code, NO_SEAT.message);
  const { entries } = rules;
  if (!entries) throw new Refusal('WRONG_PHASE', `That is not a move in ${rules.title}.`);
  if (isStale(state, attempt)) refuseOn(STALE);
  refuseOn(unlessRunning(state) ?? entries.objection(state));
  return { seat, seq: state.seq, value: entries.clean(state, attempt.value) };
}

export function legalMoves<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  actor: Actor,
  presence: Presence,
): string[] {
  const names: string[] = [];
  for (const [name, rule] of LISTED_TABLE_MOVES) {
    if (
      !rule.roleObjection?.(state, actor) &&
      !rule.phaseObjection(state, actor, rules, presence)
    ) {
      names.push(name);
    }
  }
  if (state.status !== 'PLAYING') return names;
  const own = presentSeatOf(state, actor.playerId);
  for (const name in rules.moves) {
    const rule = rules.moves[name];
    const seat = actingSeat(state, actor, rule, own);
    if (seat !== null && rule?.objection(state, seat) === null) names.push(name);
  }
  return names;
}
