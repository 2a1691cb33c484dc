import { expect, test } from '@jest/globals';
import { DEMO_GAMES, printDemo } from '../../server/src/cli/demo-game.ts';
import { seededRandom } from '../support/random.ts';

async function printed(name, players) {
  const lines = [];
  const print = (line) => lines.push(line);
  await printDemo(DEMO_GAMES.get(name), { players, paceMs: 0, random: seededRandom(1), print });
  return lines;
}

test.each([
  ['distraction', 1, / recited \d, \d, \d\./],
  ['distraction', 12, / challenges /],
  ['no-pass', 3, /Pass/],
])(
  'the demo of %s for %i prints the game, its winner and the places',
  async (name, players, move) => {
    const lines = await printed(name, players);
    const [winner] = lines.at(-players - 2).match(/^.* Bot(?= wins!$)/);
    expect(lines.join('\n')).toMatch(move);
    expect(lines.at(-players)).toContain(`1. ${winner} (`);
  },
);

test('the demo says when a game needs more players', async () => {
  await expect(printed('no-pass', 1)).rejects.toThrow('This game needs at least 2 players.');
});
