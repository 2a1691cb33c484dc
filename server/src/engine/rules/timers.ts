import { Draft } from './draft.ts';
import type { GameRules } from './game-rules.ts';
import { hasEnded, isAway, presentHumanSeats } from './seats.ts';
import type { Decision, GameState, GameTypes, Surroundings, Wait } from './types.ts';

/** A deadline found later than this means that the service was down. */
export const OUTAGE_MS = 5000;
export const IDLE_LIMIT_MS = 24 * 60 * 60 * 1000;

/** The next thing that happens with nobody's help. */
export type Due =
  | { readonly what: 'DEADLINE' | 'IDLE_LIMIT'; readonly at: number }
  | { readonly what: 'BOT'; readonly at: number; readonly seat: number };

export function deadlineOf({ status, wait }: GameState): number | null {
  return status === 'PLAYING' && wait && wait.ms !== null ? wait.startedAt + wait.ms : null;
}

/** When the wait runs out, which is at its deadline unless that is only shown. */
function expiryOf(state: GameState): number | null {
  const deadline = deadlineOf(state);
  const graceMs = state.wait?.graceMs;
  return deadline === null || graceMs === null ? null : deadline + (graceMs ?? 0);
}

function botDelayMs(rules: GameRules, state: GameState, wait: Wait, seat: number): number {
  if (state.settings.botDelayMs !== null) return state.settings.botDelayMs;
  // Varied from public facts alone, so that every instance agrees and the delay hints at nothing.
  const variety = 0.7 + ((state.step * 7 + seat * 5) % 13) / 20;
  return Math.round(Math.min(rules.humanPaceMs(state) * variety, (wait.ms ?? Infinity) * 0.7));
}

export function nextDue<G extends GameTypes>(rules: GameRules<G>, state: GameState<G>): Due | null {
  if (hasEnded(state)) return null;
  let due: Due = { what: 'IDLE_LIMIT', at: state.lastHumanMoveAt + IDLE_LIMIT_MS };
  const { wait } = state;
  if (state.status !== 'PLAYING' || !wait) return due;
  const expiry = expiryOf(state);
  if (expiry !== null && expiry < due.at) due = { what: 'DEADLINE', at: expiry };
  // Rotated, so that the same bot is not always first to call when their delays are equal.
  const first = state.step % Math.max(1, wait.seats.length);
  for (const seat of [...wait.seats.slice(first), ...wait.seats.slice(0, first)]) {
    if (!state.seats[seat]?.bot) continue;
    const at = wait.startedAt + botDelayMs(rules, state, wait, seat);
    if (at < due.at) due = { what: 'BOT', at, seat };
  }
  return due;
}

/** When `expire` first has something to apply. */
export function nextExpiry(state: GameState): number {
  if (hasEnded(state)) return Infinity;
  return Math.min(state.lastHumanMoveAt + IDLE_LIMIT_MS, expiryOf(state) ?? Infinity);
}

export function pauseIfAllAway(draft: Draft): void {
  const { state } = draft;
  const humans = presentHumanSeats(state);
  if (state.status === 'PLAYING' && humans.length > 0 && humans.every((s) => isAway(state, s))) {
    draft.emit({ type: 'GamePaused', isAutomatic: true });
  }
}

/** Whether the service was down at the deadline, or came back too late for a phone to reconnect. */
function wasDeadlineMissed(state: GameState, { now, servingSince }: Surroundings): boolean {
  const expiry = expiryOf(state);
  if (expiry === null || !state.wait) return false;
  if (now - expiry > OUTAGE_MS) return true;
  const spansStart = servingSince !== undefined && state.wait.startedAt < servingSince;
  return spansStart && expiry - servingSince < OUTAGE_MS;
}

/** Applies the deadline or the idle limit, if one had passed by `asOf`. */
export function expire<G extends GameTypes>(
  rules: GameRules<G>,
  state: GameState<G>,
  surroundings: Surroundings<G>,
): Decision<G> | null {
  const { now, asOf = now } = surroundings;
  if (asOf < nextExpiry(state)) return null;
  const isIdle = asOf >= state.lastHumanMoveAt + IDLE_LIMIT_MS;

  const draft = new Draft(rules, state, surroundings);
  if (isIdle) {
    draft.emit({ type: 'GameAbandoned', reason: 'IDLE' });
  } else if (wasDeadlineMissed(state, surroundings)) {
    draft.emit({ type: 'TimerRestarted' });
  } else {
    rules.timeOut(draft);
    pauseIfAllAway(draft);
  }
  return draft;
}
