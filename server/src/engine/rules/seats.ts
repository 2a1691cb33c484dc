import { itemAt } from '../../support/random.ts';
import type { Actor, GameState, Seat } from './types.ts';

export const MAX_SEATS = 12;

type Seated = Pick<GameState, 'seats'>;

export function hasEnded(state: Pick<GameState, 'status'>): boolean {
  return state.status === 'FINISHED' || state.status === 'ABANDONED';
}

/** The player's seat, also after they have left a running game. */
export function seatOf(state: Seated, playerId: string | null): number | null {
  const index = state.seats.findIndex((seat) => seat.playerId === playerId);
  return index < 0 ? null : index;
}

/** The player's seat, while they are still in it. */
export function presentSeatOf(state: Seated, playerId: string | null): number | null {
  const seat = seatOf(state, playerId);
  return seat !== null && isPresent(state, seat) ? seat : null;
}

export function isPresent(state: Seated, seat: number): boolean {
  return state.seats[seat]?.hasLeft === false;
}

export function wasRemoved(state: Pick<GameState, 'removedIds'>, seat: Seat): boolean {
  return seat.hasLeft && state.removedIds.includes(seat.playerId);
}

export function isAway(state: Seated, seat: number): boolean {
  return itemAt(state.seats, seat).isAway;
}

export function seatName(state: Seated, seat: number): string {
  return itemAt(state.seats, seat).name;
}

export function presentSeats(state: Seated): number[] {
  return state.seats.flatMap((seat, index) => (seat.hasLeft ? [] : [index]));
}

export function presentHumanSeats(state: Seated): number[] {
  return presentSeats(state).filter((seat) => itemAt(state.seats, seat).bot === null);
}

/** The seats still at the table, clockwise from the one after `seat`, ending with `seat` itself. */
export function clockwiseAfter(state: Seated, seat: number): number[] {
  const present = presentSeats(state);
  return [...present.filter((other) => other > seat), ...present.filter((other) => other <= seat)];
}

export function hasControls(state: Pick<GameState, 'hostId'>, actor: Actor): boolean {
  return actor.isOrganiser || actor.playerId === state.hostId;
}

/** Hosts, sits or asks for a seat. Others need a reason from outside the game to see it. */
export function isAtTable(state: GameState, playerId: string | null): boolean {
  return (
    playerId === state.hostId ||
    seatOf(state, playerId) !== null ||
    state.seatRequests.some((request) => request.playerId === playerId)
  );
}
