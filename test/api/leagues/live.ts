import { expect, test } from '@jest/globals';
import { playDistraction } from '../../support/distraction-api.ts';
import { mutate, TestLeague } from '../../support/leagues.ts';
import { TestServer } from '../../support/server.ts';

const follow = (client, league, selection) =>
  client.subscribe(`subscription { leagueUpdated(id: "${league.id}") { ${selection} } }`);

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
    await league.configure({ isPublic: true });
    const news = follow(server.client(), league, 'resultCount');
    expect(await news.next()).toEqual({ resultCount: 0 });
    await league.invite();
    await league.record('Ann Olga');
    expect(await news.next()).toEqual({ resultCount: 1 });
    await league.configure({ isPublic: false });
    expect(await news.next()).toBeNull();
  });

  test('a league’s version stays until something changes that the reader can see', async () => {
    const league = await TestLeague.create(cast.olga);
    await league.configure({ isPublic: true });
    const versions = () =>
      Promise.all([cast.olga, cast.max].map((reader) => league.read('version', reader)));
    const [member, outsider] = await versions();
    expect(await versions()).toEqual([member, outsider]);
    await league.invite();
    expect(await versions()).toEqual([expect.not.objectContaining(member), outsider]);
    await league.add('Ann');
    expect((await versions())[1]).not.toEqual(outsider);
  });

  test('a finished game and the end of a season reach a follower, on another instance too', async () => {
    const league = await TestLeague.create(cast.olga);
    await mutate(cast.olga, ...league.seasoning({ endsOn: '2027-01-15' }));
    const { database, clock } = server;
    const other = database.databaseUrl ? await new TestServer({ database, clock }).start() : server;
    try {
      const selection = 'resultCount seasons { champions { name } }';
      const news = follow(other.client(cast.olga), league, selection);
      await news.next();
      await playDistraction([cast.olga, cast.max], { input: { leagueId: league.id }, winner: 1 });
      expect(await news.next()).toEqual({ resultCount: 1, seasons: [{ champions: [] }] });
      clock.jump(Date.UTC(2027, 0, 16) - clock.now() - 1);
      await clock.advance(1);
      const { seasons } = await news.until((each) => each.seasons[0].champions.length > 0);
      expect(seasons).toEqual([{ champions: [{ name: 'Max' }] }]);
    } finally {
      if (other !== server) await other.stop();
    }
  });
}
