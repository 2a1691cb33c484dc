import { expect, test } from '@jest/globals';
import { useServer } from '../support/server.ts';
import { hiddenNumberModule } from './hidden-number.ts';

const { GAME_MODULES } = await globalThis.importBuilt('games/index.js');

GAME_MODULES.push(hiddenNumberModule);
const server = useServer();

test('a third game gets the lobby, retry keys, timers, bots, restarts and results from its module alone', async () => {
  const { id: playerId, name } = await server.guest('Ann');
  const ann = { playerId, name };
  const settings = { spoken: false, earshotSeconds: 0, botDelayMs: 1000, turnSeconds: 20 };
  const { id: gameId } = await server.services.lobbies.open(ann, {
    kind: 'HIDDEN_NUMBER',
    settings,
    takeSeat: true,
  });
  const move = (action, key) => server.services.games.move(ann, { gameId, key }, action);
  const look = () => server.services.games.get(ann, gameId);

  await move({ name: 'ADD_BOT', strength: 'HARD' });
  const start = await move({ name: 'START_GAME' });
  expect(start.events[1]).toMatchObject({ type: 'NumberHidden', number: null });
  expect(start.game.legalMoves).toContain('GUESS_NUMBER');

  const guess = { name: 'GUESS_NUMBER', number: 1 };
  const [first, again] = [await move(guess, 'key'), await move(guess, 'key')];
  expect([first.events[0].number, again.events[0].number]).toEqual([1, null]);
  expect(again.game.seq).toBe(first.game.seq);

  await server.restart();
  expect(await look()).toEqual(again.game);
  await server.clock.advance(21_000);
  expect(await look()).toMatchObject({ status: 'PAUSED', seats: [{ isAway: true }, {}] });
  await move({ name: 'RESUME_GAME' });
  for (let turn = 0; turn < 7; turn++) {
    await server.clock.advance(1000);
    if ((await look()).status === 'PLAYING') await move(guess);
  }

  const game = await look();
  expect(game.result.winner.botStrength).toBe('HARD');
  const numbers = (await server.services.games.events(game, 0, 100)).flatMap(
    (event) => event.number ?? [],
  );
  expect(numbers.at(-1)).toBe(numbers[0]);
  expect(await server.services.gameFacts.of(game)).toEqual({ guesses: numbers.length - 1 });
});
