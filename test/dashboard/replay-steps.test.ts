import { deepStrictEqual } from 'node:assert/strict';
import { expect, test } from '@jest/globals';
import {
  distractionSteps,
  isBluff,
  playedTurns,
} from '../../dashboard/src/games/distraction/replay/steps.ts';
import { noPassSteps } from '../../dashboard/src/games/no-pass/replay/steps.ts';
import { chance } from '../../server/src/support/random.ts';
import { faceOf } from '../../server/src/games/distraction/rules/cards.ts';
import { viewPhrase } from '../../server/src/games/no-pass/rules/wording.ts';
import { deckOf, DistractionTable } from '../support/distraction.ts';
import { NoPassTable } from '../support/no-pass-table.ts';
import { botMove, forRandomTables, playAtRandom } from '../support/random-games.ts';

/** Plays random games, and calls `check` with each state and the replay's table at that moment. */
function compareWithRules(plan, toSteps, check, checkEnd = () => {}) {
  forRandomTables(plan, 30, (table, random) => {
    const states = [];
    playAtRandom(table, plan, random, ({ state }) => states.push(state));
    const events = table.told().map((event) => ({ ...event, __typename: event.type }));
    const steps = toSteps(events, table.state);
    for (const state of states.filter(({ wait }) => wait.phase !== 'WRITING'))
      check(state, steps.findLast(({ event }) => event.seq <= state.seq).table);
    if (table.state.status === 'FINISHED') checkEnd(table, steps);
  });
}

test('a Distraction replay has the hands, pile and bluffs that the rules had, in every stage', () => {
  const plan = {
    minPlayers: 1,
    newTable: ({ players, seed }) => new DistractionTable({ players, seed, deck: deckOf(3) }),
    chooseMove: (table, seat, random) =>
      table.state.wait.phase === 'CHALLENGE_WINDOW' && chance(random, 0.02)
        ? { name: 'CHALLENGE' }
        : botMove(table, seat, random),
  };
  const stages = new Set();
  let bluffCount = 0;
  compareWithRules(
    plan,
    (events, { settings }) => distractionSteps(events, settings.color),
    ({ play }, { hands, turn, color }) => {
      stages.add(play.stage);
      deepStrictEqual(
        hands,
        play.hands.map((hand) => hand.toReversed().map(faceOf)),
      );
      deepStrictEqual(turn && turn.outcome !== 'SETTLED' ? turn.pile : [], play.pile.map(faceOf));
      deepStrictEqual(color, play.color);
    },
    ({ game, state, log }, steps) => {
      const bluffs = playedTurns(steps).filter(isBluff);
      bluffCount += bluffs.length;
      expect(
        state.seats.map((_, seat) => bluffs.filter((turn) => turn.seat === seat).length),
      ).toEqual(game.rules.summarise(state, log).seats.map((facts) => facts.bluffsGotAway));
    },
  );
  expect(stages).toEqual(new Set(['MAIN', 'LAST_LAP', 'TIE_BREAKER']));
  expect(bluffCount).toBeGreaterThan(0);
});

test('a No Pass replay has the cards, holders, passes and wild cards that the rules had', () => {
  let sawWildCard = false;
  compareWithRules(
    {
      minPlayers: 2,
      newTable: ({ players, seed }) => new NoPassTable({ players, seed, phrasesPerCard: 2 }),
    },
    (events, { seats }) => noPassSteps(events, seats.length),
    (state, table) => {
      const { cards, heldCards, turn, records } = state.play;
      const isPresent = (seat) => !state.seats[seat].hasLeft;
      deepStrictEqual(
        table.cards.map((card) => card.map(({ text }) => text)),
        cards.map((card) => card.map((phrase) => viewPhrase(state, phrase).text)),
      );
      deepStrictEqual(table.heldCards, heldCards);
      deepStrictEqual(table.guesserSeat, turn?.guesserSeat ?? null);
      deepStrictEqual(
        table.passedSeats.filter(isPresent),
        turn?.passedSeats.filter(isPresent) ?? [],
      );
      deepStrictEqual(
        table.wildCardSeats,
        [...records.keys()].filter((seat) => !records[seat].usedWildCard),
      );
      deepStrictEqual(table.goneSeats, state.leavers);
      sawWildCard ||= records.some((record) => record.usedWildCard);
    },
  );
  expect(sawWildCard).toBe(true);
});

test('a No Pass replay has a card as it was being changed when pens went down', () => {
  const table = new NoPassTable({ players: 2, phrasesPerCard: 1 }).start();
  table.move(0, 'WRITE_CARD', { phrases: [{ personSeat: 1, adjective: 'odd', noun: 'sock' }] });
  table.enter(0, [{ personSeat: 1, adjective: 'odd', noun: 'boot' }]);
  table.runDue();
  table.move(0, 'CALL_TIME');
  const events = table.told().map((event) => ({ ...event, __typename: event.type }));
  expect(noPassSteps(events, 2).at(-1).table.cards[0]).toMatchObject([{ text: "Ben's odd boot" }]);
});
