import { beforeAll, expect, test } from '@jest/globals';
import { NOBODY_CONNECTED } from '../../server/src/engine/rules/presence.ts';
import { newAdmin, newKey } from '../support/accounts.ts';
import { moveRequest } from '../support/distraction-api.ts';
import { mutate, mutation, TestLeague } from '../support/leagues.ts';
import { NO_PASS_EVENT, NO_PASS_GAME, NoPassApiGame } from '../support/no-pass-api.ts';
import { cardOf } from '../support/no-pass-table.ts';
import { hangUp } from '../support/presence.ts';
import { seededRandom } from '../support/random.ts';
import { useServer } from '../support/server.ts';

const RUNS = Number(process.env.SEAT_PROPERTY_RUNS ?? 2);
const STEPS = 70;
const RECONNECT_MS = 10_000;
/** The last never writes a card, so that nothing is read aloud. */
const MEMBERS = ['Ann', 'Ben', 'Cy', 'Di'];
const SECRETS = [0, 1, 2].map((seat) => cardOf(seat)[0].noun);
const GAME = `${NO_PASS_GAME} ... on NoPassGame { cards { phrases { text } } }`;

const server = useServer();
const staff = {};

beforeAll(async () => {
  staff.olga = await server.account('Olga');
  staff.pat = await server.account('Pat');
  staff.admin = await newAdmin(server);
  staff.key = await newKey(server, staff.olga);
});

/** A paused game of No Pass whose cards are written: a night's table, or a league game by its code. */
async function setUp(isNight) {
  const { olga, pat } = staff;
  await server.services.prisma.league.deleteMany();
  const league = await TestLeague.create(olga, MEMBERS);
  await league.admit(pat, { role: 'ORGANISER' });
  const date = new Date(server.clock.now()).toISOString().slice(0, 10);
  const input = { 'input: CreateNightInput!': { leagueId: league.id, date } };
  const night = await mutate(olga, 'createNight', input, '{ id code }');
  const checkingIn = (name) => [
    'checkIn',
    { 'code: String!': night.code, 'memberId: ID!': league.ids[name] },
  ];
  const answering = ({ id }, approve) => [
    'answerCheckIn',
    { 'nightId: ID!': night.id, 'playerId: ID!': id, 'approve: Boolean!': approve },
  ];
  const tables = [MEMBERS.map((name) => league.ids[name])];
  const round = { nightId: night.id, kind: 'NO_PASS', key: 'first', tables };
  const opening = [
    'openRound',
    { 'input: OpenRoundInput!': round },
    '{ tables { game { id code } } }',
  ];

  const players = await Promise.all(MEMBERS.map((name) => server.guest(name)));
  let game;
  if (isNight) {
    for (const player of players) {
      await mutate(player, ...checkingIn(player.name));
      await mutate(olga, ...answering(player, true));
    }
    const [table] = (await mutate(olga, ...opening)).tables;
    game = Object.assign(new NoPassApiGame(), table.game, { players, host: olga });
  } else {
    const input = { leagueId: league.id, takeSeat: false };
    game = await NoPassApiGame.open(players, { host: olga, input });
  }
  await game.move(olga, 'startGame');
  for (const seat of SECRETS.keys()) await game.move(seat, 'writeCard', { phrases: cardOf(seat) });
  await game.move(olga, 'pauseGame');
  return { game, players, checkingIn, answering, opening: isNight ? opening : null };
}

/**
 * Sends random operations, and after each lets everyone read all that they can. It knows who is
 * connected from its own streams alone. Gives the first wrong sight of a card, and what happened.
 */
async function run(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[random(items.length)];
  const { game, players, checkingIn, answering, opening } = await setUp(seed % 2 === 1);
  const spares = await Promise.all(['Spare', 'Ben'].map((name) => server.guest(name)));
  const everyone = [...Object.values(staff), ...players, ...spares];
  const holders = players.slice(0, SECRETS.length).map(({ id }) => id);
  const everHeld = holders.map((id) => new Set([id]));
  const [open, allStreams, leftAt] = [new Map(), [], new Map()];
  const counts = { handedOver: 0, guarded: 0 };
  const isConnected = (id) =>
    [...open.keys()].some((client) => client.id === id) ||
    server.clock.now() - (leftAt.get(id) ?? -Infinity) < RECONNECT_MS;
  const holderOf = (seat) => everyone.find(({ id }) => id === holders[seat]);

  async function connect(client) {
    if (open.has(client)) return;
    const stream =
      client.subscribe(`subscription { gameUpdated(gameId: "${game.id}", after: 0, withPresence: true) {
      game { ${GAME} } events { ${NO_PASS_EVENT} } } }`);
    if (!(await stream.nextResult()).errors) open.set(client, stream);
    allStreams.push([client, stream]);
  }
  async function disconnect(client) {
    if (!open.has(client)) return;
    await hangUp(client, open.get(client));
    open.delete(client);
    leftAt.set(client.id, server.clock.now());
  }

  let asker = spares[0];
  const asking = (request) => () => [(asker = pick([...spares, ...everyone])), request()];
  // Most answers come from someone with a right to answer, for whoever asked last.
  const answerer = () =>
    pick([staff.olga, staff.pat, staff.key, holderOf(random(3)), pick(everyone)]);
  const answeringSeat = () => [
    answerer(),
    moveRequest(game.id, 'answerSeatRequest', { playerId: asker.id, approve: random(6) > 0 }),
  ];
  const requests = [
    asking(() => mutation('requestSeat', { 'code: String!': game.code, 'seat: Int!': random(3) })),
    asking(() => mutation(...checkingIn(MEMBERS[random(3)]))),
    answeringSeat,
    answeringSeat,
    () => [answerer(), mutation(...answering(asker, random(6) > 0))],
    () => [pick(everyone), moveRequest(game.id, 'takeOverAsHost')],
    () => [
      staff.olga,
      opening ? mutation(...opening) : mutation('watchGame', { 'code: String!': game.code }),
    ],
  ];
  const happenings = [
    () => connect(pick([holderOf(random(3)), pick(everyone)])),
    () => disconnect(pick([holderOf(random(3)), pick(everyone)])),
    () => server.clock.advance(pick([1000, 9000, 10_000, 61_000])),
  ];

  async function checkSights(actor) {
    const query = `{ game(id: "${game.id}") { ${GAME} events(first: 500) { ${NO_PASS_EVENT} } } }`;
    const sights = await Promise.all(
      everyone.map(async (client) => JSON.stringify(await client.request(query))),
    );
    for (const [seat, secret] of SECRETS.entries()) {
      const holder = holders[seat];
      const readers = everyone.filter((_, index) => sights[index].includes(secret));
      const other = readers.find(({ id }) => id !== holder);
      if (!other) continue;
      const wasAllowed =
        actor && actor.id !== other.id && (actor.id === holder || !isConnected(holder));
      if (!wasAllowed || readers.some(({ id }) => id !== other.id))
        return `${other.name} read the card of seat ${seat}, after a request by ${actor?.name}`;
      holders[seat] = other.id;
      everHeld[seat].add(other.id);
      counts.handedOver++;
    }
    return null;
  }

  let fault = null;
  for (const client of [staff.olga, ...players]) await connect(client);
  for (let step = 0; step < STEPS && !fault; step++) {
    if (random(3) === 0) {
      await pick(happenings)();
      continue;
    }
    const [actor, request] = pick(requests)();
    const { errors } = await actor.send(...request);
    if (errors?.[0].message.includes('still connected')) counts.guarded++;
    if (!errors) fault = await checkSights(actor);
  }
  // Whatever a refused request had changed would still show now.
  fault ??= await checkSights(null);
  for (const client of [...open.keys()]) await disconnect(client);
  for (const [client, { results }] of allStreams) {
    const heard = JSON.stringify(results);
    const seat = SECRETS.findIndex(
      (secret, at) => heard.includes(secret) && !everHeld[at].has(client.id),
    );
    if (seat >= 0) fault ??= `${client.name} was sent the card of seat ${seat}`;
  }
  return { fault: fault && `Seed ${seed}: ${fault}.`, ...counts };
}

test(
  'no sequence of operations shows anyone the card of a connected seat, unless its holder hands it over',
  async () => {
    const runs = [];
    for (let seed = 1; seed <= RUNS; seed++) runs.push(await run(seed));
    expect(runs.flatMap(({ fault }) => fault ?? [])).toEqual([]);
    // Otherwise the runs would prove nothing.
    expect(runs.some(({ handedOver }) => handedOver > 0)).toBe(true);
    expect(runs.some(({ guarded }) => guarded > 0)).toBe(true);
  },
  RUNS * 30_000,
);

test('the same runs find the leak on a server that takes nobody to be connected', async () => {
  const { presenceStore } = server.services.live;
  const { read } = presenceStore;
  presenceStore.read = async () => NOBODY_CONNECTED;
  try {
    let fault = null;
    for (let seed = 1; seed <= 4 && !fault; seed++) ({ fault } = await run(seed));
    expect(fault).toMatch(/read the card of seat/);
  } finally {
    presenceStore.read = read;
  }
});
