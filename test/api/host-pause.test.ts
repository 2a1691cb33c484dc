import { expect, test } from '@jest/globals';
import { newKey } from '../support/accounts.ts';
import { newDatabase } from '../support/database.ts';
import { NoPassApiGame } from '../support/no-pass-api.ts';
import { connect, hangUp, pass } from '../support/presence.ts';
import { TestServer, useServer } from '../support/server.ts';
import { withPostgres } from '../support/skip.ts';

const server = useServer();

/** A bot hosts three players, and the first of their six phrases has just been read. */
async function reading(home = server, input) {
  const owner = await home.account('Bot');
  const bot = await newKey(home, owner);
  const players = await Promise.all(['Ann', 'Ben', 'Cy'].map((name) => home.guest(name)));
  const settings = { phrasesPerCard: 2, pauseWithoutHost: true, ...input };
  const game = await NoPassApiGame.open(players, { host: bot, input: settings });
  const stream = await connect(bot, game.id);
  await game.write();
  return { owner, bot, game, stream, seq: game.latest.seq };
}

function resume(client, { id }, after) {
  return client.subscribe(`subscription { gameUpdated(gameId: "${id}", after: ${after}) {
    game { status } events { type: __typename ... on PhraseRead { phrase { text } } } } }`);
}

const heardIn = ({ events }) =>
  events.filter(({ type }) => type === 'PhraseRead').map(({ phrase }) => phrase !== null);
const statusOf = async (game) => (await game.view(0, 'status')).status;

test('the reading stops two seconds after the host hangs up, and goes on when it is back', async () => {
  const { bot, game, stream, seq } = await reading();
  await hangUp(bot, stream);
  await pass(18, server);
  const paused = await game.view(0, `isPausedForHost events(after: ${seq}) { text }`);
  expect(paused).toEqual({
    isPausedForHost: true,
    events: [{ text: 'The game is paused until its host is connected.' }],
  });
  const again = resume(bot, game, seq);
  await again.next();
  await pass(26, server);
  const heard = [];
  await again.until((update) => heard.push(...heardIn(update)) === 5);
  expect(heard).toEqual([true, true, true, true, true]);
});

test('a host who is back within two seconds causes no pause', async () => {
  const { bot, game, stream, seq } = await reading();
  await hangUp(bot, stream);
  await pass(1, server);
  await connect(bot, game.id);
  await pass(3, server);
  expect((await game.view(0, 'seq')).seq).toBe(seq);
});

test('a key whose outage went unnoticed gets what was read, and the table sees a pause for it', async () => {
  const { bot, game, seq } = await reading(server, { earshotSeconds: 0 });
  await pass(18, server);
  const before = await game.view(0, 'seq');
  await resume(bot, game, before.seq).next();
  expect(await game.view(0, 'seq')).toEqual(before);

  expect(heardIn(await resume(bot, game, seq).next())).toEqual([true, true, true]);
  await pass(1, server);
  const { events } = await game.view(0, `events(after: ${before.seq}) { type: __typename }`);
  expect(events).toEqual([{ type: 'GamePaused' }, { type: 'GameResumed' }]);
});

test('no login hears again what has faded, the host’s included, nor a key in a pause that it chose', async () => {
  const { owner, bot, game, stream, seq } = await reading(server, { earshotSeconds: 0 });
  const heardBy = async (client) => {
    const again = resume(client, game, seq);
    const heard = heardIn(await again.next());
    await hangUp(client, again);
    return heard;
  };
  await pass(6, server);
  expect(await heardBy(owner)).toEqual([false]);
  await game.move(bot, 'pauseGame');
  expect(await heardBy(bot)).toEqual([false]);
  await game.move(bot, 'resumeGame');
  await hangUp(bot, stream);
  await pass(3, server);
  expect(await statusOf(game)).toBe('PAUSED');
  for (const client of [game.players[0], owner]) expect(await heardBy(client)).toEqual([false]);
});

test('no reading is lost when the server and the host both go down, and the host stays away', async () => {
  const own = await new TestServer().start();
  try {
    const { bot, game, seq } = await reading(own, { phrasesPerCard: 4 });
    await own.restart();
    await pass(40, own);
    expect(await statusOf(game)).toBe('PAUSED');
    await own.restart(() => own.clock.jump(600_000));
    const heard = heardIn(await resume(bot, game, seq).next());
    expect(heard.length).toBeGreaterThan(2);
    expect(heard).not.toContain(false);
    await pass(5, own);
    expect(await statusOf(game)).toBe('PLAYING');
  } finally {
    await own.stop();
  }
});

withPostgres.test('a host may leave by one instance and come back by another', async () => {
  const database = await newDatabase();
  const [a, b] = await Promise.all(
    [1, 2].map((seed) => new TestServer({ database, seed }).start()),
  );
  try {
    const { bot, game, stream, seq } = await reading(a);
    await connect(b.client({ token: game.players[0].token }), game.id);
    await hangUp(bot, stream);
    await pass(18, a, b);
    await connect(b.client({ token: bot.token }), game.id);
    await pass(1, b, a);
    const { events } = await game.view(0, `events(after: ${seq}) { type: __typename }`);
    expect(events).toEqual([{ type: 'GamePaused' }, { type: 'GameResumed' }]);
  } finally {
    await Promise.all([a.stop(), b.stop()]);
    database.remove();
  }
});
