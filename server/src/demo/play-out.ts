import { decide } from '../engine/rules/decide.ts';
import { hasEnded } from '../engine/rules/seats.ts';
import { expire, nextDue } from '../engine/rules/timers.ts';
import type {
  BotStrength,
  Decision,
  GameState,
  LoggedEvent,
  Surroundings,
} from '../engine/rules/types.ts';
import { Committer } from '../engine/runtime/committer.ts';
import type { GameModule } from '../engine/runtime/game-module.ts';
import { LogStore } from '../engine/runtime/log-store.ts';
import type { Services } from '../services.ts';
import { newId } from '../support/ids.ts';
import { itemAt } from '../support/random.ts';
import { UserError } from '../support/user-error.ts';

/** By a seat's name. */
type StrengthOf = (name: string) => BotStrength;

/** A bot moves for a seat that is waited for, at a person's pace. With none, the wait runs out. */
function nextDecision(
  { rules, bot }: GameModule,
  state: GameState,
  log: readonly LoggedEvent[],
  strengthOf: StrengthOf,
  surroundings: Surroundings,
): Decision | null {
  const { wait } = state;
  if (!wait || wait.seats.length === 0) {
    return expire(rules, state, {
      ...surroundings,
      now: nextDue(rules, state)?.at ?? surroundings.now,
    });
  }
  const seat = itemAt(wait.seats, surroundings.random(wait.seats.length));
  const { playerId, name } = itemAt(state.seats, seat);
  const thinkMs = Math.round(Math.min(rules.humanPaceMs(state), (wait.ms ?? Infinity) / 2));
  const now = Math.max(surroundings.now, wait.startedAt + thinkMs);
  const move = bot.chooseMove(
    rules.perceive(state, log, seat),
    strengthOf(name),
    surroundings.random,
  );
  return decide(
    rules,
    state,
    { mover: { playerId, name: state.names[playerId] ?? '', isOrganiser: false }, move },
    { ...surroundings, now },
  );
}

/** Has bots play a started game to its end by the rules, for the people who sit in it. */
export async function playOut(
  services: Services,
  gameId: string,
  strengthOf: StrengthOf,
): Promise<void> {
  const { live, database, bus, metrics, random } = services;
  const start = await live.read(gameId);
  if (!start) throw new Error(`There is no game ${gameId}.`);
  const module = live.moduleOf(start.kind);
  const props = await module.loadProps(start);
  const moves = await new LogStore(database).readMoves({ gameId, afterSeq: 0, maxMoves: null });
  const log = moves.flatMap((move) => move.events);
  let state = start;
  while (!hasEnded(state)) {
    const decision = nextDecision(module, state, log, strengthOf, {
      now: log.at(-1)?.at ?? 0,
      random,
      props,
    });
    if (!decision) throw new Error(`Game ${gameId} waits for nothing.`);
    log.push(...decision.events);
    state = decision.state;
  }
  // Nobody watches, so one commit takes all the moves.
  const isCommitted = await new Committer(database, bus, metrics).commit({
    id: newId(),
    gameId,
    fromSeq: start.seq,
    seq: state.seq,
    events: log.slice(start.seq),
    status: state.status,
    endedAt: state.endedAt ?? undefined,
    finalState: state,
    facts: module.rules.summarise(state, log),
  });
  if (!isCommitted || !state.result) {
    throw new UserError(
      'A running server took over a demo game. Stop it, and seed a new database.',
    );
  }
}
