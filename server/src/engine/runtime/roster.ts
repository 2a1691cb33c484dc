import type { Decision, GameState } from '../rules/types.ts';

export interface RosterEntry {
  readonly playerId: string;
  readonly hasSeat: boolean;
  /** They left the lobby, so it leaves their history unless they watch it. */
  readonly isGone: boolean;
}

/** The people who host or play. */
export function rosterOf({ hostId, seats }: GameState): RosterEntry[] {
  const seated = seats.flatMap((seat) => (seat.bot ? [] : [seat.playerId, seat.firstPlayerId]));
  return [...new Set([hostId, ...seated])].map((playerId) => ({
    playerId,
    hasSeat: seated.includes(playerId),
    isGone: false,
  }));
}

export function rosterChanges(
  before: GameState,
  { state: after, events }: Decision,
): RosterEntry[] {
  if (before.seats === after.seats && before.hostId === after.hostId) return [];
  const [was, is] = [rosterOf(before), rosterOf(after)];
  const changed = is.filter(
    (entry) => !was.some((old) => old.playerId === entry.playerId && old.hasSeat === entry.hasSeat),
  );
  // A host who was only replaced has not left, and finds the game again on coming back.
  const isTakeover = events.some((event) => 'takenFromId' in event);
  if (before.status !== 'LOBBY' || isTakeover) return changed;
  const gone = was.filter((old) => !is.some((entry) => entry.playerId === old.playerId));
  return [...changed, ...gone.map(({ playerId }) => ({ playerId, hasSeat: false, isGone: true }))];
}
