import { expect, test } from '@jest/globals';
import { createLog } from '../../server/src/support/log.ts';

test('an outage does not flood the log, and hides no error or other warning', () => {
  const lines = [];
  const log = createLog('info', { write: (line) => lines.push(JSON.parse(line).msg) });
  const err = new Error('Connection terminated');
  for (let count = 0; count < 100; count++) {
    log.warn({ err }, 'away');
    log.error({ err }, 'broken');
  }
  log.warn({ err }, 'other');
  const times = (message) => lines.filter((line) => line === message).length;
  expect(times('away')).toBeGreaterThan(0);
  expect(times('away')).toBeLessThan(50);
  expect([times('broken'), times('other')]).toEqual([100, 1]);
});
