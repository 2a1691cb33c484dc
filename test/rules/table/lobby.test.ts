import { expect, test } from '@jest/globals';
import { DistractionTable } from '../../support/distraction.ts';

const joining = (tableName) => ({ tableName, memberId: null });
const names = (table) => table.view().seats.map((seat) => seat.name);

test('the host need not take a seat', () => {
  const table = new DistractionTable({ host: 'TV' });
  expect(table.view('TV')).toMatchObject({ hostId: 'TV', mySeat: null, status: 'LOBBY' });
  expect(table.refusal('Ann', 'START_GAME').code).toBe('FORBIDDEN');
  expect(table.start().refusal('TV', 'DRAW_CARD').code).toBe('FORBIDDEN');
});

test('seats count from 0 in joining order, and close up when someone leaves the lobby', () => {
  const table = new DistractionTable();
  table.move('Zoe', 'JOIN', joining('Zoe'));
  table.move('Ben', 'LEAVE_GAME');
  expect(names(table)).toEqual(['Ann', 'Cy', 'Zoe']);
  expect(table.view('Zoe').mySeat).toBe(2);
});

test('names at one table differ whatever their letter case, so a player may join under another', () => {
  const table = new DistractionTable({ players: 1 });
  expect(table.refusal('other', 'JOIN', joining('aNN')).code).toBe('NAME_TAKEN');
  table.move('other', 'JOIN', joining('Annie'));
  expect(names(table)).toEqual(['Ann', 'Annie']);
});

test('joining twice gives the same seat, even once the game has started', () => {
  const table = new DistractionTable().start();
  expect(table.move('Ben', 'JOIN', joining('Benny'))).toEqual([]);
  expect(table.refusal('Zoe', 'JOIN', joining('Zoe')).code).toBe('WRONG_PHASE');
});

test('a removed player cannot join again, while one who left can', () => {
  const table = new DistractionTable();
  table.move('Cy', 'LEAVE_GAME');
  table.move('Ann', 'REMOVE_PLAYER', { seat: 1 });
  expect(table.refusal('Ben', 'JOIN', joining('Ben')).code).toBe('FORBIDDEN');
  expect(table.refusal('Cy', 'JOIN', joining('Cy'))).toBeNull();
});

test('a table seats twelve', () => {
  const table = new DistractionTable({ players: 12 });
  expect(table.refusal('Zoe', 'JOIN', joining('Zoe')).code).toBe('GAME_FULL');
  expect(table.refusal('Ann', 'ADD_BOT', { strength: 'EASY' }).code).toBe('GAME_FULL');
});

test('a spoken game has no bots and needs at least two players', () => {
  const table = new DistractionTable({ players: 1, spoken: true });
  expect(table.refusal('Ann', 'ADD_BOT', { strength: 'EASY' }).code).toBe('WRONG_PHASE');
  expect(table.refusal('Ann', 'START_GAME').message).toMatch(/at least 2 players/);
  table.move('Ben', 'JOIN', joining('Ben'));
  expect(table.start().state.status).toBe('PLAYING');
});
