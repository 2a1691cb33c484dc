import { itemAt } from '../../support/random.ts';
import { badInput, type Objection } from '../../support/refusal.ts';
import type { Draft } from './draft.ts';
import { hasEnded, isPresent, presentHumanSeats, presentSeatOf, presentSeats } from './seats.ts';
import { ifEnded, type TableMoveRules, unlessHost, wrongPhase } from './table-move.ts';
import { pauseIfAllAway } from './timers.ts';
import type { GameState } from './types.ts';

const NOT_IN_GAME: Objection = { code: 'FORBIDDEN', message: 'You are not in this game.' };
const NOBODY_TO_REMOVE = wrongPhase('There is nobody to remove.');

function mayLeave(state: GameState, playerId: string | null): boolean {
  return playerId === state.hostId || presentSeatOf(state, playerId) !== null;
}

function depart(draft: Draft, playerId: string, wasRemoved: boolean): void {
  const seat = presentSeatOf(draft.state, playerId);
  const isRunning = draft.state.status !== 'LOBBY';
  draft.emit({ type: 'PlayerLeft', playerId, seat, wasRemoved });

  const { state } = draft;
  const present = presentSeats(state);
  if (playerId === state.hostId) {
    const [heir] = presentHumanSeats(state);
    if (heir === undefined) return draft.emit({ type: 'GameAbandoned', reason: 'NOBODY_LEFT' });
    draft.emit({ type: 'HostChanged', playerId: itemAt(state.seats, heir).playerId });
  }
  if (isRunning && seat !== null) {
    if (present.length === 0) draft.emit({ type: 'GameAbandoned', reason: 'NOBODY_LEFT' });
    else if (present.length === 1) draft.finish(present[0]);
    else draft.rules.playerLeft(draft, seat);
  }
  pauseIfAllAway(draft);
}

/** For someone whose account is deleted. */
export function forgetPlayer(draft: Draft, playerId: string, anonymousName: string): void {
  if (hasEnded(draft.state) || !Object.hasOwn(draft.state.names, playerId)) return;
  if (draft.state.names[playerId] !== anonymousName) {
    draft.emit({ type: 'PlayerRenamed', playerId, name: anonymousName });
  }
  if (mayLeave(draft.state, playerId)) depart(draft, playerId, false);
}

export const DEPARTURE_MOVES: TableMoveRules<'LEAVE_GAME' | 'REMOVE_PLAYER'> = {
  LEAVE_GAME: {
    roleObjection: (state, { playerId }) => (mayLeave(state, playerId) ? null : NOT_IN_GAME),
    phaseObjection: ifEnded,
    apply: (draft, { playerId }) => depart(draft, playerId, false),
  },
  REMOVE_PLAYER: {
    roleObjection: unlessHost,
    phaseObjection: (state, { playerId }) =>
      ifEnded(state) ??
      (state.seats.some((seat) => !seat.hasLeft && seat.playerId !== playerId)
        ? null
        : NOBODY_TO_REMOVE),
    apply(draft, mover, { seat }) {
      if (!isPresent(draft.state, seat)) throw badInput('seat', `Nobody sits in seat ${seat}.`);
      const { playerId } = itemAt(draft.state.seats, seat);
      if (playerId === mover.playerId) {
        throw badInput('seat', 'That is your own seat. Leave the game instead.');
      }
      depart(draft, playerId, true);
    },
  },
};
