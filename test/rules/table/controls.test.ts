import { describe, expect, test } from '@jest/globals';
import { replay } from '../../../server/src/engine/rules/evolve.ts';
import { DistractionTable, started } from '../../support/distraction.ts';

test('a move is checked for role, step, phase, turn and input, in that order', () => {
  const table = started();
  const code = (who, input) => table.refusal(who, 'RECITE', { numbers: [], ...input }).code;
  expect(code('spectator', { step: 99 })).toBe('FORBIDDEN');
  expect(code(1, { step: 99 })).toBe('STALE_MOVE');
  expect(code(1)).toBe('WRONG_PHASE');
  table.draw();
  expect(code(1)).toBe('NOT_YOUR_TURN');
  expect(code(0, { step: table.state.step })).toBe('BAD_USER_INPUT');
});

describe("the host's controls", () => {
  test('pausing and resuming keep the step, and the timer keeps what it had left', () => {
    const table = started();
    const { step } = table.state;
    table.now += 20_000;
    table.move('Ann', 'PAUSE_GAME');
    expect(table.view()).toMatchObject({ status: 'PAUSED', deadline: null, step });
    expect(table.refusal(0, 'DRAW_CARD').code).toBe('WRONG_PHASE');
    table.now += 500_000;
    table.move('Ann', 'RESUME_GAME');
    expect(table.view()).toMatchObject({ status: 'PLAYING', deadline: table.now + 40_000, step });
  });

  test('a host cannot pause during their own recitation or proof', () => {
    const table = started().draw();
    expect(table.refusal('Ann', 'PAUSE_GAME').code).toBe('WRONG_PHASE');
    table.recite().move(1, 'CHALLENGE');
    expect(table.refusal('Ann', 'PAUSE_GAME').code).toBe('WRONG_PHASE');
    expect(table.recite().draw().refusal('Ann', 'PAUSE_GAME')).toBeNull();
  });

  test('only a host with no seat may end a challenge window', () => {
    expect(started().draw().recite().refusal('Ann', 'ADVANCE').code).toBe('WRONG_PHASE');
    const table = started({ host: 'TV' }).draw().recite();
    table.move('TV', 'ADVANCE');
    expect(table.view()).toMatchObject({ distractionPhase: 'DRAWING', turnSeat: 1 });
  });

  test('calling time ends the game when the turn does, and places are competition ranks', () => {
    const table = started({ handSizes: [4, 5, 5, 6] }).draw();
    table.move('Ann', 'CALL_TIME');
    expect(table.recite().state.status).toBe('PLAYING');
    expect(table.waiveAll().state.result).toMatchObject({
      places: [1, 2, 2, 4],
      wasTimeCalled: true,
    });
  });

  test('a tie for first when time is called is settled by lot', () => {
    const table = started({ handSizes: [4, 3, 3] });
    table.move('Ann', 'CALL_TIME');
    const { state } = table;
    const outcomes = Array.from({ length: 30 }, () => {
      table.state = state;
      return table.play().state.result.places.join();
    });
    expect(new Set(outcomes)).toEqual(new Set(['1,2,2', '2,1,2', '2,2,1']));
  });

  test.each([
    [[4, 3, 3], true, /wins by lot!$/],
    [[3, 4, 4], false, /^Ann wins!$/],
  ])(
    'with hands of %j, the result says whether a lot decided, recorded or not',
    (handSizes, wasWonByLot, text) => {
      const table = started({ handSizes });
      table.move('Ann', 'CALL_TIME');
      table.play();
      expect(table.view().result.wasWonByLot).toBe(wasWonByLot);
      expect(table.told().at(-1).text).toMatch(text);
      table.state = { ...table.state, result: { ...table.state.result, wasWonByLot: undefined } };
      expect(table.view().result.wasWonByLot).toBe(wasWonByLot);
    },
  );

  test('a hand-over that 0.1.0 stored is told as it was then, with nobody named as answering', () => {
    const table = started();
    table.move('Eve', 'REQUEST_SEAT', { tableName: 'Eve', seat: 1 });
    table.move('Ann', 'ANSWER_SEAT_REQUEST', { playerId: 'Eve', approve: true });
    delete table.log.at(-1).by;
    table.state = replay(table.game.rules, table.log);
    expect(table.told().slice(-2)).toMatchObject([
      { text: 'Ben asks to take a seat back on another device.' },
      { text: 'Ben is back on another device.', name: 'Ben', answeredBy: null },
    ]);
  });

  test('every organiser has them, and no other player', () => {
    const table = started();
    table.organisers = ['Org'];
    const controls = ['REMOVE_PLAYER', 'PAUSE_GAME', 'CALL_TIME', 'ABANDON_GAME'];
    expect(table.view('Org').legalMoves.toSorted()).toEqual(controls.toSorted());
    for (const name of controls) expect(table.refusal('Ben', name).code).toBe('FORBIDDEN');
  });

  test('an abandoned game has no result and no code', () => {
    const table = started();
    table.move('Ann', 'ABANDON_GAME');
    expect(table.view('Ann')).toMatchObject({
      status: 'ABANDONED',
      result: null,
      code: null,
      legalMoves: [],
    });
  });
});

describe('leaving', () => {
  function withBotInSeatOne(host) {
    const table = new DistractionTable({ players: 1, host });
    table.move(host, 'ADD_BOT', { strength: 'EASY' });
    return table;
  }

  test('when the host leaves, the first human seat becomes host', () => {
    const table = withBotInSeatOne('Ann');
    table.move('Zoe', 'JOIN', { tableName: 'Zoe', memberId: null });
    table.start().move('Ann', 'LEAVE_GAME');
    expect(table.view().hostId).toBe('Zoe');
  });

  test('each who leaves or is removed takes the last free place, and the last one left wins', () => {
    const table = started({ players: 4 });
    table.move('Cy', 'LEAVE_GAME');
    table.move('Ann', 'REMOVE_PLAYER', { seat: 1 });
    table.move('Ann', 'LEAVE_GAME');
    expect(table.state.result).toMatchObject({ places: [2, 3, 4, 1], wasPlayerRemoved: true });
  });

  test('a game with no human left is abandoned, and a host with no seat counts as one', () => {
    const [alone, watched] = ['Ann', 'TV'].map((host) => withBotInSeatOne(host).start());
    for (const table of [alone, watched]) table.move('Ann', 'LEAVE_GAME');
    expect(alone.state.status).toBe('ABANDONED');
    expect(watched.state.result.places).toEqual([2, 1]);
  });
});
