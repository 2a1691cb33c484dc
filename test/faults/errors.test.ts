import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '@jest/globals';
import { connect } from '../../server/src/db/database.ts';
import { Channel, isBusy, mapStream } from '../../server/src/support/channel.ts';
import { isOutage } from '../../server/src/support/outage.ts';

test('a connection that is reset or refused is an outage, however the query was made', async () => {
  const server = createServer((socket) => socket.once('data', () => socket.resetAndDestroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { prisma, pool, close } = connect({
    host: '127.0.0.1',
    port: server.address().port,
    user: 'nobody',
  });
  const areOutages = () =>
    Promise.all(
      [
        pool.query('SELECT 1'),
        prisma.player.count(),
        prisma.$queryRaw`SELECT 1`,
        prisma.$executeRaw`SELECT 1`,
        prisma.$transaction((transaction) => transaction.player.count()),
      ].map((query) => query.then(() => 'answered', isOutage)),
    );
  const whenReset = await areOutages();
  await once(server.close(), 'close');
  const whenRefused = await areOutages();
  await close();
  expect([whenReset, whenRefused]).toEqual(Array(2).fill(Array(5).fill(true)));
});

test('a stream is busy while it makes a value, and not while it waits for the database to return', async () => {
  const source = new Channel(() => {});
  let fail;
  const stream = mapStream(source, () => new Promise((_resolve, reject) => (fail = reject)));
  source.push('notice');
  void stream.next();
  await new Promise(setImmediate);
  expect(isBusy(stream)).toBe(true);
  fail(Object.assign(new Error('The database is away.'), { code: 'ECONNREFUSED' }));
  await new Promise(setImmediate);
  expect(isBusy(stream)).toBe(false);
  await stream.return();
});
