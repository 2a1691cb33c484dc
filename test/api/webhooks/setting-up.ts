import { expect, test } from '@jest/globals';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';
import { creating, hookedLeague } from './hooked-league.ts';

export function testSettingUp(cast) {
  test('only organisers see a webhook, and nobody can read its address back', async () => {
    const url = 'http://club.test/hooks/a-long-secret-token-wxyz';
    const { league, webhook } = await hookedLeague(cast, { url });
    await league.admit(cast.max);
    const selection = `webhooks { urlHint } webhook(id: "${webhook.id}") { format }`;
    expect(await league.read(selection)).toEqual({
      webhooks: [{ urlHint: 'club.test/…wxyz' }],
      webhook: { format: 'JSON' },
    });
    expect(await league.read(selection, cast.max)).toEqual({ webhooks: [], webhook: null });
  });

  test('a bad address, no topic, a repeat and a sixth webhook are refused', async () => {
    const league = await TestLeague.create(cast.olga);
    const add = (input) => refused(cast.olga, ...creating(league, input));
    expect(await add({ url: 'club.test/news' })).toBe('BAD_USER_INPUT url');
    expect(await add({ url: 'ftp://club.test/' })).toBe('BAD_USER_INPUT url');
    expect(await add({ topics: [] })).toBe('BAD_USER_INPUT topics');
    for (const n of [1, 2, 3, 4, 5]) expect(await add({ url: `http://club.test/${n}` })).toBeNull();
    expect(await add({ url: ' http://CLUB.test/1 ' })).toBe('CONFLICT url');
    expect(await add()).toBe('LIMIT_EXCEEDED');
  });

  test('a test is tried once, and the log says how it went', async () => {
    const hook = await hookedLeague(cast);
    cast.receiver.answers.push(500);
    expect(await hook.test()).toEqual(await hook.test());
    expect(await hook.typesAfter(60_000)).toEqual(['webhook.test']);
    expect(await hook.log()).toMatchObject([{ status: 'FAILED', attempts: 1, httpStatus: 500 }]);
    expect(await hook.offReason()).toBeNull();
  });

  test('what waits when a webhook is switched off, or happens then, is never sent', async () => {
    const hook = await hookedLeague(cast);
    await hook.league.record('Ann Bo');
    await hook.update({ isOn: false });
    await hook.league.record('Bo Ann');
    await hook.update({ isOn: true });
    expect(await hook.after()).toEqual([]);
    expect(await hook.log()).toMatchObject([{ status: 'DROPPED' }]);
  });

  test('a webhook stops with its organiser, until another takes it on', async () => {
    const hook = await hookedLeague(cast);
    const { league } = hook;
    await league.admit(cast.max, { role: 'ORGANISER' });
    await hook.update({ isOn: true }, cast.max);
    await mutate(cast.olga, 'releaseLeagueMember', { 'id: ID!': league.ids.Max });
    await league.record('Ann Bo');
    expect(await hook.after()).toEqual([]);
    expect(await hook.offReason()).toBe('ORGANISER_LEFT');

    await hook.update({ isOn: true });
    await league.record('Bo Ann');
    expect(await hook.typesAfter()).toEqual(['result.recorded']);
  });
}
