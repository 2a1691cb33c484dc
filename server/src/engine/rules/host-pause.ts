import { Draft } from './draft.ts';
import type { GameRules } from './game-rules.ts';
import { presentSeatOf } from './seats.ts';
import type { Decision, GameState, Presence, Surroundings } from './types.ts';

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

export function pauseForHost(
  rules: GameRules,
  state: GameState,
  surroundings: Surroundings,
): Decision {
  const draft = new Draft(rules, state, surroundings);
  draft.emit({ type: 'GamePaused', isAutomatic: false, isForHost: true });
  return draft;
}

/** Pauses or resumes, if the host's presence calls for it. */
export function decideHostPause(
  rules: GameRules,
  state: GameState,
  surroundings: Surroundings,
): Decision | null {
  const { presence } = surroundings;
  if (!presence || !isHostPauseDue(rules, state, presence)) return null;
  if (!state.pause) return pauseForHost(rules, state, surroundings);
  const draft = new Draft(rules, state, surroundings);
  resume(draft);
  return draft;
}
