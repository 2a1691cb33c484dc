import { describe, expect, test } from '@jest/globals';
import { noPassRules } from '../../../server/src/games/no-pass/rules/rules.ts';
import { cardOf, FRESH, NoPassTable, phrase, types, WRONG } from '../../support/no-pass-table.ts';

const guessing = (options) => new NoPassTable({ players: 4, ...options }).toGuessing();
const wildCard = (table, seat) => table.move(seat, 'PLAY_WILD_CARD', { replacement: FRESH });

describe('a question', () => {
  test('the first seat picks a player, who asks for a position, and has ten seconds to answer', () => {
    const table = guessing();
    expect(table.view()).toMatchObject({
      guesserSeat: 0,
      waitingFor: [0],
      pickableSeats: [1, 2, 3],
    });
    table.move(0, 'PICK_PLAYER', { seat: 2 });
    expect(table.view()).toMatchObject({ noPassPhase: 'ASKING', askedSeat: 2, waitingFor: [2] });
    table.move(2, 'ASK_POSITION', { position: 4 });
    expect(table.view()).toMatchObject({
      noPassPhase: 'GUESSING',
      askedPosition: 4,
      waitingFor: [0],
    });
    expect(table.timeLeft).toBe(10_000);
  });

  test('the guesser cannot pick themselves, an empty seat, or someone who has passed them', () => {
    const table = guessing().getPassFrom(1);
    table.move(3, 'LEAVE_GAME');
    for (const seat of [0, 1, 3, 4, -1]) {
      expect(table.refusal(0, 'PICK_PLAYER', { seat })).toMatchObject({
        code: 'BAD_USER_INPUT',
        field: 'seat',
      });
    }
    expect(table.view().pickableSeats).toEqual([2]);
  });

  test('the position must be on the card', () => {
    const table = guessing();
    table.move(0, 'PICK_PLAYER', { seat: 1 });
    for (const position of [0, 5]) {
      expect(table.refusal(1, 'ASK_POSITION', { position }).field).toBe('position');
    }
  });

  test('a move is checked for its phase, then its turn, then its input', () => {
    const table = guessing();
    const bad = { phrase: phrase(0, 'two words', 'x') };
    expect(table.refusal(1, 'GUESS_PHRASE', bad).code).toBe('WRONG_PHASE');
    table.ask(1);
    expect(table.refusal(1, 'GUESS_PHRASE', bad).code).toBe('NOT_YOUR_TURN');
    expect(table.refusal(0, 'GUESS_PHRASE', bad).field).toBe('phrase.adjective');
    expect(table.phase).toBe('GUESSING');
  });

  test('the question is about the card that the holder has now, whoever wrote it', () => {
    const table = guessing();
    table.miss(1);
    expect(table.ask(0, 3).guess(cardOf(1)[2])[0]).toMatchObject({
      authorSeat: 1,
      wasCorrect: true,
    });
  });

  test('a host cannot pause during their own guess, but can during another’s', () => {
    const table = guessing().ask(1);
    expect(table.refusal(0, 'PAUSE_GAME').code).toBe('WRONG_PHASE');
    table.guess(WRONG);
    expect(table.ask(0).refusal(0, 'PAUSE_GAME')).toBeNull();
  });
});

describe('a pass and a miss', () => {
  test('after a right answer the holder passes and puts the card down, and the guesser picks again', () => {
    const table = guessing().getPassFrom(2);
    expect(table.view()).toMatchObject({ noPassPhase: 'PICKING', guesserSeat: 0, askedSeat: null });
    expect(table.ofHolders('hasPassed')).toEqual([false, false, true, false]);
    expect(table.view(2).myCard).toBeNull();
  });

  test('after a wrong answer the two swap cards, all pick theirs up, and the holder guesses', () => {
    const table = guessing().getPassFrom(2);
    expect(types(table.miss(3))).toEqual(['PhraseGuessed', 'CardsSwapped', 'GuessingStarted']);
    expect(table.guesser).toBe(3);
    expect(table.ofHolders('authorSeat')).toEqual([3, 1, 2, 0]);
    expect(table.ofHolders('hasPassed')).not.toContain(true);
    expect([0, 2, 3].map((seat) => table.view(seat).myCard)).toMatchObject([
      cardOf(3),
      cardOf(2),
      cardOf(0),
    ]);
  });

  test('too late is wrong, and does not make the guesser away', () => {
    const table = guessing().ask(1);
    expect(table.runDue()[0]).toMatchObject({ phrase: null, wasCorrect: false, wasTooLate: true });
    expect(table.guesser).toBe(1);
    expect(table.view().seats[0].isAway).toBe(false);
  });

  test('in a typed game a holder cannot overrule the service', () => {
    const table = guessing().ask(1);
    expect(table.refusal(1, 'SAY_PASS').code).toBe('WRONG_PHASE');
    table.guess(cardOf(1)[0]);
    expect(table.refusal(1, 'SAY_NO_PASS').code).toBe('WRONG_PHASE');
    expect(table.view(1).legalMoves).toEqual(['LEAVE_GAME', 'SAY_PASS', 'PLAY_WILD_CARD']);
  });
});

describe('the wild card', () => {
  test('it replaces the phrase, tells everyone the old and the new, and counts as a miss', () => {
    const table = guessing();
    table.recall(1, 2);
    const [played, swapped] = table.told(wildCard(table, 1));
    expect(played).toMatchObject({
      position: 2,
      oldPhrase: cardOf(1)[1],
      newPhrase: FRESH,
      deniedWin: false,
    });
    expect(swapped.type).toBe('CardsSwapped');
    expect(table.guesser).toBe(1);
    expect(table.view(0).myCard).toMatchObject(cardOf(1).with(1, FRESH));
    expect(table.ask(0, 2).guess(cardOf(1)[1])[0].wasCorrect).toBe(false);
  });

  test('it can deny even the answer that would win', () => {
    const table = guessing().getPassFrom(1, 2);
    table.recall(3);
    expect(wildCard(table, 3)[0].deniedWin).toBe(true);
    expect(table.view()).toMatchObject({ status: 'PLAYING', guesserSeat: 3 });
    expect(table.ofHolders('bestRun')).toEqual([2, 0, 0, 0]);
  });

  test('it stays with the player when cards are swapped, and a holder without one passes at once', () => {
    const table = guessing();
    table.recall(1);
    wildCard(table, 1);
    expect(table.ofHolders('hasWildCard')).toEqual([true, false, true, true]);
    table.miss(2);
    expect(types(table.recall(1))).toEqual(['PhraseGuessed', 'PassGiven']);
  });

  test('the new phrase must be well formed, and differ from the old one and the rest of the card', () => {
    const table = guessing();
    table.recall(1);
    const fieldFor = (replacement) => table.refusal(1, 'PLAY_WILD_CARD', { replacement }).field;
    expect(fieldFor(phrase(0, 'WOB-BLY', 'walrus'))).toBe('replacement');
    expect(fieldFor(cardOf(1)[3])).toBe('replacement');
    expect(fieldFor(phrase(0, 'new', 'two words'))).toBe('replacement.noun');
    expect(table.view().holders[1].hasWildCard).toBe(true);
  });

  test('only the holder who was asked may play it', () => {
    const table = guessing();
    table.recall(1);
    expect(table.refusal(2, 'PLAY_WILD_CARD', { replacement: FRESH }).code).toBe('NOT_YOUR_TURN');
  });

  test('a holder who has one gets verdictSeconds, and passes when they run out', () => {
    const table = guessing({ verdictSeconds: 12 });
    table.recall(1);
    expect(table.timeLeft).toBe(12_000);
    expect(table.runDue()).toMatchObject([{ type: 'PassGiven', seat: 1, isAutomatic: true }]);
    expect(table.view().holders[1]).toMatchObject({ hasPassed: true, hasWildCard: true });
  });
});

describe('the end', () => {
  test('the first to get a pass from everyone in one turn wins, and earlier turns do not count', () => {
    const table = guessing().getPassFrom(1, 2);
    table.miss(3);
    table.miss(0);
    table.getPassFrom(3, 1);
    expect(table.state.status).toBe('PLAYING');
    expect(table.getPassFrom(2).view()).toMatchObject({
      result: { winner: { index: 0 } },
      noPassPhase: null,
      guesserSeat: null,
    });
  });

  test('the others are placed by the most passes that they got in one turn', () => {
    const table = guessing({ players: 5 });
    table.getPassFrom(4).miss(1);
    table.getPassFrom(4, 3).miss(0);
    table.getPassFrom(4).miss(2);
    table.getPassFrom(4).miss(3);
    table.getPassFrom(0, 1, 2, 4);
    expect(table.state.result.places).toEqual([3, 2, 3, 1, 5]);
  });

  test('calling time ends the game with the current turn, and the longest run wins', () => {
    const table = guessing();
    table.getPassFrom(1).miss(2);
    table.move(0, 'CALL_TIME');
    table.getPassFrom(0, 1);
    expect(table.state.status).toBe('PLAYING');
    table.miss(3);
    expect(table.state.result).toMatchObject({ places: [2, 3, 1, 3], wasTimeCalled: true });
  });

  test('a tie for first when time is called is settled by lot', () => {
    const winners = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((seed) => {
      const table = guessing({ seed });
      table.getPassFrom(3).miss(1);
      table.move(0, 'CALL_TIME');
      table.getPassFrom(3).miss(2);
      return table.state.result.places.join();
    });
    expect(new Set(winners)).toEqual(new Set(['1,2,3,3', '2,1,3,3']));
  });

  test('time is called at 2,000 turns', () => {
    const table = guessing({ players: 2 });
    while (table.state.status === 'PLAYING') table.miss(1 - table.guesser);
    expect(table.state).toMatchObject({ turnsPlayed: 2000, result: { wasTimeCalled: true } });
  });

  test('the facts count guesses by position, runs, wild cards and how each phrase fared', () => {
    const table = guessing({ players: 3, phrasesPerCard: 2 });
    table.getPassFrom(1).recall(2, 2);
    wildCard(table, 2);
    table.miss(0, 2);
    table.ask(2, 2).runDue();
    table.getPassFrom(0, 1);
    const facts = noPassRules.summarise(table.state, table.log);
    expect(facts.seats).toEqual([
      { guessesByPosition: [1, 2], rightByPosition: [1, 1], bestRun: 1, usedWildCard: false },
      { guessesByPosition: [0, 0], rightByPosition: [0, 0], bestRun: 0, usedWildCard: false },
      { guessesByPosition: [2, 1], rightByPosition: [2, 0], bestRun: 2, usedWildCard: true },
    ]);
    const place = { authorSeat: 2, cardSeat: 2, position: 2 };
    const wild = { ...FRESH, ...place, origin: 'WILD_CARD', timesAsked: 2, timesMissed: 2 };
    expect(facts.phrases.slice(5)).toEqual([
      { ...cardOf(2)[1], ...place, origin: 'WRITTEN', timesAsked: 1, timesMissed: 0 },
      wild,
    ]);
    expect(facts.highlights.mostStumpingPhrase).toEqual(wild);
    expect(JSON.stringify(facts)).not.toMatch(/Ann|Ben|Cy/);
    expect(table.view().summary.highlights.map((highlight) => highlight.text)).toEqual([
      "“Ben's brand-new gizmo” by Cy was missed 2 times.",
      'Ann recalled 2 of 3 phrases.',
      'Ann got 1 pass in one turn.',
      "Cy played a wild card on Ann's winning answer.",
    ]);
  });
});
