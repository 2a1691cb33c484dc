import { expect, test } from '@jest/globals';
import { backupOf, restoreInto } from '../../support/backups.ts';
import { newDatabase } from '../../support/database.ts';
import { TestServer } from '../../support/server.ts';
import { withPostgres } from '../../support/skip.ts';
import { DAY, hookedLeague, HOUR, MINUTE, SECOND } from './hooked-league.ts';

const { openDatabase } = await globalThis.importBuilt('db/open.js');

const idsOf = (requests) => requests.map(({ headers }) => headers['webhook-id']);

export function testDelivery(cast) {
  const { server, receiver } = cast;
  const { clock } = server;

  test('a message is tried again under one id after longer and longer waits, and holds up no other', async () => {
    const { league, after, log } = await hookedLeague(cast);
    receiver.answers.push(500, 200, 404);
    await league.record('Ann Bo');
    await league.record('Bo Ann');
    const [failed, other] = idsOf(await after());
    expect(other).not.toBe(failed);
    for (const wait of [5 * SECOND, MINUTE]) {
      expect(await after(wait - 1)).toEqual([]);
      expect(idsOf(await after(1))).toEqual([failed]);
    }
    expect(await after(DAY)).toEqual([]);
    expect((await log())[1]).toMatchObject({ status: 'SENT', attempts: 3, problem: null });
  });

  test('a receiver that takes nothing for three days is switched off', async () => {
    const { league, after, log, offReason } = await hookedLeague(cast);
    receiver.answers.push(...Array(20).fill(500));
    await league.record('Ann Bo');
    for (let day = 0; day < 12; day++) await after(DAY);
    expect(await log()).toMatchObject([{ status: 'FAILED', attempts: 11 }]);
    expect(await offReason()).toBe('FAILING');
  });

  test.each([
    ['DISCORD', { headers: { 'retry-after': '64' }, body: '{"retry_after":64.57}' }, 64_570],
    ['SLACK', { headers: { 'retry-after': '30' } }, 30_000],
  ])('after a 429 from %s, nothing is sent for as long as it asks', async (format, answer, ms) => {
    const { league, after } = await hookedLeague(cast, { format });
    receiver.answers.push({ status: 429, ...answer });
    await league.record('Ann Bo');
    await league.record('Bo Ann');
    const [first] = idsOf(await after());
    expect(await after(ms - 1)).toEqual([]);
    expect(idsOf(await after(MINUTE))).toEqual([first, expect.any(String)]);
  });

  test('a Discord webhook that was deleted is never called again', async () => {
    const { league, after, offReason } = await hookedLeague(cast, { format: 'DISCORD' });
    receiver.answers.push(404);
    await league.record('Ann Bo');
    await league.record('Bo Ann');
    expect((await after(HOUR)).map(({ url }) => url)).toEqual(['/news?wait=true']);
    expect(await offReason()).toBe('GONE');
  });

  test('a silent receiver holds up no change and no other webhook, and is given up on', async () => {
    const silent = await hookedLeague(cast);
    const other = await hookedLeague(cast);
    receiver.answers.push('silence');
    await silent.league.record('Ann Bo');
    const hanging = clock.advance(0);
    await receiver.next();
    await silent.league.add('Di');
    await other.test();
    expect(await other.typesAfter()).toEqual(['result.recorded', 'webhook.test']);
    await clock.advance(15 * SECOND);
    await hanging;
    expect(await silent.log()).toMatchObject([
      { status: 'WAITING', problem: 'No answer came in 15 seconds.' },
    ]);
  });

  test('a message that was under way when the server stopped is sent after the next start', async () => {
    const { league, after } = await hookedLeague(cast);
    receiver.answers.push('silence');
    await league.record('Ann Bo');
    const hanging = clock.advance(0);
    await receiver.next();
    await server.restart(() => hanging);
    const [cutOff, again] = idsOf(await after(5 * SECOND));
    expect(again).toBe(cutOff);
  });

  test('with nothing due, no row is written', async () => {
    const { league, after } = await hookedLeague(cast);
    await league.record('Ann Bo');
    await after();
    const versions = () => server.services.prisma.$queryRaw`
      SELECT xmin::text FROM webhooks UNION ALL SELECT xmin::text FROM webhook_deliveries`;
    const before = await versions();
    for (const ms of [MINUTE, HOUR, DAY]) await after(ms);
    expect(await versions()).toEqual(before);
  });

  withPostgres.test(
    'two instances send each message once, and one takes over from a dead one',
    async () => {
      const { database, network } = server;
      const peer = await new TestServer({ database, network }).start();
      try {
        peer.clock.jump(clock.now() - peer.clock.now());
        const { league } = await hookedLeague(cast);
        for (let round = 1; round <= 10; round++) await league.record('Ann Bo', { round });
        // In small steps: an instance whose clock is a minute behind is rightly taken for dead.
        for (let step = 0; step < 12; step++)
          await Promise.all([clock, peer.clock].map((each) => each.advance(MINUTE / 6)));
        const ids = idsOf(receiver.take());
        expect([ids.length, new Set(ids).size]).toEqual([10, 10]);

        // Its clock stands still, so the first instance never gives up or comes back.
        receiver.answers.push('silence');
        await league.record('Bo Ann');
        const hanging = clock.advance(0);
        await receiver.next();
        await peer.clock.advance(3 * MINUTE);
        const [cutOff, again] = idsOf(receiver.take());
        expect(again).toBe(cutOff);
        await server.restart(() => hanging);
      } finally {
        await peer.stop();
      }
    },
  );

  withPostgres.test(
    'a restored backup sends nothing until an organiser switches its webhooks on',
    async () => {
      const { league, webhook } = await hookedLeague(cast);
      await league.record('Ann Bo');
      const place = await newDatabase();
      const database = await openDatabase({ ...place, isForRestore: true });
      await restoreInto(database, await backupOf(server.services.database));
      await database.close();
      const copy = new TestServer({ database: place, network: server.network });
      copy.clock.jump(clock.now() - copy.clock.now());
      await copy.start();
      try {
        await copy.clock.advance(HOUR);
        expect(receiver.take()).toEqual([]);
        const olga = copy.client(cast.olga);
        expect(await league.read('webhooks { offReason }', olga)).toEqual({
          webhooks: [{ offReason: 'RESTORED' }],
        });
        await olga.request(`mutation {
        updateWebhook(input: { id: "${webhook.id}", isOn: true }) { id }
        testWebhook(id: "${webhook.id}") { id }
      }`);
        await copy.clock.advance(0);
        expect(receiver.take().map(({ json }) => json.type)).toEqual(['webhook.test']);
      } finally {
        await copy.stop();
        place.remove();
      }
    },
  );
}
