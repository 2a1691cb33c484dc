import { expect, test } from '@jest/globals';
import { PASSWORD } from '../../support/client.ts';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';

export function testPeople(cast) {
  const { server } = cast;
  const newLeague = (names) => TestLeague.create(cast.olga, names);
  const role = (id, value) => [
    'setLeagueMemberRole',
    { 'id: ID!': id, 'role: LeagueRole!': value },
  ];
  const accept = (code, memberId) => [
    'acceptLeagueInvite',
    { 'code: String!': code, 'memberId: ID': memberId },
  ];
  const roles = async (league, client) =>
    (await league.read('members { name role }', client)).members.map((m) => `${m.name} ${m.role}`);

  test('making a league needs an account and a known time zone', async () => {
    const create = (timeZone) => [
      'createLeague',
      { 'name: String!': 'L', 'timeZone: String!': timeZone },
    ];
    expect(await refused(server.client(), ...create('UTC'))).toBe('UNAUTHENTICATED');
    expect(await refused(await server.guest(), ...create('UTC'))).toBe('FORBIDDEN');
    for (const zone of ['Mars/Olympus', '', '+02:00', 'local']) {
      expect(await refused(cast.olga, ...create(zone))).toBe('BAD_USER_INPUT timeZone');
    }
    expect(await mutate(cast.olga, ...create('europe/paris'), '{ timeZone }')).toEqual({
      timeZone: 'Europe/Paris',
    });
  });

  test('a member needs no account, and names differ whatever their case', async () => {
    const league = await newLeague(['Ann']);
    const add = ['addLeagueMember', { 'leagueId: ID!': league.id, 'name: String!': ' ANN' }];
    expect(await refused(cast.olga, ...add)).toBe('NAME_TAKEN name');
    expect((await league.read('members { name player { name } }')).members).toEqual([
      { name: 'Ann', player: null },
      { name: 'Olga', player: { name: 'Olga' } },
    ]);
  });

  test('a name is claimed once from an invite, and a guest who signs up keeps its history', async () => {
    const league = await newLeague(['Ann', 'Bo']);
    await league.record('Ann Bo');
    const { code } = await league.invite();
    const { leagueInvitation } = await server
      .client()
      .request(
        `{ leagueInvitation(code: "${code}") { leagueName unclaimed { name rating(kind: DISTRACTION) { mu } } } }`,
      );
    expect(leagueInvitation.unclaimed).toEqual([
      { name: 'Ann', rating: null },
      { name: 'Bo', rating: null },
    ]);

    const guest = await server.guest('Annie');
    await mutate(guest, ...accept(code, league.ids.Ann));
    expect(await refused(cast.max, ...accept(code, league.ids.Ann))).toBe('CONFLICT memberId');
    expect(await refused(guest, ...accept(code, league.ids.Bo))).toBe('CONFLICT memberId');
    const signUp = { 'username: String!': 'annie-league', 'password: String!': PASSWORD };
    const account = server.client(await mutate(guest, 'signUp', signUp, '{ token }'));
    expect(
      (await league.read('me { name rating(kind: DISTRACTION) { played } }', account)).me,
    ).toEqual({
      name: 'Ann',
      rating: { played: 1 },
    });
    expect((await account.request('{ leagues { nodes { id } } }')).leagues.nodes).toEqual([
      { id: league.id },
    ]);
  });

  test('a revoked invite lets nobody in', async () => {
    const league = await newLeague();
    const { id, code } = await league.invite();
    await mutate(cast.olga, 'revokeLeagueInvite', { 'id: ID!': id });
    expect(await refused(cast.max, ...accept(code))).toBe('NOT_FOUND code');
  });

  test('a league is private, and a public one shows its standings and nothing to change', async () => {
    const league = await newLeague(['Ann']);
    await league.record('Ann Olga');
    await league.invite();
    const seen = `standings { member { name player { id } headToHead { played } } }
      results { nodes { id } } log { nodes { id } } invites { code } records { kind }`;
    expect(await league.read(seen, cast.max)).toBeNull();
    expect(await refused(cast.max, ...league.recording('Ann Olga'))).toBe('NOT_FOUND leagueId');

    await mutate(cast.olga, 'updateLeague', {
      'input: UpdateLeagueInput!': { id: league.id, isPublic: true },
    });
    expect(await league.read(seen, server.client())).toEqual({
      standings: ['Ann', 'Olga'].map((name) => ({
        member: { name, player: null, headToHead: [] },
      })),
      results: { nodes: [] },
      log: { nodes: [] },
      invites: [],
      records: [],
    });
    expect(await refused(cast.max, ...league.recording('Ann Olga'))).toBe('FORBIDDEN');
  });

  test('a member can rename only themselves, and can leave', async () => {
    const league = await newLeague(['Ann']);
    await league.admit(cast.max);
    const rename = (name) => [
      'renameLeagueMember',
      { 'id: ID!': league.ids[name], 'name: String!': 'Zed' },
    ];
    expect(await refused(cast.max, ...rename('Ann'))).toBe('FORBIDDEN');
    expect(await refused(cast.max, ...league.recording('Max Ann'))).toBe('FORBIDDEN');
    await mutate(cast.max, ...rename('Max'));
    await mutate(cast.max, 'releaseLeagueMember', { 'id: ID!': league.ids.Max });
    expect(await league.read('id', cast.max)).toBeNull();
    expect(await roles(league)).toEqual(['Ann MEMBER', 'Olga OWNER', 'Zed MEMBER']);
  });

  test('only the owner appoints organisers, and a league never loses its owner', async () => {
    const league = await newLeague(['Ann']);
    const { ids } = league;
    await league.admit(cast.max, { role: 'ORGANISER' });
    expect(await refused(cast.olga, ...role(ids.Ann, 'ORGANISER'))).toBe('BAD_USER_INPUT role');
    expect(await refused(cast.max, ...role(ids.Max, 'OWNER'))).toBe('FORBIDDEN');
    expect(await refused(cast.max, ...league.merging('Olga', 'Max'))).toBe('FORBIDDEN');
    expect(await refused(cast.max, 'deleteLeague', { 'id: ID!': league.id }, '')).toBe('FORBIDDEN');
    expect(await refused(cast.olga, ...role(ids.Olga, 'MEMBER'))).toBe('CONFLICT');
    expect(await refused(cast.olga, 'releaseLeagueMember', { 'id: ID!': ids.Olga })).toBe(
      'CONFLICT',
    );

    await mutate(cast.max, ...league.merging('Ann', 'Olga'));
    expect(await roles(league)).toEqual(['Ann OWNER', 'Max ORGANISER']);
    await mutate(cast.olga, ...role(ids.Max, 'OWNER'));
    expect(await roles(league)).toEqual(['Ann ORGANISER', 'Max OWNER']);
    await mutate(cast.max, 'deleteLeague', { 'id: ID!': league.id }, '');
    expect(await league.read('id')).toBeNull();
  });

  test('a deleted owner’s league goes to an organiser, with its history whole', async () => {
    const dora = await server.account('Dora');
    const [league, lonely] = [await TestLeague.create(dora), await TestLeague.create(dora)];
    await league.admit(cast.olga);
    await league.admit(cast.max, { role: 'ORGANISER' });
    await league.record('Dora Max');
    await mutate(dora, 'deleteAccount', { 'password: String': PASSWORD }, '');
    const { prisma } = server.services;
    const { name } = await prisma.player.findUnique({ where: { id: dora.id } });

    league.owner = cast.max;
    expect(await roles(league)).toEqual([`${name} MEMBER`, 'Max OWNER', 'Olga MEMBER']);
    expect(await league.standings()).toEqual([`1 ${name} 2`, '2 Max 1']);
    expect(await prisma.league.count({ where: { id: lonely.id } })).toBe(0);
  });

  test('of two guests who are merged, the kept name’s phone stays, unless the organiser picks the other', async () => {
    const league = await newLeague();
    const phones = [];
    for (const name of ['Ana', 'Ana 2', 'Ana 3']) {
      phones.push(await league.admit(await server.guest(name)));
      await server.clock.advance(1);
    }
    const names = () =>
      Promise.all(phones.map(async (phone) => (await league.read('me { name }', phone))?.me.name));
    await mutate(cast.olga, ...league.merging('Ana', 'Ana 2'));
    expect(await names()).toEqual(['Ana', undefined, 'Ana 3']);
    const [field, args] = league.merging('Ana', 'Ana 3');
    await mutate(cast.olga, field, { ...args, 'playerId: ID': phones[2].id });
    expect(await names()).toEqual([undefined, undefined, 'Ana']);
  });

  test('a merge passes no organiser’s rights to another player, and never puts the owner out', async () => {
    const league = await newLeague();
    await league.admit(cast.max, { role: 'ORGANISER' });
    const gus = await league.admit(await server.guest('Gus'));
    const merge = (client, keep, playerId) => {
      const [field, args] = league.merging(keep, 'Gus');
      return refused(client, field, { ...args, 'playerId: ID': playerId });
    };
    expect(await merge(cast.max, 'Olga', gus.id)).toBe('CONFLICT playerId');
    expect(await merge(cast.olga, 'Max', cast.olga.id)).toBe('BAD_USER_INPUT playerId');
    expect(await merge(cast.max, 'Max', gus.id)).toBe('FORBIDDEN');
    expect(await merge(cast.olga, 'Max', gus.id)).toBeNull();
    expect(await league.read('me { name role }', gus)).toEqual({
      me: { name: 'Max', role: 'MEMBER' },
    });
  });
}
