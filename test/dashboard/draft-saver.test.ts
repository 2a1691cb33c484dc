import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { DraftSaver } from '../../dashboard/src/games/no-pass/play/draft-saver.ts';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

function slowServer() {
  const requests = [];
  const save = (draft) =>
    new Promise((resolve, reject) => requests.push({ draft, resolve, reject }));
  return { saver: new DraftSaver(save), requests, sent: () => requests.map(({ draft }) => draft) };
}

test.each(['resolve', 'reject'])(
  'after a save that ends in %s, only the newest draft follows',
  async (end) => {
    const { saver, requests, sent } = slowServer();
    for (const draft of ['s', 'so', 'sock']) saver.keep(draft);
    await jest.runAllTimersAsync();
    expect(sent()).toEqual(['s']);
    requests[0][end]();
    await jest.runAllTimersAsync();
    expect(sent()).toEqual(['s', 'sock']);
  },
);

test('no draft can reach the server after the card', async () => {
  const { saver, requests, sent } = slowServer();
  for (const draft of ['s', 'so']) saver.keep(draft);
  const sendCard = jest.fn();
  void saver.finish().then(sendCard);
  await jest.runAllTimersAsync();
  expect(sendCard).not.toHaveBeenCalled();
  requests[0].resolve();
  await jest.runAllTimersAsync();
  expect([sendCard.mock.calls.length, sent()]).toEqual([1, ['s']]);
});
