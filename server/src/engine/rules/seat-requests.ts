import { itemAt } from '../../support/random.ts';
import { badInput, type Objection, Refusal } from '../../support/refusal.ts';
import { cleanName } from '../../support/text.ts';
import { refuseIfRemoved } from './lobby.ts';
import { hasControls, MAX_SEATS, presentHumanSeats, presentSeatOf, seatOf } from './seats.ts';
import { ifEnded, type TableMoveRules, wrongPhase } from './table-move.ts';
import type { Actor, GameState, SeatRequest } from './types.ts';

const NOT_YOURS: Objection = { code: 'FORBIDDEN', message: 'Only the host can hand a seat over.' };
const NO_REQUESTS = wrongPhase('Nobody is asking for a seat.');

/** The host answers. When it is the host's own device that died, any other player may. */
function mayAnswer(state: GameState, actor: Actor, request: SeatRequest): boolean {
  if (request.playerId === actor.playerId) return false;
  const isForHost = itemAt(state.seats, request.seat).playerId === state.hostId;
  return hasControls(state, actor) || (isForHost && presentSeatOf(state, actor.playerId) !== null);
}

function mayAnswerAny(state: GameState, actor: Actor): boolean {
  return state.seatRequests.some((request) => mayAnswer(state, actor, request));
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
    roleObjection: (state, actor) =>
      hasControls(state, actor) || mayAnswerAny(state, actor) ? null : NOT_YOURS,
    phaseObjection: (state, actor) =>
      ifEnded(state) ?? (mayAnswerAny(state, actor) ? null : NO_REQUESTS),
    apply(draft, mover, { playerId, approve }) {
      const { state } = draft;
      const request = state.seatRequests.find((each) => each.playerId === playerId);
      if (!request) throw badInput('playerId', 'That player is not asking for a seat.');
      if (!mayAnswer(state, mover, request)) throw new Refusal(NOT_YOURS.code, NOT_YOURS.message);
      const { seat } = request;
      draft.emit({ type: 'SeatRequestAnswered', playerId, seat, wasApproved: approve });
      if (approve && itemAt(state.seats, seat).playerId === state.hostId) {
        draft.emit({ type: 'HostChanged', playerId });
      }
    },
  },
};
