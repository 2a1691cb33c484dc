import type { Game, GameEvent } from '@/api/sdk.ts';

/** An event that fills the middle of the table for a while, and is never shown again. */
export interface Announcement {
  readonly event: GameEvent;
  /** How long each part lasts, in milliseconds. */
  readonly beats: readonly number[];
  /** What the last beat shrinks to when something else that was said is waiting. */
  readonly hurriedMs: number;
  /** All the events that arrived with this one, and the game before them. */
  readonly batch: readonly GameEvent[];
  readonly before: Game | undefined;
  /** When set, the screen shows this and `before` until the last beat, to hide the outcome. */
  readonly revealHeadline?: string;
}

export interface Showing {
  readonly announcement: Announcement;
  readonly beat: number;
}
