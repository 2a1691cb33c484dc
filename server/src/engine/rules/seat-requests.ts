import { itemAt } from '../../support/random.ts';
import { badInput, type Objection, Refusal } from '../../support/refusal.ts';
import { cleanName } from '../../support/text.ts';
import { refuseIfRemoved } from './lobby.ts';
import { isConnected } from './presence.ts';
import { hasControls, MAX_SEATS, presentHumanSeats, presentSeatOf, seatOf } from './seats.ts';
import { ifEnded, type TableMoveRules, wrongPhase } from './table-move.ts';
import type { Actor, GameState, Presence, SeatRequest } from './types.ts';

const NOT_YOURS: Objection = {
  code: 'FORBIDDEN',
  message: "Only the host or the seat's own player can hand a seat over.",
};
const OWN_REQUEST: Objection = {
  code: 'FORBIDDEN',
  message: 'Someone else must answer your request for a seat.',
};
const NO_REQUESTS = wrongPhase('Nobody else is asking for a seat.');

/** The seat's holder or the host answers. For the host's own seat, any other player may. */
export function unlessMayAnswer(
  state: GameState,
  actor: Actor,
  request: SeatRequest,
): Objection | null {
  if (request.playerId === actor.playerId) return OWN_REQUEST;
  const holderId = itemAt(state.seats, request.seat).playerId;
  const mayAnswer =
    actor.playerId === holderId ||
    hasControls(state, actor) ||
    (holderId === state.hostId && presentSeatOf(state, actor.playerId) !== null);
  return mayAnswer ? null : NOT_YOURS;
}

/** A seat shows its secrets, so nobody can give it away while its holder is there to be asked. */
export function unlessMayApprove(
  state: GameState,
  actor: Actor,
  request: SeatRequest,
  presence: Presence,
): Objection | null {
  const objection = unlessMayAnswer(state, actor, request);
  const holder = itemAt(state.seats, request.seat);
  if (objection || holder.playerId === actor.playerId || !isConnected(holder, presence))
    return objection;
  return {
    code: 'FORBIDDEN',
    message: `${holder.name} is still connected, and is the only one who can hand that seat over. If their phone has died, try again in half a minute.`,
  };
}

function mayAnswerAny(state: GameState, actor: Actor): boolean {
  return state.seatRequests.some((request) => !unlessMayAnswer(state, actor, request));
}

export const SEAT_REQUEST_MOVES: TableMoveRules<'REQUEST_SEAT' | 'ANSWER_SEAT_REQUEST'> = {
  REQUEST_SEAT: {
    isUnlisted: true,
    phaseObjection: ifEnded,
    apply(draft, { playerId }, { seat, tableName }) {
      const { state } = draft;
      refuseIfRemoved(state, playerId);
      if (seatOf(state, playerId) !== null) {
        throw new Refusal('CONFLICT', 'You already have a seat in this game.');
      }
      if (!presentHumanSeats(state).includes(seat)) {
        throw badInput('seat', `No person sits in seat ${seat}.`);
      }
      if (state.seatRequests.some((r) => r.playerId === playerId && r.seat === seat)) return;
      if (state.seatRequests.length >= MAX_SEATS) {
        throw new Refusal('LIMIT_EXCEEDED', `${MAX_SEATS} people are already asking for a seat.`);
      }
      draft.emit({ type: 'SeatRequested', playerId, name: cleanName('name', tableName), seat });
    },
  },
  ANSWER_SEAT_REQUEST: {
    needsPresence: true,
    roleObjection: (state, actor) =>
      hasControls(state, actor) || mayAnswerAny(state, actor) ? null : NOT_YOURS,
    phaseObjection: (state, actor) =>
      ifEnded(state) ?? (mayAnswerAny(state, actor) ? null : NO_REQUESTS),
    apply(draft, mover, { playerId, approve }) {
      const { state } = draft;
      const request = state.seatRequests.find((each) => each.playerId === playerId);
      if (!request) throw badInput('playerId', 'That player is not asking for a seat.');
      const objection = approve
        ? unlessMayApprove(state, mover, request, draft.presence)
        : unlessMayAnswer(state, mover, request);
      if (objection) throw new Refusal(objection.code, objection.message);
      const by = { playerId: mover.playerId, name: state.names[mover.playerId] ?? mover.name };
      const { seat } = request;
      draft.emit({ type: 'SeatRequestAnswered', playerId, seat, wasApproved: approve, by });
      if (approve && itemAt(state.seats, seat).playerId === state.hostId) {
        draft.emit({ type: 'HostChanged', playerId });
      }
    },
  },
};
