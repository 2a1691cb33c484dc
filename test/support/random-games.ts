import { deepStrictEqual, ok } from 'node:assert/strict';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { replay } from '../../server/src/engine/rules/evolve.ts';
import { hasEnded, presentHumanSeats, presentSeats } from '../../server/src/engine/rules/seats.ts';
import { nextDue, OUTAGE_MS } from '../../server/src/engine/rules/timers.ts';
import { chance, pick } from '../../server/src/support/random.ts';
import { seededRandom } from './random.ts';

/*
 * A game describes itself to these helpers with a plan:
 *   newTable({ players, seed, random })  a lobby of that many humans, with random settings
 *   minPlayers
 *   chooseMove(table, seat, random)      optional: what a human does; by default, what a bot would
 */

const STRENGTHS = ['EASY', 'MEDIUM', 'HARD'];
const HOUR_MS = 3_600_000;

/** Chances for each step. They are small because a game has hundreds of steps. */
const MISHAPS = { PAUSE_GAME: 0.01, ADVANCE: 0.03, CALL_TIME: 0.001, REMOVE_PLAYER: 0.002 };
const LEAVING = 0.004;
const DAWDLING = 0.06;
/** Time is called on a game that drags on, to keep the tests quick. */
const PATIENCE = 600;

export function botMove(table, seat, random) {
  const { rules, bot } = table.game;
  const perception = rules.perceive(table.state, table.log, seat);
  return bot.chooseMove(perception, pick(random, STRENGTHS), random);
}

function isTimerSet(table) {
  return nextDue(table.game.rules, table.state).what !== 'IDLE_LIMIT';
}

function makeMove(table, plan, seat, random) {
  const { name, ...input } = (plan.chooseMove ?? botMove)(table, seat, random);
  ok(table.view(seat).legalMoves.includes(name), `${name} is missing from legalMoves.`);
  table.move(seat, name, input);
}

function takeRandomStep(table, plan, random, isDragging) {
  const { state } = table;
  const { hostId } = state;
  const humans = presentHumanSeats(state);
  const controls = table.view(hostId).legalMoves;
  const mishap = Object.keys(MISHAPS).find(
    (name) => controls.includes(name) && chance(random, MISHAPS[name]),
  );
  const waitedFor = humans.filter((seat) => state.wait.seats.includes(seat));

  if (humans.length > 0 && chance(random, state.pause ? 0.1 : LEAVING)) {
    table.move(pick(random, humans), 'LEAVE_GAME');
  } else if (state.pause) {
    table.now += random(60_000);
    table.move(hostId, 'RESUME_GAME');
  } else if (isDragging && controls.includes('CALL_TIME')) {
    table.move(hostId, 'CALL_TIME');
  } else if (mishap) {
    const others = presentSeats(state).filter((seat) => state.seats[seat].playerId !== hostId);
    table.move(hostId, mishap, mishap === 'REMOVE_PLAYER' ? { seat: pick(random, others) } : {});
  } else if (waitedFor.length === 0 || (isTimerSet(table) && chance(random, DAWDLING))) {
    table.runDue(chance(random, 0.05) ? OUTAGE_MS + 1 : 0);
  } else {
    makeMove(table, plan, pick(random, waitedFor), random);
  }
}

/** Calls `check(table, random)` with started games of every size, some seats filled by bots. */
export function forRandomTables(plan, runs, check) {
  const sizes = fc.integer({ min: plan.minPlayers, max: 12 });
  const property = fc.property(sizes, fc.noBias(fc.nat()), (size, seed) => {
    const random = seededRandom(seed);
    const humans = Math.max(Math.min(2, size), size - random(3));
    const table = plan.newTable({ players: humans, seed, random });
    while (table.state.seats.length < size && !table.state.settings.spoken) {
      table.move(table.state.hostId, 'ADD_BOT', { strength: pick(random, STRENGTHS) });
    }
    check(table.start(), random);
  });
  fc.assert(property, { seed: 2027, numRuns: runs, endOnFailure: true });
}

/** Plays to the end amid pauses, time-outs, outages and leavers, showing `watch` each live state. */
export function playAtRandom(table, plan, random, watch = () => {}) {
  for (let steps = 0; !hasEnded(table.state); steps++) {
    ok(steps < PATIENCE * 5, 'The game does not end.');
    watch(table);
    takeRandomStep(table, plan, random, steps > PATIENCE);
  }
  return table;
}

function checkSomethingCanHappen(table) {
  const { state, game } = table;
  if (state.pause) return ok(table.view(state.hostId).legalMoves.includes('RESUME_GAME'));
  ok(isTimerSet(table) || state.wait.seats.length > 0, 'Nothing and nobody is waited for.');
  for (const seat of state.wait.seats) {
    const moves = table.view(seat).legalMoves.filter((name) => name in game.rules.moves);
    ok(moves.length > 0, `Seat ${seat} is waited for in ${state.wait.phase}, but has no move.`);
  }
}

/** Declares the tests that must hold for any game. `plan.timedTable` is `newTable` with all timers on. */
export function testTableProperties(plan, runs = 40) {
  test('every live state has a legal move or a timer', () => {
    forRandomTables(plan, runs, (table, random) => {
      playAtRandom(table, plan, random, checkSomethingCanHappen);
    });
  });

  test('a finished game has one winner and competition ranks, and an abandoned one has no result', () => {
    forRandomTables(plan, runs, (table, random) => {
      const { status, result, seats, leavers } = playAtRandom(table, plan, random).state;
      if (status === 'ABANDONED') return expect(result).toBeNull();
      const { places } = result;
      expect(places).toHaveLength(seats.length);
      expect(places.filter((place) => place === 1)).toHaveLength(1);
      expect(places).toEqual(places.map((own) => places.filter((p) => p < own).length + 1));
      expect(leavers.map((seat) => places[seat])).toEqual(leavers.map((_, n) => seats.length - n));
    });
  });

  test('replaying the stored log gives the same state', () => {
    forRandomTables(plan, runs, (table, random) => {
      const { log, state, game } = playAtRandom(table, plan, random);
      const stored = (value) => JSON.parse(JSON.stringify(value));
      deepStrictEqual(stored(replay(game.rules, stored(log))), stored(state));
      expect(log.map((event) => event.seq)).toEqual(log.map((_, index) => index + 1));
    });
  });

  test('a player who walks away holds nobody up', () => {
    const timed = { ...plan, minPlayers: 2, newTable: plan.timedTable };
    forRandomTables(timed, runs, (table, random) => {
      const walker = pick(random, presentHumanSeats(table.state));
      const leavesAfter = random(60);
      for (let steps = 0; !hasEnded(table.state); steps++) {
        ok(steps < PATIENCE * 5, 'The game does not end.');
        const { state, now } = table;
        const present = presentHumanSeats(state).filter(
          (seat) => state.wait.seats.includes(seat) && (seat !== walker || steps < leavesAfter),
        );
        if (steps === PATIENCE) table.move(state.hostId, 'CALL_TIME');
        else if (present.length > 0) makeMove(table, plan, pick(random, present), random);
        else table.runDue();
        ok(table.now - now < HOUR_MS, `Nothing ends the wait in ${state.wait.phase}.`);
      }
      expect(table.state.status).toBe('FINISHED');
    });
  });
}
