import { afterEach, expect, test } from '@jest/globals';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { SystemClock } from '../../server/src/support/clock.ts';
import { packagePath } from '../../server/src/support/package.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { FlakyNetwork } from '../support/flaky-network.ts';
import { NoPassApiGame } from '../support/no-pass-api.ts';
import { eventually } from '../support/raw-socket.ts';
import { useServer } from '../support/server.ts';
import { onlyIf } from '../support/skip.ts';

const server = useServer({ clock: new SystemClock(), settings: { rateLimit: true } });
const running = [];
const COMMANDS = {
  ts: [process.execPath, '--import', 'tsx'],
  py: ['python3'],
  // Its optimising compiler would only slow so short a run.
  java: ['java', '-XX:TieredStopAtLevel=1'],
};

/** An example as a program of its own, with a person's eyes and hands. */
class Example {
  output = '';
  read = 0;

  constructor(path, ...args) {
    const [program, ...flags] = COMMANDS[path.split('.').at(-1)];
    const command = [...flags, `client/examples/${path}`, '--url', server.url, ...args];
    const env = { ...process.env, no_proxy: '*' };
    this.child = spawn(program, command, { cwd: packagePath(''), env });
    for (const stream of [this.child.stdout, this.child.stderr])
      stream.on('data', (data) => (this.output += data));
    this.exitCode = once(this.child, 'close').then(([code]) => code);
    running.push(this.child);
  }

  /** Reads on to the next match. */
  async sees(pattern) {
    for (let hasEnded = false; ;) {
      const match = pattern.exec(this.output.slice(this.read));
      if (match) return ((this.read += match.index + match[0].length), match);
      if (hasEnded) throw new Error(`It ended with no ${pattern}:\n${this.output}`);
      hasEnded = !Array.isArray(
        await Promise.race([once(this.child.stdout, 'data'), this.exitCode]),
      );
    }
  }

  types(line) {
    this.child.stdin.write(`${line}\n`);
  }
}

afterEach(() => running.splice(0).forEach((child) => child.kill()));

test('the bot joins a table by its code, and beats a bot that forgets', async () => {
  const host = await server.guest('Host');
  const { id, code } = await openDistraction([host], {
    takeSeat: false,
    botDelayMs: 0,
    turnSeconds: 0,
    challengeSeconds: 60,
  });
  const bot = new Example('bot.ts', code);
  await eventually(() => server.services.live.subscriberCount === 1);
  await makeMove(host, id, 'addBot', { strength: 'EASY' });
  await makeMove(host, id, 'startGame');
  await bot.sees(/Elephant wins/);
  expect(await bot.exitCode).toBe(0);
});

const outputOf = (program, flag) => String(spawnSync(program, [flag]).stdout);

for (const [name, path, isInstalled] of [
  ['Python', 'player.py', /^Python 3/.test(outputOf('python3', '--version'))],
  [
    'Java',
    'Player.java',
    /jdk\.compiler@(1[7-9]|[2-9]\d)/.test(outputOf('java', '--list-modules')),
  ],
]) {
  onlyIf(isInstalled, `This machine lacks ${name}.`).test(
    `the ${name} player beats a bot that forgets, and hears each event once though its stream expires or is cut`,
    async () => {
      const network = await new FlakyNetwork().start(server.url);
      try {
        network.loseReplies('"RECITE"');
        // More than the player would put up with, if it took them for failures.
        const expiries = 31;
        const asked = () =>
          network.requests.filter(({ query }) => query.startsWith('subscription'));
        network.onRequest = ({ query }) =>
          query.startsWith('subscription') &&
          asked().length <= expiries && { status: 200, body: ': closed 1000 The wait is over\n\n' };
        const player = new Example(path, '--url', network.url);
        await player.sees(new RegExp(`${name} wins`));
        expect(await player.exitCode).toBe(0);
        const streams = asked().slice(expiries);
        expect(streams.map(({ variables }) => variables.after > 0)).toEqual([false, true]);
        const game = await server.services.live.read(streams[0].variables.id);
        expect(player.output.trim().split('\n')).toHaveLength(game.seq);
      } finally {
        await network.stop();
      }
    },
  );
}

test('a person plays Distraction to its end in the terminal, and is told of a slip', async () => {
  const mia = new Example('terminal/main.ts', '--name', 'Mia', 'distraction');
  await mia.sees(/lobby, join code/);
  mia.types('dance');
  await mia.sees(/! "dance" is not something/);
  mia.types('start');
  const pile = [];
  while (pile.length < 12) {
    await mia.sees(/Your move, draw/);
    mia.types('');
    pile.push((await mia.sees(/(\d) on top/))[1]);
    if ((await mia.sees(/Your move, (answer|recite)/))[1] === 'answer') {
      mia.types('time flies');
      await mia.sees(/Your move, recite/);
    }
    mia.types(pile.join(' '));
  }
  await mia.sees(/finished\n {2}1\. Mia/);
  expect(await mia.exitCode).toBe(0);
});

test('a person joins No Pass in the terminal, writes, guesses and wins', async () => {
  const ada = await server.guest('Ada');
  const input = { phrasesPerCard: 2, readSeconds: 30, guessSeconds: 0 };
  const game = await NoPassApiGame.open([ada], { input });
  const ben = new Example('terminal/main.ts', '--name', 'Ben', game.code);
  await ben.sees(/Ben \(you\)/);
  await game.move(ada, 'startGame');
  await ben.sees(/Your move, write/);
  ben.types('Zed soggy kite, Ben tiny drum');
  await ben.sees(/! Name one of: Ada, Ben/);
  ben.types('ada soggy kite, Ben’s tiny drum');
  await ben.sees(/Ben \(you\) +has written/);
  const phrase = (noun) => ({ personSeat: 0, adjective: 'loud', noun });
  await game.move(ada, 'writeCard', { phrases: [phrase('sock'), phrase('yacht')] });
  await game.skipReading();

  await game.move(ada, 'pickPlayer', { seat: 1 });
  await ben.sees(/2\. Ben.s tiny drum\nYour move, ask/);
  ben.types('2');
  await ben.sees(/Ben asks for number 2\./);
  await game.move(ada, 'guessPhrase', { phrase: phrase('spoon') });
  await ben.sees(/Your move, pick/);
  ben.types('Ada');
  await ben.sees(/> 1\. Ada/);
  await game.move(ada, 'askPosition', { position: 1 });
  await ben.sees(/Your move, guess/);
  ben.types('Ada soggy kite');
  await ben.sees(/> 1\. Ada/);
  await game.move(ada, 'sayPass');
  await ben.sees(/finished\n {2}1\. Ben/);
  expect(await ben.exitCode).toBe(0);
});
