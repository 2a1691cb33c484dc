import { expect, test } from '@jest/globals';
import { refused, TestLeague } from '../../support/leagues.ts';
import { PUBLIC_ADDRESS } from '../../support/receiver.ts';
import { creating, hookedLeague, SECOND } from './hooked-league.ts';

const BY_THE_GUARD = { problem: expect.stringContaining('--allow-private-webhooks') };

export function testGuard(cast) {
  const { receiver } = cast;

  test('a private address is refused at once, however it is written', async () => {
    const league = await TestLeague.create(cast.olga);
    const hosts = [
      'localhost.',
      'a.localhost',
      '127.1',
      '2130706433',
      '0x7f.1',
      '[::1]',
      '[::ffff:10.0.0.1]',
    ];
    for (const host of hosts) {
      const refusal = await refused(cast.olga, ...creating(league, { url: `http://${host}/` }));
      expect([host, refusal]).toEqual([host, 'BAD_USER_INPUT url']);
    }
  });

  test('a name gets no connection if any of its addresses is private', async () => {
    const hook = await hookedLeague(cast);
    for (const answer of [['10.0.0.5'], [PUBLIC_ADDRESS, 'fe80::1']]) {
      receiver.lookups.push(answer);
      await hook.test();
      await hook.after();
    }
    expect(receiver.connections).toEqual([]);
    expect(await hook.log()).toMatchObject([BY_THE_GUARD, BY_THE_GUARD]);
  });

  test('each try connects to the answer that it checked, so a changed answer leads nowhere', async () => {
    const { league, after, log } = await hookedLeague(cast, { url: 'http://club.test:8080/' });
    receiver.lookups.push([PUBLIC_ADDRESS], ['127.0.0.1']);
    receiver.answers.push(500);
    await league.record('Ann Bo');
    expect((await after(5 * SECOND)).map(({ headers }) => headers.host)).toEqual([
      'club.test:8080',
    ]);
    expect(receiver.connections).toEqual([`${PUBLIC_ADDRESS} 8080`]);
    expect(await log()).toMatchObject([{ ...BY_THE_GUARD, attempts: 2 }]);
  });

  test('a redirect is not followed', async () => {
    const hook = await hookedLeague(cast);
    receiver.answers.push({
      status: 307,
      headers: { location: `http://127.0.0.1:${receiver.port}/` },
    });
    await hook.test();
    expect(await hook.after()).toHaveLength(1);
    expect(await hook.log()).toMatchObject([{ status: 'FAILED', httpStatus: 307 }]);
  });
}
