import { expect, test } from '@jest/globals';
import { expire, nextDue } from '../../../server/src/engine/rules/timers.ts';
import { cardOf, FRESH, noPass, NoPassTable, types } from '../../support/no-pass-table.ts';

const spoken = (options) => new NoPassTable({ spoken: true, ...options });

test('each reader reads from their own card within turnSeconds, and the service shows it to nobody else', () => {
  const table = spoken().toReading();
  expect(table.view()).toMatchObject({ waitingFor: [0], deadline: table.now + 30_000 });
  expect(table.refusal(1, 'FINISH_SPEAKING').code).toBe('NOT_YOUR_TURN');
  expect(table.told(table.move(0, 'FINISH_SPEAKING'), 'LIVE')).toMatchObject([
    { seat: 1, position: 1, phrase: null, showForMs: null, text: 'Ben reads phrase 1.' },
  ]);
  expect(table.view(1)).toMatchObject({ readerSeat: 1, readPosition: 1, myCard: cardOf(1) });
  expect(table.runDue()).toMatchObject([{ type: 'PhraseRead', seat: 2 }]);
});

test('in a typed game nobody finishes speaking', () => {
  expect(new NoPassTable().toReading().refusal(0, 'FINISH_SPEAKING').code).toBe('WRONG_PHASE');
});

test('when the reader leaves, the next one reads', () => {
  const table = spoken().toReading();
  table.move(0, 'LEAVE_GAME');
  expect(table.view().waitingFor).toEqual([1]);
});

test('the guess is said aloud, and the holder judges it', () => {
  const table = spoken().toGuessing().ask(1);
  expect(table.view(1)).toMatchObject({
    noPassPhase: 'GUESSING',
    waitingFor: [1],
    legalMoves: ['LEAVE_GAME', 'SAY_PASS', 'SAY_NO_PASS', 'PLAY_WILD_CARD'],
  });
  expect(table.refusal(0, 'GUESS_PHRASE', { phrase: cardOf(1)[0] }).code).toBe('WRONG_PHASE');
  expect(table.refusal(0, 'SAY_PASS').code).toBe('NOT_YOUR_TURN');
  expect(table.move(1, 'SAY_PASS')).toMatchObject([{ wasCorrect: true }, { type: 'PassGiven' }]);
  expect(table.ask(2).move(2, 'SAY_NO_PASS')).toMatchObject([
    { wasCorrect: false, phrase: null },
    { type: 'CardsSwapped' },
    { type: 'GuessingStarted', seat: 2 },
  ]);
});

test('a holder whose wild card is spent still judges, but cannot play a second', () => {
  const table = spoken().toGuessing().ask(1);
  expect(types(table.move(1, 'PLAY_WILD_CARD', { replacement: FRESH }))).toContain('CardsSwapped');
  table.ask(0).move(0, 'SAY_NO_PASS');
  table.ask(1);
  expect(table.view(1).legalMoves).toEqual(['LEAVE_GAME', 'SAY_PASS', 'SAY_NO_PASS']);
  expect(table.refusal(1, 'PLAY_WILD_CARD', { replacement: FRESH }).message).toMatch(
    /already used/,
  );
});

test('the guess timer is shown, and running out does nothing by itself', () => {
  const table = spoken().toGuessing().ask(1);
  const { deadline, step } = table.view();
  expect(deadline).toBe(table.now + 10_000);
  table.now += 120_000;
  expect(expire(noPass.rules, table.state, table)).toBeNull();
  expect(table.refusal(1, 'SAY_PASS', { step })).toBeNull();
});

test('a holder who stays silent for three minutes more is away, and the guesser picks again', () => {
  const table = spoken().toGuessing().ask(1);
  const askedAt = table.now;
  expect(types(table.runDue())).toEqual(['PlayerWentAway', 'QuestionDropped']);
  expect(table.now - askedAt).toBe(190_000);
  expect(table.view()).toMatchObject({ guesserSeat: 0, pickableSeats: [1, 2] });
});

test('with the verdict timer off, a spoken guess waits for its holder', () => {
  const table = spoken({ verdictSeconds: 0 }).toGuessing().ask(1);
  expect(nextDue(noPass.rules, table.state).what).toBe('IDLE_LIMIT');
});

test('a holder who is away passes after the time for a verdict, and the guess is not counted', () => {
  const table = spoken().toGuessing();
  table.move(0, 'PICK_PLAYER', { seat: 1 });
  table.runDue();
  const askedAt = table.now;
  expect(table.runDue()).toMatchObject([{ type: 'PassGiven', isAutomatic: true }]);
  expect(table.now - askedAt).toBe(40_000);
});
