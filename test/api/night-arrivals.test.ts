import { beforeAll, expect, test } from '@jest/globals';
import { finishDistraction, makeMove, openDistraction } from '../support/distraction-api.ts';
import { mutate, refused } from '../support/leagues.ts';
import { namesOf, TestNight } from '../support/nights.ts';
import { hangUp } from '../support/presence.ts';
import { useServer } from '../support/server.ts';

const OWN = '{ id code myStatus myMember { name } myTable { round number gameId } }';
const ownNight = async (phone) => (await phone.request(`{ myNight ${OWN} }`)).myNight;
const followOwn = (phone) => phone.subscribe(`subscription { myNightUpdated ${OWN} }`);
const join = (phone, code) => mutate(phone, 'joinGame', { 'code: String!': code });

const server = useServer();
let olga;
beforeAll(async () => {
  olga = await server.account('Olga');
});

/** Everyone in `arrivals` checks in. The league also has Dev and Eve. */
async function newNight(arrivals) {
  const names = arrivals.split(' ');
  const night = await TestNight.create(server, olga, [...names, 'Dev', 'Eve']);
  for (const name of names) await night.arrive(name);
  return night;
}

test('a phone learns its place with no code, even after the code is renewed, and is not told the new one', async () => {
  const night = await newNight('Ann');
  const bo = await server.guest('Bo');
  const stream = followOwn(bo);
  expect(await stream.next()).toBeNull();
  expect(await night.tap(bo, 'Dev')).toEqual({ myStatus: 'AWAITING_APPROVAL' });
  expect(await night.read('id', bo)).toBeNull();
  await night.arrive('Dev', bo);
  expect(await stream.next()).toMatchObject({ myStatus: 'BETWEEN_GAMES' });

  await night.renewCode();
  await night.open(['Ann Dev'], { realCards: true });
  const atTable = { code: null, myStatus: 'AT_TABLE', myTable: { round: 1, number: 1 } };
  expect(await stream.until(({ myTable }) => myTable)).toMatchObject(atTable);
  expect(await ownNight(night.phones.Ann)).toMatchObject(atTable);
  expect((await night.do('setMyAttendance', { isPresent: true }, bo)).code).toBeNull();

  await night.do('endNight');
  await stream.until(({ myStatus }) => myStatus === 'NIGHT_OVER');
  await night.do('answerCheckIn', { playerId: bo.id, approve: false });
  while ((await stream.next()) !== null);
  expect(await night.read('id', bo)).toBeNull();
});

test('people move between tables, sit out and get a new table, until they are dealt in', async () => {
  const night = await newNight('Ann Bo Cy Di');
  await night.open(['Ann Bo', 'Cy Di'], { color: 'PURPLE', challengeSeconds: 9 });
  await night.do('moveToTable', { who: 'Bo', table: 2 });
  expect(await night.seating()).toEqual(['1 Ann / Ann', '2 Cy Di Bo / Cy Di Bo']);
  await night.do('startRound');
  const [alone] = await night.tables();
  expect(alone).toMatchObject({ status: 'LOBBY', holdUp: 'Table 1 waits for a second player.' });
  expect(await night.refusal('moveToTable', { who: 'Bo', table: 1 })).toBe('WRONG_PHASE');
  expect(await night.refusal('moveToTable', { who: 'Ann', table: 2 })).toBe('WRONG_PHASE');
  expect(await night.refusal('takeOffTable', { who: 'Cy' })).toBe('WRONG_PHASE');
  expect(await night.refusal('addTable', { all: 'Cy Eve' })).toBe('WRONG_PHASE');
  expect(await night.refusal('addTable', { all: 'Eve' })).toBe('BAD_USER_INPUT memberIds');

  await night.arrive('Eve');
  await Promise.all([1, 2].map(() => night.do('addTable', { all: 'Ann Eve' })));
  expect(await night.seating()).toEqual(['2 Cy Di Bo / Cy Di Bo', '3 Ann Eve / Ann Eve']);
  const { before, added } = await olga.request(`{
      before: game(id: "${alone.gameId}") { status }
      added: game(id: "${(await night.tables())[1].gameId}") {
        ... on DistractionGame { color settings { challengeSeconds } } } }`);
  expect(before.status).toBe('ABANDONED');
  expect(added).toEqual({ color: 'PURPLE', settings: { challengeSeconds: 9 } });

  await night.do('takeOffTable', { who: 'Eve' });
  expect((await night.seating())[1]).toBe('3 Ann / Ann');
  expect((await ownNight(night.phones.Eve)).myStatus).toBe('BETWEEN_GAMES');
});

test('whoever is dealt in just as they are moved stays at that table alone', async () => {
  const night = await newNight('Ann Bo Cy Di');
  await night.open(['Ann Bo', 'Cy Di']);
  const [{ gameId }] = await night.tables();
  const { live } = server.services;
  // The start comes between the change to the tables and the freeing of the seat.
  live.move = async (...move) => {
    delete live.move;
    await makeMove(olga, gameId, 'startGame');
    return live.move(...move);
  };
  await night.do('moveToTable', { who: 'Bo', table: 2 });
  expect(await night.seating()).toEqual(['1 Ann Bo / Ann Bo', '2 Cy Di / Cy Di']);
});

test('whoever is absent or has gone is not dealt in, and a table says whom it waits for', async () => {
  const night = await newNight('Ann Bo Cy Di');
  await night.do('setAttendance', { all: 'Olga', isPresent: true });
  await night.open(['Olga Ann Bo Cy Di Dev']);
  await night.do('setAttendance', { all: 'Olga Ann', isPresent: false });
  await night.do('setMyAttendance', { isPresent: false }, night.phones.Bo);
  expect(await night.seating()).toEqual(['1 Cy Di Dev / Cy Di']);
  expect((await ownNight(night.phones.Bo)).myStatus).toBe('ABSENT');
  expect((await night.tables())[0].holdUp).toBe(
    'Table 1 waits for Dev, who has not checked in on a phone.',
  );
  expect(await night.refusal('startRound', { table: 1 })).toBe('WRONG_PHASE');

  const [{ gameId }] = await night.tables();
  await makeMove(olga, gameId, 'startGame');
  await night.do('setMyAttendance', { isPresent: true }, night.phones.Bo);
  await night.do('addTable', { all: 'Bo Dev' });
  expect(await night.seating()).toEqual(['1 Cy Di / Cy Di', '2 Bo Dev / Bo']);
  await night.do('setMyAttendance', { isPresent: false }, night.phones.Cy);
  expect(await night.league.standings()).toEqual(['1 Di 2', '2 Cy 1']);
});

test('real cards keep someone who leaves for their result, and a table that never played can go', async () => {
  const night = await newNight('Ann Bo Cy');
  await night.open(['Ann Bo Cy'], { realCards: true });
  await night.do('setMyAttendance', { isPresent: false }, night.phones.Ann);
  await night.do('setAttendance', { all: 'Bo', isPresent: false });
  expect(await night.seating()).toEqual(['1 Ann Cy / ']);
  const [{ id: tableId }] = await night.tables();
  await night.open(['Cy Dev'], { realCards: true });
  await night.do('removeTable', { tableId });
  expect((await night.read('tables { round }')).tables).toEqual([{ round: 2 }]);
});

test('a wrong tap is undone: its member, its seat and the phone that it replaced', async () => {
  const night = await newNight('Ann Bo');
  const phone = await night.arrive('Dev');
  await night.open(['Ann Bo Dev']);
  await night.tap(phone, 'Eve');
  expect([await night.present(), await night.seating()]).toEqual(['Ann Bo', ['1 Ann Bo / Ann Bo']]);

  const ann = night.phones.Ann;
  await night.arrive('Ann', phone);
  expect(await ownNight(ann)).toBeNull();
  expect(await night.do('withdrawCheckIn', {}, phone)).toBe(true);
  expect(await night.do('withdrawCheckIn', {}, phone)).toBe(false);
  const [{ game }] = await night.tables();
  expect(game.seats.map(({ player }) => player.id)).toEqual([night.phones.Bo.id, ann.id]);

  await night.do('setAttendance', { all: 'Dev', isPresent: true });
  await night.arrive('Dev', phone);
  await night.do('withdrawCheckIn', {}, phone);
  expect(await night.present()).toBe('Ann Bo Dev');
});

test('a phone that was turned down does not get a seat back when its successor withdraws', async () => {
  const night = await newNight('Ann Bo');
  const first = night.phones.Ann;
  const second = await night.arrive('Ann');
  await night.open(['Ann Bo']);
  await night.tap(first, 'Ann');
  await night.do('answerCheckIn', { playerId: first.id, approve: false });
  await night.do('withdrawCheckIn', {}, second);
  expect(await ownNight(first)).toBeNull();
  expect(await night.seating()).toEqual(['1 Ann Bo / Bo']);
});

test('a final’s code seats only its own players, and a stand-in for an absent one can become champion', async () => {
  const night = await newNight('Ann Bo Cy Di');
  const { league, phones } = night;
  const seasonId = (await mutate(olga, ...league.seasoning({ startsOn: '2020-01-01' }))).id;
  await league.record('Ann Bo Cy Di', { playedAt: '2020-06-01T20:00:00Z' });
  const before = await league.standings();
  await mutate(olga, 'openFinal', {
    'seasonId: ID!': seasonId,
    'size: Int': 2,
    'input: OpenRoundInput!': { nightId: night.id, kind: 'DISTRACTION' },
  });
  const [{ gameId, game }] = await night.tables();
  for (const phone of [phones.Di, await server.guest('Passer-by')])
    expect(await refused(phone, 'joinGame', { 'code: String!': game.code })).toBe('FORBIDDEN');
  await makeMove(phones.Ann, gameId, 'leaveGame');
  await join(phones.Ann, game.code);
  expect(await night.refusal('addTable', { all: 'Ann Di' })).toBe('CONFLICT');

  await night.do('setAttendance', { all: 'Bo', isPresent: false });
  await night.do('moveToTable', { who: 'Cy', table: 1 });
  expect(await night.seating()).toEqual(['1 Ann Cy / Ann Cy']);
  await finishDistraction(gameId, [phones.Ann, phones.Cy], { host: olga, winner: 1 });
  const { seasons } = await league.read('seasons { champions { name } }');
  expect(namesOf(seasons[0].champions)).toBe('Cy');
  expect(await league.standings()).toEqual(before);
});

test('an organiser who taps a member’s name does not displace that member’s phone', async () => {
  const night = await newNight('Ann Bo');
  await followOwn(night.phones.Ann).next();
  expect(await night.tap(olga, 'Ann')).toEqual({ myStatus: 'AWAITING_APPROVAL' });
  const approving = { playerId: olga.id, approve: true };
  expect(await night.refusal('answerCheckIn', approving)).toBe('CONFLICT');
  await night.open(['Ann Bo']);
  expect((await night.tables())[0].game.seats[0].player.id).toBe(night.phones.Ann.id);
  expect(await night.tap(olga, 'Dev')).toEqual({ myStatus: 'BETWEEN_GAMES' });
});

test('checked-in guests who join a game by its code are the members that they checked in as', async () => {
  const night = await newNight('Ann Bo');
  const { Ann, Bo } = night.phones;
  const input = { leagueId: night.league.id, takeSeat: false };
  const { id } = await openDistraction([olga, Ann, Bo], input);
  await finishDistraction(id, [Ann, Bo], { host: olga, winner: 1 });
  expect(await night.league.standings()).toEqual(['1 Bo 2', '2 Ann 1']);

  await night.open(['Ann Bo']);
  const [{ game }] = await night.tables();
  await join(await night.arrive('Eve', await server.guest('Evie')), game.code);
  expect(await night.seating()).toEqual(['1 Ann Bo Eve / Ann Bo Eve']);
});

test('the organiser sees, live, who is connected and who has left a lobby', async () => {
  const night = await newNight('Ann Bo');
  await night.open(['Ann Bo Dev']);
  const selection = 'phones { member { name } status } tables { unseated { name } }';
  const desk = olga.subscribe(`subscription { nightUpdated(id: "${night.id}") { ${selection} } }`);
  const until = (wanted) =>
    desk.until(({ phones, tables }) => {
      const statuses = phones.map(({ member, status }) => `${member.name} ${status}`);
      return `${statuses.join(', ')} / ${namesOf(tables[0].unseated)}` === wanted;
    });
  const { Ann, Bo } = night.phones;
  const stream = followOwn(Ann);
  await until('Ann CONNECTED, Bo DISCONNECTED, Dev NONE / Dev');
  await server.services.live.presenceStore.deleteOld();
  await makeMove(Bo, (await night.tables())[0].gameId, 'leaveGame');
  await until('Ann CONNECTED, Bo DISCONNECTED, Dev NONE / Bo Dev');
  await night.do('setMyAttendance', { isPresent: true }, Bo);
  await hangUp(Ann, stream);
  await server.clock.advance(10_000);
  await until('Ann DISCONNECTED, Bo DISCONNECTED, Dev NONE / Dev');
  expect((await night.read(selection, Ann)).phones).toEqual([]);
  desk.stop();
});

test('a round takes every setting that a game does', async () => {
  const fieldsOf = async (name) =>
    (
      await olga.request(`{ __type(name: "${name}") { inputFields { name } } }`)
    ).__type.inputFields.map((field) => field.name);
  const round = await fieldsOf('OpenRoundInput');
  for (const input of ['DistractionGameInput', 'NoPassGameInput']) {
    const missing = (await fieldsOf(input)).filter((name) => !round.includes(name));
    // These say who hosts and for which league, which the night settles.
    expect(missing).toEqual(['rematchOf', 'takeSeat', 'pauseWithoutHost', 'leagueId']);
  }
});
