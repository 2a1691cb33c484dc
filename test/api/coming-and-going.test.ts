import { describe, expect, test } from '@jest/globals';
import { makeMove, moveRequest, openDistraction } from '../support/distraction-api.ts';
import { startedGame } from '../support/following.ts';
import { mutate, refused } from '../support/leagues.ts';
import { connect, hangUp, pass } from '../support/presence.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

const ROOM = '{ id kind host { id } entry seats { name } queueLength myPlaceInQueue }';
const guests = (...names) => Promise.all(names.map((name) => server.guest(name)));
const namesAt = ({ seats }) => seats.map(({ name }) => name);
const joining = (code) => [`mutation { joinGame(code: "${code}") { id } }`];
const waiting = (code) => ['waitForNextGame', { 'code: String!': code }, ROOM];
const rematching = (id) => ['rematch', { 'gameId: ID!': id }, ROOM];
const asNoPass = (input) => ['createNoPassGame', { 'input: NoPassGameInput!': input }, ROOM];
const read = async (client, id, fields = ROOM) =>
  (await client.request(`{ game(id: "${id}") ${fields} }`)).game;

describe('a latecomer', () => {
  test('is told that the game has started, can wait, and has a seat in the rematch under a free name', async () => {
    const { id, code, players } = await startedGame(server);
    const [late, quitter] = await guests('ann', 'Quinn');
    expect(await late.refusal(...joining(code))).toMatchObject({
      code: 'WRONG_PHASE',
      message: expect.stringMatching(/already started.*wait for the next/),
    });
    await mutate(quitter, ...waiting(code));
    server.clock.jump(1);
    expect(await mutate(late, ...waiting(code))).toMatchObject({
      entry: 'STARTED',
      myPlaceInQueue: 2,
    });
    await mutate(quitter, 'stopWaitingForNextGame', { 'gameId: ID!': id });
    expect(await refused(players[1], ...waiting(code))).toBe('CONFLICT');

    const seated = late.subscribe('subscription { seated { mySeat } }');
    await late.request('{ viewer { id } }', {}, 'socket');
    await makeMove(players[0], id, 'abandonGame');
    const rematch = await mutate(players[1], ...rematching(id));
    expect([namesAt(rematch), rematch.queueLength]).toEqual([['Ann', 'Ben', 'ann 2'], 0]);
    expect(await seated.next()).toEqual({ mySeat: 2 });
    expect((await read(quitter, rematch.id)).entry).toBe('OPEN');
  });

  test('at a full table waits in turn, and keeps the place until there is room', async () => {
    const [host, first, second] = await guests('Ann', 'Zed', 'Abe');
    const { id, code } = await openDistraction([host]);
    for (let bots = 0; bots < 11; bots++) await makeMove(host, id, 'addBot');
    expect((await first.refusal(...joining(code))).code).toBe('GAME_FULL');
    for (const client of [first, second, first]) {
      server.clock.jump(1);
      expect((await mutate(client, ...waiting(code))).entry).toBe('FULL');
    }
    await makeMove(host, id, 'removePlayer', { seat: 1 });
    await makeMove(host, id, 'abandonGame');
    const rematch = await mutate(host, ...rematching(id));
    expect(namesAt(rematch).slice(11)).toEqual(['Zed']);
    expect(await read(second, rematch.id)).toMatchObject({ entry: 'FULL', myPlaceInQueue: 1 });
  });

  test('who gets a seat after all no longer waits', async () => {
    const [host, late] = await guests('Ann', 'Lee');
    const { id, code } = await openDistraction([host]);
    await mutate(late, ...waiting(code));
    await late.request(...joining(code));
    expect(await read(late, id)).toMatchObject({ entry: 'SEATED', queueLength: 0 });
  });
});

describe('a rematch', () => {
  test('can be of another game, and takes the host, the people and the watchers along', async () => {
    const [ann, ben, tv, stranger] = await guests('Ann', 'Ben', 'TV', 'Sam');
    const { id, code } = await openDistraction([ann, ben]);
    await makeMove(ann, id, 'addBot');
    await mutate(tv, 'watchGame', { 'code: String!': code });
    const spoken = asNoPass({ rematchOf: id, spoken: true });
    expect(await refused(ann, ...spoken)).toBe('WRONG_PHASE');
    await makeMove(ann, id, 'abandonGame');
    expect(await refused(tv, ...spoken)).toBe('FORBIDDEN');
    expect(await refused(stranger, ...spoken)).toBe('NOT_FOUND rematchOf');
    expect(await refused(ann, ...asNoPass({ rematchOf: id, phrasesPerCard: 99 }))).toBe(
      'BAD_USER_INPUT phrasesPerCard',
    );
    expect(await refused(ann, ...asNoPass({ rematchOf: id, leagueId: 'x' }))).toBe(
      'BAD_USER_INPUT leagueId',
    );

    const opened = tv.subscribe(`subscription { rematchOpened(gameId: "${id}") { id } }`);
    const [rematch, retry] = await Promise.all([mutate(ben, ...spoken), mutate(ben, ...spoken)]);
    expect(rematch).toMatchObject({ kind: 'NO_PASS', host: { id: ann.id } });
    expect(namesAt(rematch)).toEqual(['Ann', 'Ben']);
    for (const same of [retry, await opened.next(), await mutate(ann, ...rematching(id))])
      expect(same.id).toBe(rematch.id);
    expect(await refused(ann, ...asNoPass({ rematchOf: id }))).toBe('CONFLICT rematchOf');
  });

  test('whose host never turns up can be taken over after a minute', async () => {
    const { id, players } = await startedGame(server);
    const [ann, ben] = players;
    await hangUp(ann, await connect(ann, id));
    await makeMove(ann, id, 'abandonGame');
    const takingOver = moveRequest((await mutate(ben, ...rematching(id))).id, 'takeOverAsHost');
    await pass(59, server);
    expect((await ben.refusal(...takingOver)).code).toBe('WRONG_PHASE');
    await pass(1, server);
    expect(await ben.refusal(...takingOver)).toBeNull();
  });
});

test('a removed player is told from one who left, and cannot wait for the next game', async () => {
  const { id, code, players } = await startedGame(server, { names: ['Ann', 'Ben', 'Cy'] });
  const [ann, ben, cy] = players;
  await makeMove(ann, id, 'removePlayer', { seat: 1 });
  expect(await refused(ben, ...waiting(code))).toBe('FORBIDDEN');
  await makeMove(cy, id, 'leaveGame');
  expect([(await read(ben, id)).entry, (await read(cy, id)).entry]).toEqual(['REMOVED', 'ENDED']);
  const { result } = await read(
    ann,
    id,
    '{ result { placings { seat { name hasLeft wasRemoved } } } }',
  );
  expect(result.placings.map(({ seat }) => seat)).toEqual([
    { name: 'Ann', hasLeft: false, wasRemoved: false },
    { name: 'Cy', hasLeft: true, wasRemoved: false },
    { name: 'Ben', hasLeft: true, wasRemoved: true },
  ]);
});
