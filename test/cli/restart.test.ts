import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { newDatabase } from '../support/database.ts';
import { follow, look, nextMove, startedGame } from '../support/following.ts';
import { ServerProcess } from '../support/process.ts';

let database;
let server;
beforeAll(async () => {
  database = await newDatabase();
  server = await new ServerProcess(database).start();
});
afterAll(async () => {
  await server.stop();
  database.remove();
});

/** Plays at several tables at once, and signals the server in mid-flight. Returns its ending. */
async function playUntilStopped(tables, signal) {
  let moveCount = 0;
  await Promise.all(
    tables.map(async (table) => {
      table.acknowledged = [];
      for (;;) {
        const key = `move-${table.game.seq}`;
        const update = await nextMove(table.players, table.game, key).catch(() => null);
        if (!update) return;
        table.last = { before: table.game, key, events: update.events };
        table.game = update.game;
        table.acknowledged.push(
          ...update.events.map(({ __typename, seq }) => ({ __typename, seq })),
        );
        if (++moveCount === 40) server.command.child.kill(signal);
      }
    }),
  );
  return server.stop(signal);
}

async function busyTables() {
  const tables = [];
  for (const transport of ['http', 'socket', 'http', 'socket']) {
    tables.push(
      await startedGame(server, {
        transport,
        names: ['Ann', 'Ben', 'Cy'],
        input: { challengeSeconds: 60 },
      }),
    );
  }
  return tables;
}

test('after kill -9 every acknowledged move is there, its key is known, and the timers run', async () => {
  const tables = await busyTables();
  const timed = await startedGame(server, { input: { turnSeconds: 1 } });
  await playUntilStopped(tables, 'SIGKILL');
  await server.start();

  const moved = tables.filter(({ last }) => last);
  expect(moved.length).toBeGreaterThan(0);
  for (const { id, players, acknowledged, last } of moved) {
    expect((await look(players[0], id)).events).toEqual(expect.arrayContaining(acknowledged));
    const retry = await nextMove(players, last.before, last.key);
    expect(retry.events.map(({ seq }) => seq)).toEqual(last.events.map(({ seq }) => seq));
  }
  const { game } = await follow(timed.first, timed.id).until(
    (update) => update.game.status === 'PAUSED',
  );
  expect(game.legalMoves).toContain('RESUME_GAME');
}, 120_000);

test('on SIGTERM every move that was committed is also answered, and the exit is clean', async () => {
  const tables = await busyTables();
  const { exitCode, stderr } = await playUntilStopped(tables, 'SIGTERM');
  expect(exitCode).toBe(0);
  expect(stderr).not.toMatch(/"level":"(warn|error)"|rn_/);
  await server.start();
  for (const { id, players, game } of tables)
    expect((await look(players[0], id)).seq).toBe(game.seq);
}, 120_000);
