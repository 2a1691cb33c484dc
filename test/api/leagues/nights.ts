import { expect, test } from '@jest/globals';
import { finishDistraction, makeMove, moveRequest } from '../../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../../support/leagues.ts';
import { connect, hangUp } from '../../support/presence.ts';

const TABLES =
  '{ tables { round number status gameId members { name } awaited { name } game { seats { name } } } }';
const namesOf = (list) => list.map(({ name }) => name).sort();

export function testNights(cast) {
  const { server } = cast;

  async function newNight(names, date = '2027-01-15') {
    const league = await TestLeague.create(cast.olga, names);
    const input = { leagueId: league.id, date, place: 'The Anchor' };
    const { id, code } = await mutate(
      cast.olga,
      'createNight',
      { 'input: CreateNightInput!': input },
      '{ id code }',
    );
    const ofNight = { 'nightId: ID!': id };
    const night = {
      league,
      id,
      code,
      ofNight,
      attend: (present) =>
        mutate(cast.olga, 'setAttendance', {
          ...ofNight,
          'memberIds: [ID!]!': present.map((name) => league.ids[name]),
          'isPresent: Boolean!': true,
        }),
      checkIn: (client, name) =>
        mutate(
          client,
          'checkIn',
          { 'code: String!': code, 'memberId: ID!': league.ids[name] },
          '{ myCheckIn { status } }',
        ),
      answering: (client, approve = true) => [
        'answerCheckIn',
        { ...ofNight, 'playerId: ID!': client.id, 'approve: Boolean!': approve },
        TABLES,
      ],
      opening: (round) => [
        'openRound',
        { 'input: OpenRoundInput!': { nightId: id, kind: 'DISTRACTION', ...round } },
        TABLES,
      ],
      async arrive(name) {
        const phone = await server.guest('Some phone');
        await night.checkIn(phone, name);
        await mutate(cast.olga, ...night.answering(phone));
        return phone;
      },
    };
    return night;
  }

  test('one code seats each approved member at their table, and the scoreboard follows by subscription', async () => {
    const night = await newNight(['Ann', 'Bo'], '2027-01-14');
    const tv = server.client().subscribe(`subscription { nightUpdated(code: "${night.code}") {
      league { id } checkIns { status } tables { status result { date round table } } scoreboard { member { name } points } } }`);
    expect(await tv.next()).toEqual({ league: null, checkIns: [], tables: [], scoreboard: [] });

    const ann = await night.arrive('Ann');
    await night.attend(['Bo']);
    const [table] = (await mutate(cast.olga, ...night.opening())).tables;
    expect(table).toMatchObject({ awaited: [{ name: 'Bo' }], game: { seats: [{ name: 'Ann' }] } });
    expect((await mutate(cast.olga, 'startRound', night.ofNight, TABLES)).tables[0].status).toBe(
      'LOBBY',
    );

    const bo = await server.guest('Robert');
    const seats = bo.subscribe('subscription { seated { id mySeat } }');
    await bo.request('{ viewer { id } }', {}, 'socket');
    expect(await night.checkIn(bo, 'Bo')).toEqual({ myCheckIn: { status: 'WAITING' } });
    expect(await refused(bo, ...night.answering(bo))).toBe('NOT_FOUND nightId');
    await mutate(cast.olga, ...night.answering(bo));
    expect(await seats.next()).toEqual({ id: table.gameId, mySeat: 1 });
    const resumed = bo.subscribe('subscription { seated(withinMs: 0) { id } }');
    expect(await resumed.next()).toEqual({ id: table.gameId });

    await finishDistraction(table.gameId, [ann, bo], { host: cast.olga, winner: 1 });
    expect(await tv.until(({ scoreboard }) => scoreboard.length > 0)).toMatchObject({
      tables: [{ status: 'FINISHED', result: { date: '2027-01-14', round: 1, table: 1 } }],
      scoreboard: [
        { member: { name: 'Bo' }, points: 2 },
        { member: { name: 'Ann' }, points: 1 },
      ],
    });
    expect(await night.league.read('id', bo)).toBeNull();

    await mutate(cast.olga, 'updateNight', {
      'input: UpdateNightInput!': { id: night.id, renewCode: true },
    });
    await expect(tv.until(() => false)).rejects.toThrow('The stream ended');
  });

  test('a declined check-in gets no seat, and a member’s seat moves to their next phone', async () => {
    const night = await newNight(['Ann']);
    await night.arrive('Ann');
    await night.checkIn(cast.olga, 'Olga');
    const [{ gameId }] = (await mutate(cast.olga, ...night.opening())).tables;
    expect((await mutate(cast.olga, 'startRound', night.ofNight, TABLES)).tables[0].status).toBe(
      'PLAYING',
    );
    const myTable = async (client) =>
      (await client.request(`{ night(code: "${night.code}") { myTable { game { mySeat } } } }`))
        .night.myTable;

    const prankster = await server.guest('Prankster');
    await night.checkIn(prankster, 'Ann');
    await mutate(cast.olga, ...night.answering(prankster, false));
    expect(await myTable(prankster)).toBeNull();
    const secondPhone = await night.arrive('Ann');
    expect(await myTable(secondPhone)).toEqual({ game: { mySeat: expect.any(Number) } });
    await makeMove(secondPhone, gameId, 'leaveGame');
    expect(await night.league.standings()).toEqual(['1 Olga 2', '2 Ann 1']);
  });

  async function nightInPlay() {
    const night = await newNight(['Ann', 'Bo']);
    const [ann, bo] = [await night.arrive('Ann'), await night.arrive('Bo')];
    const round = { turnSeconds: 0, tables: [[night.league.ids.Ann, night.league.ids.Bo]] };
    const [{ gameId }] = (await mutate(cast.olga, ...night.opening(round))).tables;
    await mutate(cast.olga, 'startRound', night.ofNight);
    const query = `{ game(id: "${gameId}") { seats { player { id } } events { text } } }`;
    const table = async () => {
      const { seats, events } = (await cast.olga.request(query)).game;
      return { annsSeat: seats[0].player.id, said: events.at(-1).text };
    };
    return { night, ann, bo, gameId, table };
  }

  test('an organiser who checks in as someone else only asks for the seat, and cannot approve that', async () => {
    const { night, ann, gameId, table } = await nightInPlay();
    const { olga } = cast;
    await night.checkIn(olga, 'Ann');
    await mutate(olga, ...night.answering(olga));
    const approving = moveRequest(gameId, 'answerSeatRequest', {
      playerId: olga.id,
      approve: true,
    });
    expect(await olga.refusal(...approving)).not.toBeNull();
    expect(await table()).toEqual({
      annsSeat: ann.id,
      said: 'Olga asks to take a seat back on another device.',
    });
  });

  test('approving a check-in moves a seat in the organiser’s name, but not while it is connected', async () => {
    const { night, ann, gameId, table } = await nightInPlay();
    const stream = await connect(ann, gameId);
    const phone = await night.arrive('Ann');
    expect((await table()).annsSeat).toBe(ann.id);
    await hangUp(ann, stream);
    await server.clock.advance(10_000);
    await mutate(cast.olga, ...night.answering(phone));
    expect(await table()).toEqual({
      annsSeat: phone.id,
      said: 'Olga handed the seat of Ann to Some phone, on another device.',
    });
  });

  test('a night’s game stays with its organisers, and so does its rematch', async () => {
    const { bo, gameId } = await nightInPlay();
    await hangUp(cast.olga, await connect(cast.olga, gameId));
    await server.clock.advance(61_000);
    expect((await bo.refusal(...moveRequest(gameId, 'takeOverAsHost'))).code).toBe('FORBIDDEN');
    await makeMove(cast.olga, gameId, 'abandonGame');
    const { id } = await mutate(cast.olga, 'rematch', { 'gameId: ID!': gameId });
    expect((await bo.refusal(...moveRequest(id, 'takeOverAsHost'))).code).toBe('FORBIDDEN');
  });

  test('tables are balanced by rating, or mixed so that people meet new opponents', async () => {
    const night = await newNight(['Ann', 'Bo', 'Cy', 'Di']);
    await night.league.record('Ann Bo Cy Di');
    await night.attend(['Ann', 'Bo', 'Cy', 'Di']);
    const pairs = async (seating) =>
      (await mutate(cast.olga, ...night.opening({ seating, tableSize: 2, realCards: true }))).tables
        .map(({ members }) => namesOf(members).join('+'))
        .sort();
    expect(await pairs('BALANCED')).toEqual(['Ann+Di', 'Bo+Cy']);
    await pairs('MIXED');
    expect(await pairs('MIXED')).toEqual(['Ann+Bo', 'Ann+Cy', 'Ann+Di', 'Bo+Cy', 'Bo+Di', 'Cy+Di']);
  });

  test('a round opens once, refuses bad settings with nothing stored, and can be cancelled', async () => {
    const night = await newNight(['Ann', 'Bo', 'Cy']);
    const { Ann, Bo, Cy } = night.league.ids;
    const { olga } = cast;
    const tables = [[Ann, Bo]];
    expect(await refused(olga, ...night.opening())).toBe('CONFLICT');
    expect(await refused(olga, ...night.opening({ tables: [[Ann, Ann]] }))).toBe(
      'BAD_USER_INPUT tables',
    );
    expect(await refused(olga, ...night.opening({ tables, orangeCards: 99 }))).toBe(
      'BAD_USER_INPUT orangeCards',
    );

    const opening = night.opening({ tables, key: 'k', kind: 'NO_PASS' });
    const [first, retry] = await Promise.all([mutate(olga, ...opening), mutate(olga, ...opening)]);
    expect(retry).toEqual(first);
    expect(first.tables).toHaveLength(1);
    expect(await refused(olga, ...night.opening({ tables }))).toBe('CONFLICT');

    await night.arrive('Cy');
    const late = await mutate(
      olga,
      'addToTable',
      { ...night.ofNight, 'table: Int!': 1, 'memberId: ID!': Cy },
      TABLES,
    );
    expect(late.tables[0].game.seats).toEqual([{ name: 'Cy' }]);
    expect(
      await mutate(olga, 'cancelRound', { ...night.ofNight, 'round: Int!': 1 }, TABLES),
    ).toEqual({ tables: [] });
    expect(
      (await olga.request(`{ game(id: "${first.tables[0].gameId}") { status } }`)).game.status,
    ).toBe('ABANDONED');
  });

  test('a night ends once its games are over, and another round reopens it', async () => {
    const { night, gameId } = await nightInPlay();
    const ending = ['endNight', night.ofNight, '{ endedAt }'];
    expect(await refused(cast.olga, ...ending)).toBe('CONFLICT');
    await makeMove(cast.olga, gameId, 'abandonGame');
    const endedAt = new Date(server.clock.now()).toISOString();
    expect(await mutate(cast.olga, ...ending)).toEqual({ endedAt });
    await server.clock.advance(1000);
    expect(await mutate(cast.olga, ...ending)).toEqual({ endedAt });

    const [name, input] = night.opening({ realCards: true });
    const reopened = await mutate(cast.olga, name, input, '{ endedAt tables { openedAt } }');
    expect(reopened.endedAt).toBeNull();
    expect(reopened.tables[1].openedAt).toBe(new Date(server.clock.now()).toISOString());
  });

  test('a night is hidden from strangers, has its day to itself, and its code runs out', async () => {
    const night = await newNight([], '2027-01-13');
    const { prisma } = server.services;
    const { code } = await prisma.night.findUnique({ where: { id: night.id } });
    expect(night.code).toBeNull();
    expect(
      await cast.max.request(
        `{ a: night(id: "${night.id}") { id } b: night(code: "${code}") { id } }`,
      ),
    ).toEqual({
      a: null,
      b: null,
    });
    const again = { 'input: CreateNightInput!': { leagueId: night.league.id, date: '2027-01-13' } };
    expect(await refused(cast.olga, 'createNight', again)).toBe('CONFLICT date');
  });
}
