import { expect, test } from '@jest/globals';
import { distractionBot } from '../../server/src/games/distraction/bot/bot.ts';
import { DistractionTable, started } from '../support/distraction.ts';
import { seededRandom } from '../support/random.ts';

function playBots(strengths, seed) {
  const table = new DistractionTable({ players: 0, seed, orangeCards: 18 });
  for (const strength of strengths) table.move('Ann', 'ADD_BOT', { strength });
  table.start();
  while (table.state.status === 'PLAYING') table.runDue();
  return table;
}

test.each([
  ['HARD', 'MEDIUM'],
  ['MEDIUM', 'EASY'],
])('%s beats %s in most of 300 games', (stronger, weaker) => {
  let wins = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const seat = seed % 2;
    const { result } = playBots([weaker, weaker].with(seat, stronger), seed).state;
    if (result.places[seat] === 1) wins++;
  }
  expect(wins).toBeGreaterThan(225);
});

test('bots bluff, and both win and lose challenges', () => {
  const seats = [1, 2, 3, 4, 5].flatMap(
    (seed) => playBots(['EASY', 'MEDIUM', 'EASY'], seed).facts().seats,
  );
  const total = (key) => seats.reduce((sum, seat) => sum + seat[key], 0);
  expect(total('bluffsGotAway')).toBeGreaterThan(0);
  expect(total('challengesWon')).toBeGreaterThan(0);
  expect(total('challengesMade')).toBeGreaterThan(total('challengesWon'));
});

test('even the weakest bot gets through a game for one', () => {
  expect(playBots(['EASY'], 1).state.result.wasTimeCalled).toBe(false);
});

test('a bot forgets more with a longer pile, and after a distraction', () => {
  const random = seededRandom(1);
  const timesRight = (length, isDistracted) => {
    const seen = Array.from({ length }, (_, index) => ({
      number: 5,
      isOrange: isDistracted && index === length - 1,
    }));
    const perception = { phase: 'RECITING', handSizes: [5, 5], seen, heard: null };
    const tries = Array.from({ length: 1000 }, () =>
      distractionBot.chooseMove(perception, 'MEDIUM', random),
    );
    return tries.filter(({ numbers }) => numbers.every((number) => number === 5)).length;
  };
  expect(timesRight(3, false)).toBe(1000);
  expect(timesRight(7, true)).toBeLessThan(timesRight(7, false) - 50);
  expect(timesRight(12, false)).toBeLessThan(timesRight(7, false) - 200);
});

test('a bot is given only what its seat saw and heard', () => {
  const table = started().play(2).draw().recite([4, 4]);
  const drawn = table.told(table.log, 'LIVE').flatMap((event) => event.card ?? []);
  expect(table.game.rules.perceive(table.state, table.log, 1)).toEqual({
    seat: 1,
    phase: 'CHALLENGE_WINDOW',
    stage: 'MAIN',
    turnSeat: 2,
    handSizes: [11, 11, 11],
    seen: drawn,
    heard: [4, 4],
  });
});
