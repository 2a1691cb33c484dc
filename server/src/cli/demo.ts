import { Command, Option } from 'commander';
import { MAX_SEATS } from '../engine/rules/seats.ts';
import { systemRandom } from '../support/ids.ts';
import { DEMO_GAMES, printDemo } from './demo-game.ts';
import { seedServer } from './demo-seed.ts';
import { addDatabaseOptions, type DatabaseOptions, wholeNumber } from './options.ts';

const TERMINAL_PACE_MS = 400;

interface DemoOptions extends DatabaseOptions {
  readonly seed?: boolean;
  readonly game: string;
  readonly players: number;
  readonly pace?: number;
}

async function showGame({ game, players, pace }: DemoOptions): Promise<void> {
  // A reader such as `head` may leave before the game is over.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') process.exit(0);
    throw error;
  });
  const plugin = DEMO_GAMES.get(game);
  if (!plugin) throw new Error(`There is no game ${game}.`);
  await printDemo(plugin, {
    players,
    paceMs: pace ?? (process.stdout.isTTY ? TERMINAL_PACE_MS : 0),
    random: systemRandom,
    print: (line) => process.stdout.write(`${line}\n`),
  });
}

export function demoCommand(): Command {
  const names = [...DEMO_GAMES.keys()];
  const command = new Command('demo')
    .description('play a game among bots and print it as it goes, or fill a server with --seed')
    .addOption(new Option('--game <name>', 'which game').choices(names).default(names[0]))
    .option('--players <count>', 'how many bots play', wholeNumber(1, MAX_SEATS), 3)
    .option(
      '--pace <ms>',
      `the pause after each move (default: ${TERMINAL_PACE_MS} on a terminal, otherwise 0)`,
      wholeNumber(0, 10_000),
    )
    .addOption(
      new Option(
        '--seed',
        'fill an empty server with a league, decks and games played by bots',
      ).conflicts(['game', 'players', 'pace']),
    )
    .action((options: DemoOptions) => (options.seed ? seedServer(options) : showGame(options)));
  return addDatabaseOptions(command);
}
