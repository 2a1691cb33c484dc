import { deepStrictEqual } from 'node:assert/strict';
import { expect, test } from '@jest/globals';
import { decide } from '../../../server/src/engine/rules/decide.ts';
import { isOrange, numberOf } from '../../../server/src/games/distraction/rules/cards.ts';
import { chance, pick, shuffled } from '../../../server/src/support/random.ts';
import { deckOf, DistractionTable } from '../../support/distraction.ts';
import {
  botMove,
  forRandomTables,
  playAtRandom,
  testTableProperties,
} from '../../support/random-games.ts';

function newTable({ players, seed, random }, turnSeconds = pick(random, [0, 3, 60])) {
  return new DistractionTable({
    players,
    seed,
    turnSeconds,
    host: pick(random, ['Ann', 'TV']),
    deck: deckOf(1 + random(8)),
    spoken: players > 1 && chance(random, 0.2),
    orangeCards: random(55),
    challengeSeconds: 1 + random(10),
    botDelayMs: pick(random, [null, 0, 500]),
  });
}

const plan = {
  minPlayers: 1,
  newTable,
  timedTable: (options) => newTable(options, 60),
  chooseMove(table, seat, random) {
    const { wait, settings } = table.state;
    if (wait.phase === 'RECITING' && settings.spoken) return { name: 'FINISH_SPEAKING' };
    if (wait.phase === 'CHALLENGE_WINDOW' && chance(random, 0.02)) return { name: 'CHALLENGE' };
    return botMove(table, seat, random);
  },
};

testTableProperties(plan);

test('cards are conserved, in every stage of the game', () => {
  const stages = new Set();
  forRandomTables(plan, 60, (table, random) => {
    playAtRandom(table, plan, random, ({ state }) => {
      const { hands, pile, aside, stage } = state.play;
      const cards = [...hands.flat(), ...pile, ...aside];
      const copies = Array(9).fill(0);
      for (const card of cards) copies[numberOf(card) - 1]++;
      deepStrictEqual(copies, Array(9).fill(6));
      deepStrictEqual(cards.filter(isOrange).length, state.settings.orangeCards);
      stages.add(stage);
    });
  });
  expect(stages).toEqual(new Set(['MAIN', 'LAST_LAP', 'TIE_BREAKER']));
});

/** The same game, had every card that is not face up been another. */
function withOtherSecrets(table, random) {
  const { play } = table.state;
  const hidden = shuffled(random, [...play.hands.flat(), ...play.aside, ...play.pile.slice(0, -1)]);
  const swap = (cards) => hidden.splice(0, cards.length);
  const pile = [...swap(play.pile.slice(0, -1)), ...play.pile.slice(-1)];
  const twin = Object.assign(Object.create(Object.getPrototypeOf(table)), table);
  twin.state = {
    ...table.state,
    play: { ...play, pile, hands: play.hands.map(swap), aside: swap(play.aside) },
  };
  return twin;
}

function withOtherStoredSecrets(event) {
  const other = (cards) => cards.map((card) => (numberOf(card) % 9) + 1);
  if (event.type === 'CardsDealt') {
    return { ...event, hands: event.hands.map(other), aside: other(event.aside) };
  }
  if (event.type === 'NumbersRecited') {
    return { ...event, truth: event.truth ? undefined : other(event.numbers) };
  }
  if (event.type === 'RecitedAloud') return { ...event, pile: other(event.pile) };
  return event.hand ? { ...event, hand: other(event.hand) } : event;
}

/** All that the table gets from a move, made on a copy. */
function outcome(table, seat, move) {
  const { rules } = table.game;
  const { state, events } = decide(rules, table.state, { mover: table.actor(seat), move }, table);
  const after = Object.assign(Object.create(table), { state });
  return state.result ? 'finished' : [after.told(events, 'LIVE'), after.view(seat)];
}

test('two games that differ only in their secrets look the same to each viewer', () => {
  let recitationsCompared = 0;
  forRandomTables(plan, 30, (table, random) => {
    playAtRandom(table, plan, random, ({ state, log }) => {
      if (!chance(random, 0.15)) return;
      const twin = withOtherSecrets(table, random);
      for (const viewer of [state.hostId, 'spectator', ...state.seats.keys()]) {
        deepStrictEqual(twin.view(viewer), table.view(viewer));
      }
      const recent = log.slice(-30);
      for (const listening of ['LIVE', table.now]) {
        const heard = twin.told(recent.map(withOtherStoredSecrets), listening);
        deepStrictEqual(heard, table.told(recent, listening));
      }
      // Right in one game and a bluff in the other. Only a game for one may tell them apart.
      const isTyped = table.view(table.turn).legalMoves.includes('RECITE');
      const mayTell = state.seats.length === 1;
      if (isTyped && state.wait.phase === 'RECITING' && !mayTell) {
        const move = { name: 'RECITE', numbers: table.pile };
        deepStrictEqual(outcome(twin, table.turn, move), outcome(table, table.turn, move));
        recitationsCompared++;
      }
    });
  });
  expect(recitationsCompared).toBeGreaterThan(50);
});
