import { open } from 'node:fs/promises';
import { Command } from 'commander';
import type { ReadingChoices } from '../decks/reading/read-deck-file.ts';
import { MAX_FILE_BYTES } from '../files/file.ts';
import { separatorNamed } from '../files/separators.ts';
import { fileProblem, UserError } from '../support/user-error.ts';
import { wholeNumber } from './options.ts';

/** Stops just past the limit, so that a huge or endless file is refused at once. */
async function readStart(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-'
      ? process.stdin
      : (await open(path)).createReadStream()) {
      chunks.push(chunk as Buffer);
      size += (chunk as Buffer).length;
      if (size > MAX_FILE_BYTES) break;
    }
  } catch (error) {
    throw new UserError(`Cannot read ${path}: ${fileProblem(error)}.`);
  }
  return Buffer.concat(chunks);
}

async function check(path: string, choices: ReadingChoices): Promise<void> {
  const { readDeckFile } = await import('../decks/reading/read-deck-file.ts');
  const { cards, ...rest } = readDeckFile({ name: path, bytes: await readStart(path) }, choices);
  // The same names as the API's DeckImport has.
  console.log(JSON.stringify({ added: cards, ...rest }, null, 2));
}

export function deckCommand(): Command {
  const deck = new Command('deck').description('work with deck files, with no server');
  const number = wholeNumber(0, 2 ** 20);
  deck
    .command('check')
    .description('print how a file would be imported, as JSON')
    .argument('<file>', 'CSV, TSV, a plain list, xlsx or JSON; - for standard input')
    .option(
      '--separator <text>',
      'any text, a name such as tab, or "" for a plain list',
      separatorNamed,
    )
    .option('--encoding <name>', 'such as UTF-8 or Windows-1252')
    .option('--sheet <name>', 'the sheet of a workbook')
    .option('--header-row <number>', 'the row that names the columns, or 0 for none', number)
    .option('--blue-column <number>', 'counting from 1, or 0 for none', number)
    .option('--purple-column <number>', 'counting from 1, or 0 for none', number)
    .action(check);
  return deck;
}
