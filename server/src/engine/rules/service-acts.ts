import { forgetPlayer } from './departures.ts';
import { Draft } from './draft.ts';
import type { GameRules } from './game-rules.ts';
import { join } from './lobby.ts';
import type { Decision, GameState, Person, Surroundings } from './types.ts';

/** What the service does to a table in its own name. No request can name one of these. */
export type ServiceAct =
  | { name: 'SEAT_PLAYER'; person: Person; memberId: string }
  | { name: 'FORGET_PLAYER'; playerId: string; anonymousName: string };

export function decideAct(
  rules: GameRules,
  state: GameState,
  act: ServiceAct,
  surroundings: Surroundings,
): Decision {
  const draft = new Draft(rules, state, surroundings);
  if (act.name === 'SEAT_PLAYER') join(draft, { ...act.person, bot: null, memberId: act.memberId });
  else forgetPlayer(draft, act.playerId, act.anonymousName);
  // Each follows from something that a person did, so the game is not idle.
  if (draft.events.length > 0) draft.note({ byHuman: true });
  return draft;
}
