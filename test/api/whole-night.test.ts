import { expect, test } from '@jest/globals';
import { finishDistraction } from '../support/distraction-api.ts';
import { mutate } from '../support/leagues.ts';
import { TestNight } from '../support/nights.ts';
import { seededRandom } from '../support/random.ts';
import { useServer } from '../support/server.ts';

const SEED = Number(process.env.NIGHT_SEED ?? 23);
const PEOPLE = [...'ABCDEFGHIJKLMNOPQRSTUVW'].map((letter) => `${letter}-player`);
const STAYS_HOME = 'Dev';
const PLACE = `subscription { myNightUpdated {
  myStatus myMember { name } myTable { round number game { id mySeat } } } }`;

const server = useServer();

/** The room as the test knows it from what it did itself, and not from the server. */
class Room {
  random = seededRandom(SEED);
  expected = [...PEOPLE];
  present = new Set();
  /** By name. A phone that has dropped out has none. */
  streams = new Map();
  scores = new Map();

  constructor(night) {
    this.night = night;
  }

  take(list) {
    return list.splice(this.random(list.length), 1)[0];
  }

  somePresent(count) {
    const present = [...this.present];
    return Array.from({ length: count }, () => this.take(present));
  }

  /** `wrongName` is tapped first, and approved by an organiser who does not look up. */
  async arrive(wrongName) {
    const { night } = this;
    const name = this.take(this.expected);
    const phone = await server.guest('Phone', { transport: 'socket' });
    if (wrongName) {
      await night.tap(phone, wrongName);
      await night.do('answerCheckIn', { playerId: phone.id, approve: true });
      if (this.random(2) === 0) await night.do('withdrawCheckIn', {}, phone);
    }
    await night.arrive(name, phone);
    this.present.add(name);
    return name;
  }

  async leave() {
    const [name] = this.somePresent(1);
    const { night } = this;
    if (this.random(2) === 0) await night.do('setAttendance', { all: name, isPresent: false });
    else await night.do('setMyAttendance', { isPresent: false }, night.phones[name]);
    this.present.delete(name);
    await this.dropOut(name);
  }

  stopListening(name) {
    this.streams.get(name)?.stop();
    this.streams.delete(name);
  }

  async dropOut(name) {
    this.streams.delete(name);
    await this.night.phones[name].disconnect();
  }

  /** Waits until a phone, which reconnects if it must, is told this. */
  hears(name, isWanted) {
    if (!this.streams.has(name)) this.streams.set(name, this.night.phones[name].subscribe(PLACE));
    return this.streams.get(name).until((own) => own?.myMember?.name === name && isWanted(own));
  }

  /** Each of `names` is at exactly one table, has the one seat there, and is told so. */
  async checkSeating(names) {
    const tables = await this.night.tables();
    const listed = tables.flatMap(({ members }) => members.map(({ name }) => name));
    expect(listed.sort()).toEqual([...names].sort());
    for (const { round, number, members, game, gameId } of tables) {
      const phoneIds = members.map(({ name }) => this.night.phones[name].id);
      if (game) expect(game.seats.map(({ player }) => player.id).sort()).toEqual(phoneIds.sort());
      for (const { name } of members) {
        await this.hears(name, ({ myStatus, myTable }) => {
          const isThere = myTable?.round === round && myTable.number === number;
          const hasSeat = myTable?.game?.id === gameId && myTable.game.mySeat !== null;
          return myStatus === 'AT_TABLE' && isThere && (!game || hasSeat);
        });
      }
    }
    return tables;
  }

  /** Gives the names in a seeded order of place. On phones, all but the winner give up in turn. */
  async play({ round, number, members, gameId }) {
    const { night } = this;
    const names = members.map(({ name }) => name);
    const order = members.map(() => this.take(names));
    if (gameId) {
      const leaving = `mutation ($gameId: ID!) { leaveGame(move: { gameId: $gameId }) { serverTime } }`;
      for (const name of order.slice(1).reverse())
        await night.phones[name].request(leaving, { gameId });
    } else {
      const playedAt = new Date(server.clock.now()).toISOString();
      const occasion = { nightId: night.id, round, table: number, playedAt };
      await night.league.record(order.join(' '), occasion);
    }
    return order;
  }

  async playRound() {
    const tables = await this.checkSeating(this.present);
    await this.night.do('startRound');
    // Most phones go to sleep during the games, which also keeps the test quick.
    for (const name of this.somePresent(this.present.size - 3)) this.stopListening(name);
    for (const table of tables) {
      const order = await this.play(table);
      for (const [ahead, name] of order.entries()) {
        const { points = 0, wins = 0, played = 0 } = this.scores.get(name) ?? {};
        this.scores.set(name, {
          points: points + order.length - ahead,
          wins: wins + (ahead === 0 ? 1 : 0),
          played: played + 1,
        });
      }
    }
  }

  standings() {
    const all = [...this.scores.values()];
    const isAhead = (a, b) => a.points > b.points || (a.points === b.points && a.wins > b.wins);
    const rankOf = (own) => 1 + all.filter((other) => isAhead(other, own)).length;
    return Object.fromEntries(
      [...this.scores].map(([name, score]) => [name, { ...score, rank: rankOf(score) }]),
    );
  }
}

test('23 people come and go over three rounds and a final, each at one table, and the standings are right', async () => {
  const night = await TestNight.create(server, await server.account('Olga'), [
    ...PEOPLE,
    STAYS_HOME,
  ]);
  const { league, owner } = night;
  const seasonId = (await mutate(owner, ...league.seasoning())).id;
  const room = new Room(night);
  const openRound = async (round) => {
    for (const name of room.somePresent(4)) await room.dropOut(name);
    await night.open(undefined, { turnSeconds: 0, ...round });
  };
  const anyTable = async () => room.take(await night.tables()).number;

  for (let count = 0; count < 16; count++) await room.arrive(count % 6 === 5 && STAYS_HOME);
  await openRound();
  await room.leave();
  const latecomers = [await room.arrive(), await room.arrive(room.somePresent(1)[0])];
  await night.do('addTable', { all: latecomers.join(' ') });
  await night.do('addToTable', { who: await room.arrive(), table: await anyTable() });
  await room.playRound();

  await night.renewCode();
  await room.leave();
  await room.arrive(STAYS_HOME);
  await openRound({ realCards: true, seating: 'BALANCED' });
  await night.do('addToTable', { who: await room.arrive(), table: await anyTable() });
  await room.playRound();

  // Dev is dealt a seat for a wrong tap, which comes to light only once the round is open.
  const mistaken = await night.arrive(STAYS_HOME);
  await openRound({ color: 'PURPLE' });
  const name = room.take(room.expected);
  await night.arrive(name, mistaken);
  room.present.add(name);
  await night.do('addToTable', { who: name, table: await anyTable() });
  await night.do('moveToTable', { who: await room.arrive(), table: await anyTable() });
  await night.do('moveToTable', { who: room.somePresent(1)[0], table: await anyTable() });
  await room.leave();
  await room.playRound();
  expect(room.expected).toEqual([]);

  const standings = room.standings();
  const rankOf = (each) => standings[each].rank;
  const [leader] = [...room.present].sort((a, b) => rankOf(a) - rankOf(b));
  await night.do('setMyAttendance', { isPresent: false }, night.phones[leader]);
  room.present.delete(leader);
  await mutate(owner, 'openFinal', {
    'seasonId: ID!': seasonId,
    'size: Int': 5,
    'input: OpenRoundInput!': { nightId: night.id, kind: 'DISTRACTION', turnSeconds: 0 },
  });
  const finalists = (await night.tables())[0].members.map((member) => member.name);
  const best = [...room.present].map(rankOf).sort((a, b) => a - b);
  expect(finalists.every((each) => room.present.has(each))).toBe(true);
  expect(finalists.map(rankOf).sort((a, b) => a - b)).toEqual(best.slice(0, 5));
  const [final] = await room.checkSeating(finalists);
  const seated = final.game.seats.map(({ name }) => name);
  const winner = room.random(seated.length);
  const phones = seated.map((each) => night.phones[each]);
  await finishDistraction(final.gameId, phones, { host: owner, winner, minTurns: 1 });

  await night.do('endNight');
  for (const each of room.present) await room.hears(each, (own) => own.myStatus === 'NIGHT_OVER');
  const read = await league.read(`members { id } seasons { champions { name } }
    standings(seasonId: "${seasonId}") { member { name } rank points wins played }`);
  const lines = read.standings.map(({ member, ...line }) => [member.name, line]);
  expect(Object.fromEntries(lines)).toEqual(standings);
  expect(read.seasons).toEqual([{ champions: [{ name: seated[winner] }] }]);
  expect(read.members).toHaveLength(PEOPLE.length + 2);
  expect(await night.present()).toBe([...room.present].sort().join(' '));
}, 120_000);
