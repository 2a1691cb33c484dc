import { describe, expect, test } from '@jest/globals';
import { newAdmin } from '../support/accounts.ts';
import {
  finishDistraction,
  makeMove,
  openDistraction,
  playDistraction,
} from '../support/distraction-api.ts';
import { TestLeague } from '../support/leagues.ts';
import { NoPassApiGame, playNoPassGame } from '../support/no-pass-api.ts';
import { FRESH } from '../support/no-pass-table.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
const guests = (...names) => Promise.all(names.map((name) => server.guest(name)));

const LIST = `query ($filter: GameFilter, $first: Int, $after: String) {
  games(filter: $filter, first: $first, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } }
}`;
const listed = async (client, filter) =>
  (await client.request(LIST, { filter })).games.nodes.map(({ id }) => id);

describe('the list of games', () => {
  test('has a game for those who played, hosted or watched it and for admins, newest first', async () => {
    const [tv, ada, bo, watcher, stranger] = await guests('TV', 'Ada', 'Bo', 'Wes', 'Sam');
    const first = await openDistraction([tv, ada, bo], { takeSeat: false });
    await watcher.request('mutation ($code: String!) { watchGame(code: $code) { id } }', first);
    await finishDistraction(first.id, [ada, bo], { host: tv });
    await server.clock.advance(1000);
    const between = new Date(server.clock.now()).toISOString();
    const second = await NoPassApiGame.open([ada, bo]);

    expect(await listed(ada)).toEqual([second.id, first.id]);
    expect(await listed(tv)).toEqual([first.id]);
    expect(await listed(watcher)).toEqual([first.id]);
    expect(await listed(stranger, { playerId: ada.id })).toEqual([]);
    expect(await listed(watcher, { playerId: ada.id })).toEqual([first.id]);
    expect(await listed(tv, { playerId: tv.id })).toEqual([]);
    expect(await listed(await newAdmin(server))).toEqual([second.id, first.id]);
    expect(await listed(ada, { kind: 'NO_PASS', status: 'LOBBY' })).toEqual([second.id]);
    expect(await listed(ada, { status: 'FINISHED' })).toEqual([first.id]);
    expect(await listed(ada, { createdFrom: between })).toEqual([second.id]);
    expect(await listed(ada, { createdBefore: between })).toEqual([first.id]);

    const { pageInfo } = (await ada.request(LIST, { first: 1 })).games;
    expect((await ada.request(LIST, { first: 1, after: pageInfo.endCursor })).games).toMatchObject({
      nodes: [{ id: first.id }],
      pageInfo: { hasNextPage: false },
    });
    const shelves = await server.services.prisma.participant.findMany({
      where: { gameId: first.id },
    });
    expect(shelves.map(({ shelf }) => shelf)).toEqual(Array(4).fill('DISTRACTION FINISHED'));
  });

  test('has a league’s games for its members, but for a guest only the one they sat in on', async () => {
    const [owner, member] = [await server.account('Olga'), await server.account('Max')];
    const [sitter, other] = await guests('Sid', 'Oz');
    const league = await TestLeague.create(owner);
    await league.admit(member);
    const changes = member.subscribe('subscription { historyChanged { game { id } } }');
    await changes.next();
    await openDistraction([owner]);
    const input = { leagueId: league.id };
    const first = await playNoPassGame([owner, sitter], { input });
    await server.clock.advance(1000);
    const second = await openDistraction([owner, other], input);

    expect(await changes.next()).toEqual({ game: { id: first.id } });
    expect(await listed(member)).toEqual([second.id, first.id]);
    expect(await listed(member, { playerId: sitter.id })).toEqual([first.id]);
    expect(await listed(owner, input)).toEqual([second.id, first.id]);
    expect(await listed(sitter, input)).toEqual([first.id]);
  });

  test('refuses dates in the wrong order and anyone not signed in, and takes any id or cursor', async () => {
    const ada = await server.guest('Ada');
    const filter = { createdFrom: '2027-02-01T00:00:00Z', createdBefore: '2027-01-01T00:00:00Z' };
    expect(await ada.refusal(LIST, { filter })).toMatchObject({
      code: 'BAD_USER_INPUT',
      field: 'createdBefore',
    });
    expect(await server.client().refusal(LIST)).toMatchObject({ code: 'UNAUTHENTICATED' });
    for (const createdFrom of ['0001-01-01T00:00:00+14:00', '9999-12-31T23:59:59-12:00']) {
      expect(await ada.refusal(LIST, { filter: { createdFrom } })).toMatchObject({
        code: 'BAD_USER_INPUT',
      });
    }
    const extremes = { createdFrom: '0001-01-01T00:00:00Z', createdBefore: '9999-12-31T23:59:59Z' };
    expect(await listed(ada, extremes)).toEqual([]);
    expect(await listed(ada, { playerId: "'; --", leagueId: '' })).toEqual([]);
    for (const time of ['-9999999999999', '9999999999999']) {
      const after = Buffer.from(`${time}:x`).toString('base64url');
      expect((await ada.request(LIST, { after })).games.nodes).toEqual([]);
    }
  });

  test('tells a subscriber of changes to their own games, and of no others', async () => {
    const [ada, bo, stranger] = await guests('Ada', 'Bo', 'Sam');
    const changes = bo.subscribe('subscription { historyChanged { game { id status } } }');
    expect(await changes.next()).toEqual({ game: null });
    await openDistraction([stranger]);
    const { id } = await openDistraction([ada, bo]);
    for (const [move, status] of [
      ['startGame', 'PLAYING'],
      ['pauseGame', 'PAUSED'],
      ['abandonGame', 'ABANDONED'],
    ]) {
      await makeMove(ada, id, move);
      await changes.until(({ game }) => game.status === status);
    }
    expect(
      new Set(changes.results.slice(1).map(({ data }) => data.historyChanged.game.id)),
    ).toEqual(new Set([id]));
  });
});

describe('a public replay', () => {
  const SET =
    'mutation ($id: ID!, $isPublic: Boolean!) { setReplayPublic(gameId: $id, isPublic: $isPublic) { isPublic } }';
  const READ = 'query ($id: ID!) { game(id: $id) { isPublic events(first: 1) { text } } }';

  test('is the host’s choice, opens the game to anyone with its id, and can be taken back', async () => {
    const [ada, bo, stranger] = await guests('Ada', 'Bo', 'Sam');
    const [nobody, root] = [server.client(), await newAdmin(server)];
    const { id } = await playNoPassGame([ada, bo]);
    const codeFor = async (client, isPublic) => (await client.refusal(SET, { id, isPublic }))?.code;
    expect((await nobody.request(READ, { id })).game).toBeNull();
    expect(
      await Promise.all([nobody, stranger, bo, root].map((client) => codeFor(client, true))),
    ).toEqual(['UNAUTHENTICATED', 'NOT_FOUND', 'FORBIDDEN', 'FORBIDDEN']);

    for (const takesItBack of [ada, root]) {
      expect(await ada.request(SET, { id, isPublic: true })).toEqual({
        setReplayPublic: { isPublic: true },
      });
      expect((await nobody.request(READ, { id })).game).toEqual({
        isPublic: true,
        events: [{ text: 'Ada opened a game of No Pass.' }],
      });
      expect(await listed(stranger, { playerId: ada.id })).toEqual([]);
      expect(await codeFor(stranger, false)).toBe('FORBIDDEN');
      await takesItBack.request(SET, { id, isPublic: false });
      expect((await nobody.request(READ, { id })).game).toBeNull();
    }
  });

  test('is refused for a game that has not finished', async () => {
    const ada = await server.guest('Ada');
    const { id } = await openDistraction([ada]);
    for (const move of ['startGame', 'abandonGame']) {
      await makeMove(ada, id, move);
      expect(await ada.refusal(SET, { id, isPublic: true })).toMatchObject({ code: 'WRONG_PHASE' });
    }
  });
});

describe('a player’s statistics', () => {
  const SCORE = '{ attempts right share }';
  const STATISTICS = `query ($id: ID!, $before: DateTime) { playerStatistics(playerId: $id, createdBefore: $before) {
    player { name } hasOlderGames
    distraction {
      gamesPlayed wins longestPile longestPileGameId bluffsGotAway challengesMade challengesWon
      recitations ${SCORE} afterDistraction ${SCORE} withoutDistraction ${SCORE}
      byPileLength { pileLength accuracy ${SCORE} } trend { gameId accuracy ${SCORE} }
    }
    noPass { gamesPlayed wins bestRun guesses ${SCORE} byPosition { position accuracy ${SCORE} } trend { gameId } }
  } }`;
  const figuresOf = async ({ id }, reader, before) =>
    (await reader.request(STATISTICS, { id, before })).playerStatistics;
  const score = (right, attempts) => ({
    right,
    attempts,
    share: attempts ? right / attempts : null,
  });

  /** Five turns. The starter is right, bluffs, and is right; the other is right, and then caught. */
  async function scriptedGame(players, orangeCards, beforeTheEnd) {
    const { id } = await openDistraction(players, { orangeCards });
    let { game } = await makeMove(players[0], id, 'startGame');
    const [starter, other] = game.turnSeat === 0 ? players : players.toReversed();
    let pile = [];
    async function recite(player, isRight) {
      ({ game } = await makeMove(player, id, 'drawCard'));
      pile = [...pile.slice(0, game.pileSize - 1), game.topCard.number];
      if (game.prompt) await makeMove(player, id, 'answerDistraction');
      await makeMove(player, id, 'recite', { numbers: isRight ? pile : [...pile, 1] });
    }
    for (const [player, isRight] of [
      [starter, true],
      [other, true],
      [starter, false],
    ]) {
      await recite(player, isRight);
      await makeMove(player === starter ? other : starter, id, 'waiveChallenge');
    }
    await recite(other, false);
    await makeMove(starter, id, 'challenge');
    await makeMove(other, id, 'recite', { numbers: pile });
    await beforeTheEnd?.(starter);
    await recite(other, true);
    await makeMove(players[0], id, 'callTime');
    await makeMove(starter, id, 'waiveChallenge');
    return { id, starter, other };
  }

  test('count recitations, bluffs and challenges, and nothing of a game that is still on', async () => {
    const { id, starter, other } = await scriptedGame(
      await guests('Ada', 'Bo'),
      0,
      async (player) => {
        expect((await figuresOf(player, player)).distraction).toMatchObject({
          gamesPlayed: 0,
          bluffsGotAway: 0,
          recitations: score(0, 0),
          longestPileGameId: null,
        });
      },
    );
    expect((await figuresOf(starter, other)).distraction).toEqual({
      ...{ gamesPlayed: 1, wins: 1, longestPile: 1, longestPileGameId: id },
      ...{ bluffsGotAway: 1, challengesMade: 1, challengesWon: 1 },
      ...{
        recitations: score(1, 2),
        withoutDistraction: score(1, 2),
        afterDistraction: score(0, 0),
      },
      byPileLength: [
        { pileLength: 1, accuracy: score(1, 1) },
        { pileLength: 3, accuracy: score(0, 1) },
      ],
      trend: [{ gameId: id, accuracy: score(1, 2) }],
    });
    expect((await figuresOf(other, other)).distraction).toMatchObject({
      wins: 0,
      longestPile: 2,
      bluffsGotAway: 0,
      challengesMade: 0,
      recitations: score(2, 3),
    });
  });

  test('add up over the games that the reader may see, with distracted recitations apart', async () => {
    const [ada, bo, cy] = await guests('Ada', 'Bo', 'Cy');
    const calm = await scriptedGame([ada, bo], 0);
    await server.clock.advance(1000);
    const between = new Date(server.clock.now()).toISOString();
    const noisy = await scriptedGame([ada, cy], 54);
    const scoreIn = (game) => (game.starter === ada ? score(1, 2) : score(2, 3));
    expect((await figuresOf(ada, ada)).distraction).toMatchObject({
      gamesPlayed: 2,
      withoutDistraction: scoreIn(calm),
      afterDistraction: scoreIn(noisy),
      trend: [{ gameId: calm.id }, { gameId: noisy.id }],
    });
    expect((await figuresOf(ada, cy)).distraction.trend).toMatchObject([{ gameId: noisy.id }]);
    expect((await figuresOf(ada, ada, between)).distraction.trend).toMatchObject([
      { gameId: calm.id },
    ]);
    expect((await figuresOf(cy, bo)).distraction.gamesPlayed).toBe(0);
  });

  test('count phrases by position, leaving out spoken guesses and wins with no opponent', async () => {
    const [ada, bo] = await guests('Ada', 'Bo');
    const typed = await NoPassApiGame.open([ada, bo], { input: { phrasesPerCard: 3 } });
    await typed.write();
    await typed.skipReading();
    await typed.recall(1, 3);
    await typed.move(1, 'playWildCard', { replacement: FRESH });
    await typed.miss(0);
    await typed.miss(1, 1);
    await typed.miss(0);
    await typed.getPassFrom(1);
    await playNoPassGame([ada, bo], { winner: 1, input: { spoken: true } });
    await playDistraction([ada], { minTurns: 1 });

    const { noPass, distraction } = await figuresOf(ada, ada);
    expect(noPass).toEqual({
      ...{
        gamesPlayed: 2,
        wins: 1,
        bestRun: 1,
        guesses: score(2, 3),
        trend: [{ gameId: typed.id }],
      },
      byPosition: [
        { position: 1, accuracy: score(1, 2) },
        { position: 3, accuracy: score(1, 1) },
      ],
    });
    expect(distraction).toMatchObject({ gamesPlayed: 1, wins: 0 });
  });

  test('are null for an unknown player, and need a sign-in', async () => {
    const ada = await server.guest('Ada');
    expect(await figuresOf({ id: 'nobody' }, ada)).toBeNull();
    for (const query of [STATISTICS, 'query ($id: ID!) { player(id: $id) { name } }']) {
      expect(await server.client().refusal(query, { id: ada.id })).toMatchObject({
        code: 'UNAUTHENTICATED',
      });
    }
  });
});
