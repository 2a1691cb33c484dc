import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { ChatBot } from '../../client/examples/chat-bot/bot.ts';
import { newKey } from '../support/accounts.ts';
import { FakeChat } from '../support/fake-chat.ts';
import { mutate, TestLeague } from '../support/leagues.ts';
import { pass } from '../support/presence.ts';
import { eventually } from '../support/raw-socket.ts';
import { useServer } from '../support/server.ts';

const server = useServer();
let owner, key, chat, folder, running, warnings;

async function startBot(options) {
  const listening = once(chat.changes, 'listening');
  running = new ChatBot({
    ...{ url: server.url, apiKey: key.token, chat, clock: server.clock },
    ...{ stateFile: join(folder, 'state.json'), warn: (error) => warnings.push(error.message) },
    ...options,
  }).run();
  await listening;
}

async function stopBot() {
  chat.hangUp();
  await running;
  await eventually(() => server.services.live.subscriberCount === 0);
}

beforeAll(async () => (key = await newKey(server, (owner = await server.account()))));
beforeEach(() => {
  [chat, warnings] = [new FakeChat(), []];
  folder = mkdtempSync(join(tmpdir(), 'chat-bot-'));
});
afterEach(async () => {
  await stopBot();
  rmSync(folder, { recursive: true });
  expect(warnings).toEqual([]);
});

async function open(kind, ...others) {
  await chat.say('Ann', `!play ${kind}`);
  for (const name of others) await chat.say(name, '!join');
  await chat.say('Ann', '!start');
}

const NOUNS = { Ann: 'teapot', Ben: 'walrus' };
const ADJECTIVES = ['wobbly', 'purple', 'soggy', 'haunted'];
const readings = () =>
  chat.posted.flatMap((text) => /reads phrase \d: “(.*)”/.exec(text)?.[1] ?? []);

async function toReading() {
  await open('no-pass', 'Ben');
  await chat.sees(/!write/);
  for (const [name, noun] of Object.entries(NOUNS))
    await chat.whisper(
      name,
      `!write ${ADJECTIVES.map((word) => `Ann ${word} ${noun}`).join(', ')}`,
    );
  await chat.sees(/reads phrase 1/);
}

test('three users play Distraction to its end on one subscription, with no filler and no notes left', async () => {
  await startBot();
  await open('distraction', 'Ben', 'Cy');
  const pile = [];
  for (;;) {
    const [, name] = await chat.sees(/^(\w+): !draw|wins/m);
    if (!name) break;
    expect(server.services.live.subscriberCount).toBe(1);
    await chat.say(name, '!draw');
    const drawn = await chat.sees(/drew an? (orange )?(\d)/);
    pile.push(drawn[2]);
    if (drawn[1]) await chat.say(name, '!answer Moo');
    if (pile.length === 6) await chat.say(name, '!time');
    await chat.say(name, `!recite ${pile.join(' ')}`);
    await chat.sees(/!challenge or !ok/);
    for (const other of ['Ann', 'Ben', 'Cy'].filter((each) => each !== name))
      await chat.say(other, '!ok');
  }
  expect(pile).toHaveLength(6);
  expect(chat.posted.join('\n')).not.toMatch(/lets it go|stands/);
  await pass(10, server);
  expect(chat.shown()).toMatch(/wins by lot!\n1\. \w+\n2\. \w+\n2\. \w+/);
  expect(chat.shown()).not.toMatch(/drew|recited|!recite \d|Moo/);
});

test('No Pass loses and repeats no reading when the bot is down for 18 s, and is played to its end', async () => {
  await startBot();
  await toReading();
  await eventually(() => /card of Ben:\n1\. Ann.s wobbly walrus/.test(chat.shown('Ben')));
  await stopBot();
  await pass(18, server);
  expect(chat.shown()).toMatch(/wobbly teapot/);

  await startBot();
  await server.clock.advance(1000);
  await chat.sees(/The game goes on/);
  expect(chat.shown()).not.toMatch(/wobbly teapot/);
  await pass(45, server);
  await chat.sees(/Ann: !pick/);
  expect(readings()).toEqual(
    ADJECTIVES.flatMap((word) => Object.values(NOUNS).map((noun) => `Ann's ${word} ${noun}`)),
  );

  const turn = async (guesser, holder, guess) => {
    await chat.say(guesser, `!pick ${holder}`);
    await chat.sees(/!ask/);
    await chat.say(holder, '!ask 2');
    await chat.sees(/!guess/);
    await chat.say(guesser, '!pause');
    await chat.sees(/cannot pause/);
    await chat.say(guesser, `!guess ${guess}`);
  };
  await turn('Ann', 'Ben', 'Ben utterly mistaken');
  await chat.sees(/swap cards/);
  await eventually(() => chat.shown('Ben').includes('You hold the card of Ann'));
  await server.clock.advance(0);
  expect(chat.shown('Ben')).not.toMatch(/walrus/);
  await turn('Ben', 'Ann', 'Ann purple walrus');
  await chat.sees(/!pass/);
  await chat.say('Ann', '!pass');
  await chat.sees(/Ben wins/);
});

test('the game waits while the chat is down, and the channel then gets what it missed', async () => {
  await startBot();
  await toReading();
  chat.isDown = true;
  await server.clock.advance(5000);
  await eventually(() => server.services.live.subscriberCount === 0);
  await pass(4, server);
  chat.isDown = false;
  await pass(2, server);
  await chat.sees(/Ben reads phrase 1: “Ann's wobbly walrus”/);
  await chat.sees(/paused until its host/);
  expect(new Set(warnings.splice(0))).toEqual(new Set(['The chat is down.']));
});

test('a rematch that a phone opens is played in the channel, after a restart too, until !play opens another', async () => {
  await startBot();
  await chat.say('Ann', '!play distraction');
  const [, code] = await chat.sees(/with the code (\w+)/);
  const phone = await server.guest('Pia');
  let game = await mutate(phone, 'joinGame', { 'code: String!': code });
  const saved = () => JSON.parse(readFileSync(join(folder, 'state.json'), 'utf8')).tables;
  const playAndStop = async () => {
    await chat.say('Ann', '!start');
    await chat.sees(/!draw/);
    await chat.say('Ann', '!stop');
    await eventually(() => saved()[0].rematchUntil);
  };
  for (const isDown of [false, true]) {
    await playAndStop();
    if (isDown) await stopBot();
    game = await mutate(phone, 'rematch', { 'gameId: ID!': game.id }, '{ id code }');
    if (isDown) await startBot();
    await chat.sees(new RegExp(`Ann took a seat[^]*Pia took a seat[^]*code ${game.code}`));
  }
  await playAndStop();
  await chat.say('Ann', '!draw');
  await chat.sees(/There is no game here/);
  await chat.say('Ann', '!play no-pass');
  expect(saved()).toHaveLength(1);
  await chat.say('Ann', '!stop');
  await eventually(() => saved()[0].rematchUntil);
  await server.clock.advance(60 * 60 * 1000);
  await eventually(() => saved().length === 0);
});

test('a slip gets a clear answer, a card stays secret, and a message delivered twice counts once', async () => {
  await startBot();
  const answerTo = async (...said) => (await chat.say(...said), chat.posted.join('\n'));
  expect(await answerTo('Ann', '!draw')).toMatch(/Ann: There is no game here/);
  expect(await answerTo('Ann', '!play chess')).toMatch(/Ann: Type !play distraction/);
  await chat.say('Ann', '!play no-pass');
  expect(await answerTo('Eve', '!stop')).toMatch(/Eve: Only the players/);
  await chat.deliver(await chat.say('Ann', '!bot easy'));
  await chat.say('Ann', '!start');
  await chat.sees(/!write/);
  expect(chat.shown().match(/Bot took a seat/g)).toHaveLength(1);
  expect(await answerTo('Ann', '!write Ann tiny kazoo')).toMatch(/Ann: Your card is a secret/);
  await server.clock.advance(0);
  expect(chat.shown()).not.toMatch(/kazoo/);
});

test('a user links her account by a private code, and her game shows under it in the standings', async () => {
  const [league, mia] = [await TestLeague.create(owner), await server.account('Mia')];
  await league.admit(mia);
  await startBot({ leagueId: league.id });
  await chat.say('Ann', '!link');
  const [, code] = /#(.*)$/.exec(chat.shown('Ann'));
  expect(chat.shown()).not.toContain(code);
  await mutate(mia, 'linkKeyPlayer', { 'code: String!': code }, '{ notes }');
  await open('distraction', 'Ben');
  await chat.say('Ben', '!leave');
  await chat.sees(/Ann wins/);
  await chat.say('Ben', '!standings');
  expect(chat.posted.at(-1)).toBe('Thursdays\n1. Mia, 2\n2. Ben, 1');
});

test('the manual’s example draws a card for its user', async () => {
  const [, code] = /```js\n([^]*?)```/.exec(readFileSync('docs/chat-bots.md', 'utf8'));
  const args = ['--input-type=module', '-e', code.replace('http://localhost:4000', server.url)];
  const env = { ...process.env, RECALL_NIGHT_KEY: key.token };
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: 'client', env });
  expect(stdout).toMatch(/^Mia drew/);
});

test('the bot runs as a program, with a terminal for its chat', async () => {
  const args = ['--url', server.url, '--state', join(folder, 'state.json')];
  const env = { ...process.env, RECALL_NIGHT_KEY: key.token };
  const program = ['--import', 'tsx', 'client/examples/chat-bot/main.ts', ...args];
  const ending = promisify(execFile)(process.execPath, program, { env });
  ending.child.stdin.end('Mia: !play no-pass\nMia: !link\nMia: !help\n');
  expect((await ending).stdout).toMatch(/\(to Mia\) Your code is[^]*join with the code \w{6}/);
});
