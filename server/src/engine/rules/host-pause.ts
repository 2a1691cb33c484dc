import { Draft } from './draft.ts';
import type { GameRules } from './game-rules.ts';
import { presentSeatOf, seatOf } from './seats.ts';
import type { Decision, GameState, LoggedEvent, Presence, Surroundings } from './types.ts';

/** A connection that dies in silence is noticed well within this time. */
export const HOST_EARSHOT_MS = 60_000;

/** Whether the game has asked to run only while this player is connected. */
export function dependsOn({ settings, hostId }: GameState, playerId: string | null): boolean {
  return settings.pauseWithoutHost === true && playerId === hostId;
}

export function lacksHost(state: GameState, { connectedIds }: Presence): boolean {
  return dependsOn(state, state.hostId) && !connectedIds.has(state.hostId);
}

/** Whether the game must now pause for its host, or go on again. */
export function isHostPauseDue(rules: GameRules, state: GameState, presence: Presence): boolean {
  if (state.pause?.isForHost) return !lacksHost(state, presence);
  if (state.status !== 'PLAYING' || !lacksHost(state, presence)) return false;
  // Hanging up must not buy a host the time to think that pausing cannot.
  const seat = presentSeatOf(state, state.hostId);
  return seat === null || !rules.isOnTheSpot(state, seat);
}

export function resume(draft: Draft): void {
  const { wait, pause } = draft.state;
  // A wait that began during the pause has used none of its time. Nor has one that the players
  // could not follow, as their host was gone for a while before anyone noticed.
  const usedMs = wait && pause && !pause.isForHost ? Math.max(0, pause.at - wait.startedAt) : 0;
  draft.emit({ type: 'GameResumed', waitStartedAt: draft.now - usedMs });
}

/** Pauses or resumes, if the host's presence calls for it. */
export function decideHostPause(
  rules: GameRules,
  state: GameState,
  surroundings: Surroundings,
): Decision | null {
  const { presence } = surroundings;
  if (!presence || !isHostPauseDue(rules, state, presence)) return null;
  const draft = new Draft(rules, state, surroundings);
  if (state.pause) resume(draft);
  else draft.emit({ type: 'GamePaused', isAutomatic: false, isForHost: true });
  return draft;
}

/**
 * A host who only relays the game must still get what was said before its outage was noticed: the
 * last minute of play, however long the game has stood still since. Gives the first `seq` of that,
 * or Infinity for anyone else.
 */
export function firstSeqRelayedBy(
  state: GameState,
  log: readonly LoggedEvent[],
  playerId: string | null,
): number {
  if (!dependsOn(state, playerId) || seatOf(state, playerId) !== null) return Infinity;
  let playedMs = 0;
  let isPaused = state.pause !== null;
  let later: LoggedEvent | undefined;
  for (const event of log.toReversed()) {
    if (later && !isPaused && later.type !== 'TimerRestarted') playedMs += later.at - event.at;
    if (playedMs >= HOST_EARSHOT_MS) return event.seq + 1;
    if (event.type === 'GameResumed' || event.type === 'GamePaused')
      isPaused = event.type === 'GameResumed';
    later = event;
  }
  return 1;
}
