import { expect, test } from '@jest/globals';
import { eventually, RawSocket } from '../../support/raw-socket.ts';
import { useServer } from '../../support/server.ts';

const server = useServer({ settings: { rateLimit: true, trustProxy: 1 } });
const from = (address) => RawSocket.connect(server, { headers: { 'x-forwarded-for': address } });

test('an address may have 1,000 open sockets, which leaves other addresses alone', async () => {
  const { connections } = server.running.router.app;
  // All but the last two are only counted, since a test may have few files open.
  for (let count = 0; count < 998; count++) connections.open('192.0.2.1');
  const sockets = [await from('192.0.2.1'), await from('192.0.2.1')];
  await expect(from('192.0.2.1')).rejects.toThrow('429');
  sockets.push(await from('192.0.2.2'));

  await sockets.shift().close();
  await eventually(() => server.running.router.sockets.size === 2);
  sockets.push(await from('192.0.2.1'));
  await Promise.all(sockets.map((socket) => socket.close()));
});
