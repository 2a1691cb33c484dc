import { userInfo } from 'node:os';
import { parseArgs } from 'node:util';
import { type Game, RecallNight, RecallNightError, type Table } from 'recall-night-client';
import { obey } from './commands.ts';
import { TypingError } from './reading.ts';
import { Screen } from './screen.ts';

const USAGE = `Plays Recall Night in a terminal.

  npx tsx client/examples/terminal/main.ts distraction   opens a table
  npx tsx client/examples/terminal/main.ts no-pass       opens a table
  npx tsx client/examples/terminal/main.ts CODE          joins one

  --name NAME   what the others call you
  --url URL     the server, by default http://localhost:4000`;

/** Typing takes longer than speaking. */
const GUESS_SECONDS = 20;

function enter(client: RecallNight, what: string): Promise<Game> {
  if (what === 'distraction') return client.createDistractionGame();
  if (what === 'no-pass') return client.createNoPassGame({ guessSeconds: GUESS_SECONDS });
  return client.joinGame(what);
}

async function takeCommands(table: Table, screen: Screen): Promise<void> {
  for await (const line of screen.input) {
    try {
      screen.complain('');
      await obey(table, line);
    } catch (error) {
      if (!(error instanceof RecallNightError || error instanceof TypingError)) throw error;
      screen.complain(error.message);
    }
  }
}

async function showGame(table: Table, screen: Screen): Promise<void> {
  for await (const { events } of table) screen.tell(events);
}

async function play(client: RecallNight, name: string, what: string): Promise<void> {
  await client.signInAsGuest(name);
  const table = await client.follow((await enter(client, what)).id);
  const screen = new Screen(table);
  // The game ends, or the player presses Ctrl-C or Ctrl-D.
  await Promise.race([showGame(table, screen), takeCommands(table, screen)]).finally(() => {
    screen.input.close();
    table.close();
    console.log();
  });
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: {
      url: { type: 'string', default: 'http://localhost:4000' },
      name: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
    allowPositionals: true,
  });
  const [what] = positionals;
  if (!what || values.help) return console.log(USAGE);
  const client = new RecallNight({ url: values.url });
  await play(client, values.name ?? userInfo().username, what).finally(() => client.close());
}

await main().catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 1;
});
