import { isTableEvent } from './evolve.ts';
import type { GameRules } from './game-rules.ts';
import { dependsOn } from './host-pause.ts';
import { seatOf } from './seats.ts';
import { tellEvent } from './tell.ts';
import type { GameState, LoggedEvent } from './types.ts';

/** A connection that dies in silence is noticed well within this time. */
const RELAY_EARSHOT_MS = 60_000;

export interface Listener {
  readonly playerId: string | null;
  /** A person's login never relays: its holder could be playing on another. */
  readonly isApiKey: boolean;
}

/** Whether the listener is a program that hosts the game for others, as a chat bot does. */
export function relays(state: GameState, { playerId, isApiKey }: Listener): boolean {
  return isApiKey && dependsOn(state, playerId) && seatOf(state, playerId) === null;
}

/** Whether the game stood still up to `next`, or only went on for as long as a host's failed return. */
function stoodStill(event: LoggedEvent, next: LoggedEvent): boolean {
  if (!isTableEvent(next)) return false;
  if (next.type === 'GamePaused') return next.isForHost === true && event.type === 'GameResumed';
  return next.type === 'TimerRestarted';
}

/**
 * The first `seq` of what a relay gets beyond earshot: the last minute of play. It gets that only while
 * the game is paused for it, so that the table always knows.
 */
export function firstSeqRelayed(state: GameState, log: readonly LoggedEvent[]): number {
  if (!state.pause?.isForHost) return Infinity;
  let playedMs = 0;
  let isPaused = true;
  let next: LoggedEvent | undefined;
  for (const event of log.toReversed()) {
    if (next && !isPaused && !stoodStill(event, next)) playedMs += next.at - event.at;
    if (playedMs >= RELAY_EARSHOT_MS) return event.seq + 1;
    if (event.type === 'GameResumed' || event.type === 'GamePaused')
      isPaused = event.type === 'GameResumed';
    next = event;
  }
  return 1;
}

/** Whether a relay that comes back for these events was gone for longer than earshot, unnoticed. */
export function showsOutage(
  rules: GameRules,
  state: GameState,
  missed: readonly LoggedEvent[],
  now: number,
): boolean {
  return missed.some(
    (event) =>
      now - event.at < RELAY_EARSHOT_MS &&
      tellEvent(rules, state, event, 'RELAYING').showForMs !== null &&
      tellEvent(rules, state, event, now).showForMs === null,
  );
}
