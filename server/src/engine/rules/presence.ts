import type { Objection } from '../../support/refusal.ts';
import { presentSeatOf } from './seats.ts';
import { ifEnded, type TableMoveRules, wrongPhase } from './table-move.ts';
import type { GameState, Presence, Seat } from './types.ts';

export const LONG_GONE_MS = 60_000;
export const NOBODY_CONNECTED: Presence = { connectedIds: new Set(), longGoneIds: new Set() };

const NOT_SEATED: Objection = {
  code: 'FORBIDDEN',
  message: 'Only someone with a seat can take over as host.',
};
const STAYS_WITH_ORGANISERS: Objection = {
  code: 'FORBIDDEN',
  message: "A league night's games stay with its organisers.",
};
const ALREADY_HOST = wrongPhase('You are the host already.');
const HOST_NOT_GONE = wrongPhase(
  'You can take over only from a host who was connected, and has been gone for a minute.',
);

export function isConnected({ playerId, bot, hasLeft }: Seat, presence: Presence): boolean {
  return !hasLeft && (bot !== null || presence.connectedIds.has(playerId));
}

/** Whether a view of the game would differ. Those who only watch are in no view. */
export function differsAtTable({ hostId, seats }: GameState, a: Presence, b: Presence): boolean {
  return (
    a.longGoneIds.has(hostId) !== b.longGoneIds.has(hostId) ||
    a.connectedIds.has(hostId) !== b.connectedIds.has(hostId) ||
    seats.some((seat) => isConnected(seat, a) !== isConnected(seat, b))
  );
}

/** In a game from 0.1.0 only the seats tell. */
export function isAtNight({ opening, seats }: GameState): boolean {
  return opening?.isAtNight ?? seats.some(({ memberId }) => memberId !== null);
}

export const TAKEOVER_MOVES: TableMoveRules<'TAKE_OVER_AS_HOST'> = {
  TAKE_OVER_AS_HOST: {
    needsPresence: true,
    roleObjection(state, { playerId }) {
      if (presentSeatOf(state, playerId) === null) return NOT_SEATED;
      return isAtNight(state) ? STAYS_WITH_ORGANISERS : null;
    },
    phaseObjection: (state, { playerId }, _rules, { longGoneIds }) =>
      ifEnded(state) ??
      (playerId === state.hostId ? ALREADY_HOST : null) ??
      (longGoneIds.has(state.hostId) ? null : HOST_NOT_GONE),
    apply: (draft, { playerId }) =>
      draft.emit({ type: 'HostChanged', playerId, takenFromId: draft.state.hostId }),
  },
};
