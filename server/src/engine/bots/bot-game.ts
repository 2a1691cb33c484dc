import type { GameRules } from '../rules/game-rules.ts';
import { nextDue } from '../rules/timers.ts';
import type { Decision, GameTypes, Surroundings } from '../rules/types.ts';
import { type Bot, decideDue } from './bot.ts';

/**
 * Plays a started game in which only bots sit, one move at a time, to its end. It skips ahead to
 * each move's time, so the events are stamped as if it had been played in earnest.
 */
export function* playAmongBots<G extends GameTypes>(
  game: { rules: GameRules<G>; bot: Bot<G> },
  soFar: Decision<G>,
  { random, props }: Omit<Surroundings<G>, 'now'>,
): Generator<Decision<G>> {
  const log = [...soFar.events];
  let { state } = soFar;
  for (let due = nextDue(game.rules, state); due; due = nextDue(game.rules, state)) {
    const now = Math.max(due.at, log.at(-1)?.at ?? 0);
    const decision = decideDue(game, state, log, { now, random, props });
    if (!decision) return;
    log.push(...decision.events);
    state = decision.state;
    yield decision;
  }
}
