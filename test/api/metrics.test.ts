import { expect, test } from '@jest/globals';
import { follow, nextMove, startedGame } from '../support/following.ts';
import { METRICS_TOKEN, readMetrics } from '../support/metrics.ts';
import { runCommand } from '../support/process.ts';
import { useServer } from '../support/server.ts';

const server = useServer({ settings: { metricsToken: METRICS_TOKEN } });

function ask(token) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  return fetch(`${server.url}/metrics`, { headers });
}

test('the figures count moves, commits, sockets, live games and how late a timer was', async () => {
  const { id, game, players, first } = await startedGame(server, { input: { turnSeconds: 10 } });
  await follow(first, id).next();
  await nextMove(players, game);
  server.clock.jump(12_000);
  await server.clock.advance(0);

  const figures = await readMetrics(server.url);
  // A join, the start, a draw, and the recitation that ran out.
  expect(figures).toMatchObject({
    recall_night_moves_total: 4,
    recall_night_commit_seconds_count: 4,
    recall_night_commit_batch_moves_sum: 4,
    recall_night_commit_errors_total: 0,
    recall_night_lost_races_total: 0,
    recall_night_sockets: 1,
    recall_night_live_games: 1,
    recall_night_game_subscriptions: 1,
    recall_night_timer_lag_seconds_count: 1,
    recall_night_timer_lag_seconds_sum: 2,
  });
  expect(figures.nodejs_eventloop_lag_p99_seconds).toBeGreaterThan(0);
  expect(figures.nodejs_heap_size_used_bytes).toBeGreaterThan(0);
});

test('only the metrics token opens them', async () => {
  const { token } = await server.guest();
  for (const wrong of [null, token, `${METRICS_TOKEN}x`]) {
    const response = await ask(wrong);
    expect(response.status).toBe(401);
    expect(await response.text()).not.toContain('recall_night');
  }
  expect((await ask(METRICS_TOKEN)).headers.get('content-type')).toMatch(/^text\/plain/);
});

test('with no token set they are not served at all', async () => {
  server.settings = {};
  await server.restart();
  for (const token of [null, 'null', METRICS_TOKEN]) expect((await ask(token)).status).toBe(404);
});

test('a short token is refused at the start, and not printed', async () => {
  const { exitCode, stderr } = await runCommand([], { RECALL_NIGHT_METRICS_TOKEN: 'hunter2' });
  expect(exitCode).toBe(1);
  expect(stderr).toContain('at least 16');
  expect(stderr).not.toContain('hunter2');
});
