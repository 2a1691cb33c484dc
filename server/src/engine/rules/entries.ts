import type { GameRules } from './game-rules.ts';
import type { SavedEntry, GameState, GameTypes, LoggedEvent } from './types.ts';

export function takesEntries<G extends GameTypes>(
  { entries }: GameRules<G>,
  state: GameState<G>,
): boolean {
  return state.wait !== null && entries?.objection(state) === null;
}

/** An entry stands until its seat sends the move, or a new wait starts. */
export function standingEntries<G extends GameTypes>(
  rules: GameRules<G>,
  entries: readonly SavedEntry<G>[],
  events: readonly LoggedEvent<G>[],
): SavedEntry<G>[] {
  return entries.filter(
    ({ seat, seq }) =>
      !events.some(
        (event) => event.seq > seq && (event.wait ?? rules.entries?.isSentBy(event, seat)),
      ),
  );
}
