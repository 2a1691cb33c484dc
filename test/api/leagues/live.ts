import { expect, test } from '@jest/globals';
import { mutate, TestLeague } from '../../support/leagues.ts';

const follow = (client, league, selection) =>
  client.subscribe(`subscription { leagueUpdated(id: "${league.id}") { ${selection} } }`);

const setPublic = (league, isPublic) =>
  mutate(league.owner, 'updateLeague', {
    'input: UpdateLeagueInput!': { id: league.id, isPublic },
  });

export function testLive(cast) {
  const { server } = cast;

  test('a member hears of results, people and nights, until they are out of the league', async () => {
    const league = await TestLeague.create(cast.olga, ['Ann']);
    await league.admit(cast.max);
    const news = follow(cast.max, league, 'memberCount resultCount nights { nodes { startTime } }');
    expect(await news.next()).toEqual({ memberCount: 3, resultCount: 0, nights: { nodes: [] } });
    await league.add('Bo');
    expect(await news.next()).toMatchObject({ memberCount: 4 });
    await league.record('Ann Bo');
    expect(await news.next()).toMatchObject({ resultCount: 1 });
    const input = { leagueId: league.id, date: '2027-02-04', startTime: '19:30' };
    await mutate(cast.olga, 'createNight', { 'input: CreateNightInput!': input });
    expect((await news.next()).nights.nodes).toEqual([{ startTime: '19:30' }]);
    await mutate(cast.olga, 'releaseLeagueMember', { 'id: ID!': league.ids.Max });
    expect(await news.next()).toBeNull();
  });

  test('anyone follows a public league, hears nothing of its invites, and is let go when it turns private', async () => {
    const league = await TestLeague.create(cast.olga, ['Ann']);
    await setPublic(league, true);
    const news = follow(server.client(), league, 'resultCount');
    expect(await news.next()).toEqual({ resultCount: 0 });
    await league.invite();
    await league.record('Ann Olga');
    expect(await news.next()).toEqual({ resultCount: 1 });
    await setPublic(league, false);
    expect(await news.next()).toBeNull();
  });
}
