import { expect, test } from '@jest/globals';
import { cardOf, NoPassTable, types, WRONG } from '../../support/no-pass-table.ts';

const guessing = (options) => new NoPassTable({ players: 4, ...options }).toGuessing();

test('a pick or an ask that runs out is made at random, and its player is away', () => {
  const questions = Array.from({ length: 60 }, (_, seed) => {
    const table = guessing({ seed, phrasesPerCard: 2 }).getPassFrom(1);
    expect(table.timeLeft).toBe(30_000);
    table.runDue();
    expect(table.timeLeft).toBe(30_000);
    table.runDue();
    const { askedSeat, askedPosition, seats } = table.view();
    expect(seats.filter((seat) => seat.isAway).map((seat) => seat.index)).toEqual([0, askedSeat]);
    return `${askedSeat}:${askedPosition}`;
  });
  expect(new Set(questions)).toEqual(new Set(['2:1', '2:2', '3:1', '3:2']));
});

test('the picks and asks of an away player wait five seconds, until they move again', () => {
  const table = guessing();
  table.move(0, 'PICK_PLAYER', { seat: 1 });
  table.runDue();
  table.guess(WRONG);
  expect(table.timeLeft).toBe(5000);
  table.miss(2);
  table.move(2, 'PICK_PLAYER', { seat: 1 });
  expect(table.timeLeft).toBe(30_000);
});

test('a table where nobody moves pauses itself', () => {
  expect(new NoPassTable().start().playOut().state.pause).toMatchObject({ isAutomatic: true });
});

test('a player who leaves takes the card that they hold, and phrases about them stay valid', () => {
  const table = guessing();
  table.miss(3);
  table.move(0, 'LEAVE_GAME');
  expect(table.ofHolders('authorSeat')).toEqual([1, 2, 0]);
  expect(table.view(0).myCard).toBeNull();
  expect(table.told(table.recall(1))[0]).toMatchObject({
    wasCorrect: true,
    phrase: { text: "Ann's wobbly walrus" },
  });
});

test('when the guesser leaves, the next seat starts a fresh turn', () => {
  const table = guessing();
  table.miss(3);
  table.getPassFrom(1).ask(2).move(3, 'LEAVE_GAME');
  expect(table.view()).toMatchObject({ guesserSeat: 0, askedSeat: null, pickableSeats: [1, 2] });
});

test.each(['ASKING', 'GUESSING', 'VERDICT'])(
  'when the holder leaves during %s, the guesser picks again and keeps their passes',
  (phase) => {
    const table = guessing().getPassFrom(1);
    table.move(0, 'PICK_PLAYER', { seat: 2 });
    if (table.phase !== phase) table.move(2, 'ASK_POSITION', { position: 1 });
    if (table.phase !== phase) table.guess(cardOf(2)[0]);
    expect(types(table.move(2, 'LEAVE_GAME'))).toEqual(['PlayerLeft', 'QuestionDropped']);
    expect(table.view()).toMatchObject({
      guesserSeat: 0,
      askedPosition: null,
      pickableSeats: [3],
    });
  },
);

test('a bystander who leaves does not disturb the question', () => {
  const table = guessing().ask(1);
  const { step, deadline } = table.view();
  table.move(3, 'LEAVE_GAME');
  expect(table.view()).toMatchObject({ step, deadline, askedSeat: 1 });
});

test.each([true, false])(
  'the guesser wins when the last player to pick leaves (asked: %s)',
  (isAsked) => {
    const table = guessing().getPassFrom(1, 2);
    if (isAsked) table.ask(3);
    table.move(3, 'LEAVE_GAME');
    expect(table.state.result.places).toEqual([1, 2, 2, 4]);
  },
);
