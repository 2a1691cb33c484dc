import { beforeAll, describe, expect, test } from '@jest/globals';
import { newKey } from '../support/accounts.ts';
import { createDeck } from '../support/decks.ts';
import {
  finishDistraction,
  makeMove,
  moveRequest,
  openDistraction,
} from '../support/distraction-api.ts';
import { mutate, refused, TestLeague } from '../support/leagues.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

let ana;
let ben;
beforeAll(async () => ([ana, ben] = [await server.account('Ana'), await server.account('Ben')]));

const NO_DECK = {
  code: 'NOT_FOUND',
  field: 'deckId',
  message: expect.stringContaining('not shared'),
};
const starting = ({ id }) => moveRequest(id, 'startGame');
const rematching = ({ id }) => ['rematch', { 'gameId: ID!': id }];
const dropBen = (deck) =>
  mutate(ana, 'removeDeckEditor', { 'deckId: ID!': deck.id, 'playerId: ID!': ben.id });
const newNight = (league) =>
  mutate(
    ana,
    'createNight',
    { 'input: CreateNightInput!': { leagueId: league.id, date: '2027-01-15' } },
    '{ id code }',
  );

describe('a private deck', () => {
  test('is not dealt in the lobby or the rematch of someone who has lost it, but a running game keeps it', async () => {
    const deck = await createDeck(ana, { editors: [ben] });
    const open = () => openDistraction([ben], { deckId: deck.id, orangeCards: 54 });
    const [lobby, running] = [await open(), await open()];
    await ben.request(...starting(running));
    await dropBen(deck);
    expect(await ben.refusal(...starting(lobby))).toMatchObject(NO_DECK);
    expect((await makeMove(ben, running.id, 'drawCard')).game.prompt).toMatch(/Why|How|Who/);
    await makeMove(ben, running.id, 'abandonGame');
    expect(await refused(ben, ...rematching(running))).toBe('NOT_FOUND deckId');
  });

  test('is dealt in a rematch that a guest asked for only when its owner starts it', async () => {
    const deck = await createDeck(ana);
    const game = await openDistraction([ana, ben], { deckId: deck.id });
    await makeMove(ana, game.id, 'abandonGame');
    const second = await mutate(ben, ...rematching(game));
    await ana.request(...starting(second));
    await makeMove(ana, second.id, 'abandonGame');
    const third = await mutate(ben, ...rematching(second));
    await makeMove(ana, third.id, 'leaveGame');
    expect(await ben.refusal(...starting(third))).toMatchObject(NO_DECK);
  });

  test('is dealt in the lobby that its owner opened, whoever hosts it by then', async () => {
    const game = await openDistraction([ana, ben], { deckId: (await createDeck(ana)).id });
    await makeMove(ana, game.id, 'leaveGame');
    expect(await ben.refusal(...starting(game))).toBeNull();
  });

  test('is not dealt in a round whose organiser has lost it, who is told why', async () => {
    const deck = await createDeck(ana, { editors: [ben] });
    const league = await TestLeague.create(ana);
    await league.admit(ben, { role: 'ORGANISER' });
    const { id: nightId } = await newNight(league);
    const round = {
      nightId,
      kind: 'DISTRACTION',
      deckId: deck.id,
      tables: [Object.values(league.ids)],
    };
    await mutate(ben, 'openRound', { 'input: OpenRoundInput!': round });
    await dropBen(deck);
    expect(await refused(ben, 'startRound', { 'nightId: ID!': nightId })).toBe('NOT_FOUND deckId');
  });
});

test('a phone that played as a member for a night no longer does in a rematch on another day', async () => {
  const league = await TestLeague.create(ana, ['Bo']);
  const { id: nightId, code } = await newNight(league);
  const phone = await server.guest('Phone');
  await mutate(phone, 'checkIn', { 'code: String!': code, 'memberId: ID!': league.ids.Bo });
  await mutate(ana, 'answerCheckIn', {
    'nightId: ID!': nightId,
    'playerId: ID!': phone.id,
    'approve: Boolean!': true,
  });
  const round = { nightId, kind: 'DISTRACTION', tables: [Object.values(league.ids)] };
  const { tables } = await mutate(
    ana,
    'openRound',
    { 'input: OpenRoundInput!': round },
    '{ tables { game { id } } }',
  );
  await makeMove(ana, tables[0].game.id, 'abandonGame');
  const playAgain = async (game) => {
    const rematch = await mutate(ana, ...rematching(game));
    await finishDistraction(rematch.id, [ana, phone], { minTurns: 1 });
    return rematch;
  };
  const sameNight = await playAgain(tables[0].game);
  server.clock.jump(7 * 60 * 60 * 1000);
  await playAgain(sameNight);
  const { standings } = await league.read('standings { member { id } played }');
  expect(standings.find(({ member }) => member.id === league.ids.Bo).played).toBe(1);
  expect(standings).toHaveLength(3);
});

test('a former member cannot start the league game that they opened', async () => {
  const league = await TestLeague.create(ana);
  await league.admit(ben);
  const game = await openDistraction([ben], { leagueId: league.id });
  await mutate(ana, 'releaseLeagueMember', { 'id: ID!': league.ids.Ben });
  expect(await ben.refusal(...starting(game))).toMatchObject({
    code: 'FORBIDDEN',
    field: 'leagueId',
  });
  expect(await ana.refusal(...starting(game))).toBeNull();
});

test.each(['http', 'socket'])(
  'over %s, a key gets a code only with the right to write',
  async (transport) => {
    const league = await TestLeague.create(ana);
    const [invite, night, game] = [
      await league.invite(),
      await newNight(league),
      await openDistraction([ana]),
    ];
    const codes = `{ game(id: "${game.id}") { code ... on DistractionGame { own: code } } night(id: "${night.id}") { code } }`;
    const invites = (fields) => [
      `{ league(id: "${league.id}") { invites { ${fields} } } }`,
      {},
      transport,
    ];
    const following = `subscription { gameUpdated(gameId: "${game.id}") { game { code } } }`;

    const reader = await newKey(server, ana, ['PLAY_READ', 'LEAGUES_READ', 'DECKS_WRITE']);
    expect(await reader.request(codes, {}, transport)).toEqual({
      game: { code: null, own: null },
      night: { code: null },
    });
    expect(await reader.subscribe(following).next()).toEqual({ game: { code: null } });
    expect(await reader.refusal(...invites('code'))).toMatchObject({
      code: 'FORBIDDEN',
      message: expect.stringContaining('LEAGUES_WRITE'),
    });
    expect((await reader.request(...invites('id'))).league.invites).toEqual([{ id: invite.id }]);

    const writer = await newKey(server, ana, ['PLAY_WRITE', 'LEAGUES_WRITE']);
    expect(await writer.request(codes, {}, transport)).toMatchObject({
      game: { code: game.code },
      night: { code: night.code },
    });
    expect(await writer.subscribe(following).next()).toEqual({ game: { code: game.code } });
    expect((await writer.request(...invites('code'))).league.invites).toEqual([
      { code: invite.code },
    ]);
  },
);
