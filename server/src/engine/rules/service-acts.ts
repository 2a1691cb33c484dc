import { forgetPlayer } from './departures.ts';
import { Draft } from './draft.ts';
import type { GameRules } from './game-rules.ts';
import { join } from './lobby.ts';
import { presentSeatOf } from './seats.ts';
import type { Decision, GameState, Person, Surroundings } from './types.ts';

/** What the service does to a table in its own name. No request can name one of these. */
export type ServiceAct =
  | { name: 'SEAT_PLAYER'; person: Person; memberId: string }
  | { name: 'UNSEAT_PLAYER'; playerId: string }
  | { name: 'CLOSE_LOBBY' }
  | { name: 'FORGET_PLAYER'; playerId: string; anonymousName: string };

/** Unlike leaving, it lets a host stay the host. Once the game has started, it does nothing. */
function unseat(draft: Draft, playerId: string): void {
  const seat = presentSeatOf(draft.state, playerId);
  if (draft.state.status === 'LOBBY' && seat !== null)
    draft.emit({ type: 'PlayerLeft', playerId, seat, wasRemoved: false });
}

function apply(draft: Draft, act: ServiceAct): void {
  switch (act.name) {
    case 'SEAT_PLAYER':
      return join(draft, { ...act.person, bot: null, memberId: act.memberId });
    case 'UNSEAT_PLAYER':
      return unseat(draft, act.playerId);
    case 'CLOSE_LOBBY':
      if (draft.state.status === 'LOBBY')
        draft.emit({ type: 'GameAbandoned', reason: 'NOBODY_LEFT' });
      return;
    case 'FORGET_PLAYER':
      return forgetPlayer(draft, act.playerId, act.anonymousName);
  }
}

export function decideAct(
  rules: GameRules,
  state: GameState,
  act: ServiceAct,
  surroundings: Surroundings,
): Decision {
  const draft = new Draft(rules, state, surroundings);
  apply(draft, act);
  // Each follows from something that a person did, so the game is not idle.
  if (draft.events.length > 0) draft.note({ byHuman: true });
  return draft;
}
