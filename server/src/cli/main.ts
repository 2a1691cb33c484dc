import { Command } from 'commander';
import { VERSION } from '../support/package.ts';

import { GAMES } from '../games/index.ts';
import { adminCommand } from './admin.ts';
import { backupCommand, restoreCommand } from './backup.ts';
import { deckCommand } from './deck.ts';
import { demoCommand } from './demo.ts';
import { failureLine } from './failure.ts';
import { serveCommand } from './serve.ts';

const titles = new Intl.ListFormat('en').format(GAMES.map(({ rules }) => rules.title));
const program = new Command('recall-night')
  .description(`A referee for the party memory games ${titles}.`)
  .version(VERSION)
  .addHelpText(
    'after',
    `
Examples:
  recall-night                  serve this machine alone, on port 4000
  recall-night --host 0.0.0.0   let in the phones on your network
  recall-night serve --help     list every setting of the server
  recall-night demo             watch bots play a game`,
  );

program.addCommand(serveCommand(), { isDefault: true });
program.addCommand(adminCommand());
program.addCommand(demoCommand());
program.addCommand(deckCommand());
program.addCommand(backupCommand());
program.addCommand(restoreCommand());

// Node would print the line that threw, and in a bundled package that line is the whole file.
process.on('uncaughtException', (error) => {
  console.error(error instanceof Error ? error.stack : error);
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${failureLine(error)}`);
  process.exit(1);
}
