import { deepStrictEqual, ok } from 'node:assert/strict';
import { expect, test } from '@jest/globals';
import { replay } from '../../../server/src/engine/rules/evolve.ts';
import { presentSeats } from '../../../server/src/engine/rules/seats.ts';
import { inventPhrase } from '../../../server/src/games/no-pass/rules/word-list.ts';
import { chance, pick } from '../../../server/src/support/random.ts';
import { NoPassTable } from '../../support/no-pass-table.ts';
import {
  botMove,
  forRandomTables,
  playAtRandom,
  testTableProperties,
} from '../../support/random-games.ts';

function newTable({ players, seed, random }, timers = [0, 3, 30]) {
  return new NoPassTable({
    players,
    seed,
    host: pick(random, ['Ann', 'TV']),
    spoken: chance(random, 0.25),
    phrasesPerCard: 1 + random(8),
    spelling: pick(random, ['FORGIVING', 'EXACT']),
    writeSeconds: pick(random, timers),
    turnSeconds: pick(random, timers),
    guessSeconds: pick(random, timers),
    verdictSeconds: pick(random, timers),
    earshotSeconds: pick(random, [0, 15]),
    botDelayMs: pick(random, [null, 0, 500]),
  });
}

const plan = {
  minPlayers: 2,
  newTable,
  timedTable: (options) => newTable(options, [3, 30]),
  chooseMove(table, seat, random) {
    const { legalMoves, myCard } = table.view(seat);
    if (legalMoves.includes('FINISH_SPEAKING')) return { name: 'FINISH_SPEAKING' };
    if (legalMoves.includes('PLAY_WILD_CARD') && chance(random, 0.2)) {
      return { name: 'PLAY_WILD_CARD', replacement: inventPhrase(random, [0, 1], myCard) };
    }
    if (!legalMoves.includes('SAY_NO_PASS')) return botMove(table, seat, random);
    return { name: chance(random, 0.75) ? 'SAY_PASS' : 'SAY_NO_PASS' };
  },
};

const viewersOf = ({ state }) => [state.hostId, 'spectator', ...state.seats.keys()];

testTableProperties(plan, 30);

test('each player holds exactly one card, and no card is in two hands', () => {
  let swaps = 0;
  forRandomTables(plan, 30, (table, random) => {
    playAtRandom(table, plan, random, ({ state }) => {
      const { holders } = table.view();
      deepStrictEqual(
        holders.map((holder) => holder.seat),
        presentSeats(state),
      );
      deepStrictEqual(new Set(holders.map((holder) => holder.authorSeat)).size, holders.length);
      deepStrictEqual(
        state.play.heldCards.toSorted((a, b) => a - b),
        [...state.seats.keys()],
      );
    });
    swaps += table.log.filter((event) => event.type === 'CardsSwapped').length;
  });
  expect(swaps).toBeGreaterThan(100);
});

test('each player uses at most one wild card, and the facts agree with the log', () => {
  let wildCards = 0;
  forRandomTables(plan, 30, (table, random) => {
    const { log, state, game } = playAtRandom(table, plan, random);
    const { seats, phrases } = game.rules.summarise(state, log);
    const guesses = log.filter((event) => event.type === 'PhraseGuessed');
    const sum = (counts) => counts.reduce((a, b) => a + b, 0);
    for (const [seat, facts] of seats.entries()) {
      const played = log.filter((event) => event.type === 'WildCardPlayed' && event.seat === seat);
      expect(played).toHaveLength(Number(facts.usedWildCard));
      expect(guesses.filter((guess) => guess.seat === seat)).toHaveLength(
        sum(facts.guessesByPosition),
      );
      wildCards += played.length;
    }
    expect(guesses.filter((guess) => !guess.wasCorrect)).toHaveLength(
      sum(phrases.map((each) => each.timesMissed)),
    );
  });
  expect(wildCards).toBeGreaterThan(20);
});

/** The same game, had every phrase ever written or said been another, of another length. */
function withOtherPhrases(table) {
  const log = JSON.parse(JSON.stringify(table.log), (_key, value) =>
    value?.noun
      ? { personSeat: 0, adjective: `un${value.adjective}`, noun: `${value.noun}s` }
      : value,
  );
  return Object.assign(Object.create(table), { log, state: replay(table.game.rules, log) });
}

test('two games that differ only in their phrases look the same, but for the card in hand and what is in earshot', () => {
  let compared = 0;
  forRandomTables(plan, 25, (table, random) => {
    playAtRandom(table, plan, random, ({ state, log }) => {
      if (!chance(random, 0.03)) return;
      const twin = withOtherPhrases(table);
      for (const viewer of viewersOf(table)) {
        const [seen, seenOfTwin] = [table.view(viewer), twin.view(viewer)];
        const holder = seen.holders.find(({ seat }) => seat === seen.mySeat);
        if (holder && !holder.hasPassed) seen.myCard = seenOfTwin.myCard;
        deepStrictEqual(seenOfTwin, seen);
      }
      const later = table.now + state.settings.earshotSeconds * 1000;
      deepStrictEqual(twin.told(twin.log, later), table.told(log, later));
      compared++;
    });
  });
  expect(compared).toBeGreaterThan(50);
});

test('a live listener hears no card and no right answer, nor any reading of a spoken game', () => {
  forRandomTables(plan, 25, (table, random) => {
    let seq = 0;
    playAtRandom(table, plan, random, ({ state, log }) => {
      const other = { personSeat: 0, adjective: 'quite', noun: 'different' };
      const disguised = log.slice(seq).map((event) => {
        if (event.type === 'CardWritten') return { ...event, phrases: [other] };
        if (event.type === 'PhraseGuessed') return { ...event, rightPhrase: other };
        return event.type === 'PhraseRead' && state.settings.spoken
          ? { ...event, phrase: other }
          : event;
      });
      deepStrictEqual(table.told(disguised, 'LIVE'), table.told(log.slice(seq), 'LIVE'));
      seq = log.length;
    });
  });
});

test('the right answer to a miss reaches only the new holder', () => {
  let misses = 0;
  forRandomTables(plan, 25, (table, random) => {
    let seq = 0;
    playAtRandom(table, plan, random, ({ state, log }) => {
      const miss = log.slice(seq).find((event) => event.wasCorrect === false);
      seq = log.length;
      if (!miss) return;
      const { authorSeat, position, rightPhrase } = miss;
      const card = state.play.cards[authorSeat].with(position - 1, {
        ...rightPhrase,
        noun: 'MARKED',
      });
      const play = { ...state.play, cards: state.play.cards.with(authorSeat, card) };
      const marked = Object.assign(Object.create(table), { state: { ...state, play } });
      const readers = [...state.seats.keys(), 'spectator', 'TV'].filter((viewer) =>
        JSON.stringify(marked.view(viewer)).includes('MARKED'),
      );
      deepStrictEqual(readers, [miss.seat]);
      ok(table.view(miss.seat).myCard[position - 1].noun === rightPhrase.noun);
      misses++;
    });
  });
  expect(misses).toBeGreaterThan(100);
});
