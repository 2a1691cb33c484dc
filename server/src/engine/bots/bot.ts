import { itemAt, type Random } from '../../support/random.ts';
import { decide } from '../rules/decide.ts';
import type { GameRules } from '../rules/game-rules.ts';
import { expire, nextDue } from '../rules/timers.ts';
import type {
  BotStrength,
  Decision,
  GameState,
  GameTypes,
  LoggedEvent,
  Surroundings,
} from '../rules/types.ts';

export interface Bot<G extends GameTypes = GameTypes> {
  /** Called while the game waits for the bot's seat. The move must end that wait for the seat. */
  chooseMove(perception: G['perception'], strength: BotStrength, random: Random): G['move'];
}

/** Applies what is due by now, a deadline or else a bot's move. Null when nothing is. */
export function decideDue<G extends GameTypes>(
  { rules, bot }: { rules: GameRules<G>; bot: Bot<G> },
  state: GameState<G>,
  log: readonly LoggedEvent<G>[],
  surroundings: Surroundings<G>,
): Decision<G> | null {
  const due = nextDue(rules, state);
  if (!due || due.at > surroundings.now) return null;
  const expired = expire(rules, state, surroundings);
  if (expired || due.what !== 'BOT') return expired;
  const { playerId, name, bot: strength } = itemAt(state.seats, due.seat);
  if (strength === null) return null;
  const move = bot.chooseMove(rules.perceive(state, log, due.seat), strength, surroundings.random);
  return decide(
    rules,
    state,
    { mover: { playerId, name, isOrganiser: false }, move },
    surroundings,
  );
}
