import { expect, test } from '@jest/globals';
import { DistractionTable, started } from '../../support/distraction.ts';

const DAY_MS = 24 * 60 * 60 * 1000;

function letRecitationRunOut(table) {
  table.draw().runDue();
  return table;
}

test('a timer set to 0 is off, and a game with no human move for 24 hours is abandoned', () => {
  const table = started({ turnSeconds: 0 });
  table.now += 1000;
  const movedAt = table.draw().now;
  expect(table.view().deadline).toBeNull();
  expect(table.runDue()).toMatchObject([{ type: 'GameAbandoned', at: movedAt + DAY_MS }]);
  expect(table.view().result).toBeNull();
});

test('whoever lets their recitation run out is away: no window waits, and their draw waits 5 s', () => {
  const table = letRecitationRunOut(started());
  expect(table.view().seats[0].isAway).toBe(true);
  expect(table.draw().recite().view().waitingFor).toEqual([2]);
  expect(table.waiveAll().play().view()).toMatchObject({ turnSeat: 0, deadline: table.now + 5000 });
  table.runDue();
  expect(table.last('TurnSkipped').seat).toBe(0);
  expect(table.view()).toMatchObject({ turnSeat: 1, pileSize: 2, handSizes: [12, 11, 11] });
});

test('a window with only away players to wait for does not open', () => {
  const table = letRecitationRunOut(started({ players: 2 }));
  expect(table.draw().recite().view()).toMatchObject({ distractionPhase: 'DRAWING', turnSeat: 0 });
});

test('a player is away only until they next move, which may be a challenge', () => {
  const table = letRecitationRunOut(started()).draw().recite();
  table.move(0, 'CHALLENGE');
  expect(table.view().seats[0].isAway).toBe(false);
});

test('when every seated human is away the game pauses itself, and any of them may resume it', () => {
  const table = letRecitationRunOut(letRecitationRunOut(started({ players: 2 })));
  expect(table.last('GamePaused').isAutomatic).toBe(true);
  expect(table.refusal('spectator', 'RESUME_GAME').code).toBe('FORBIDDEN');
  table.move('Ben', 'RESUME_GAME');
  expect(table.view()).toMatchObject({
    status: 'PLAYING',
    seats: [{ isAway: true }, { isAway: false }],
  });
});

test.each([
  ['leaves', (table) => table.move('Cy', 'LEAVE_GAME')],
  ['is removed', (table) => table.move('organiser', 'REMOVE_PLAYER', { seat: 2 })],
  [
    'deletes their account',
    (table) => table.act({ name: 'FORGET_PLAYER', playerId: 'Cy', anonymousName: 'Someone' }),
  ],
])('the game pauses itself when the last human who is not away %s', (_how, depart) => {
  const table = letRecitationRunOut(letRecitationRunOut(started()));
  table.organisers = ['organiser'];
  expect(table.view().status).toBe('PLAYING');
  expect(depart(table).at(-1)).toMatchObject({
    type: 'GamePaused',
    isAutomatic: true,
  });
});

test('a deadline found more than 5 s overdue starts again, and nobody is penalised', () => {
  const table = started().draw();
  const before = table.view();
  expect(table.runDue(5001)).toMatchObject([{ type: 'TimerRestarted' }]);
  expect(table.view()).toEqual({ ...before, seq: before.seq + 1, deadline: table.now + 60_000 });
  expect(table.runDue(5000)[0].type).toBe('ChallengeSettled');
});

test('time is called at 2,000 turns', () => {
  const table = started({ players: 1 });
  while (table.state.status === 'PLAYING') table.draw().recite(table.wrongPile);
  expect(table.view()).toMatchObject({ turnsPlayed: 2000, result: { wasTimeCalled: true } });
});

test('a bot takes a human moment to move, unless botDelayMs says otherwise', () => {
  const delayWith = (botDelayMs) => {
    const table = new DistractionTable({ players: 0, botDelayMs });
    table.move('Ann', 'ADD_BOT', { strength: 'EASY' });
    const startedAt = table.start().now;
    return table.runDue()[0].at - startedAt;
  };
  expect([0, 250].map(delayWith)).toEqual([0, 250]);
  expect(delayWith(null)).toBeGreaterThan(700);
  expect(delayWith(null)).toBeLessThan(3000);
});
