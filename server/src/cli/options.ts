import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import type { DatabaseSettings } from '../db/open.ts';
import { UserError } from '../support/user-error.ts';

export interface DatabaseOptions {
  readonly dataDir: string;
  readonly databaseUrl?: string;
}

/** An option that can also be set as RECALL_NIGHT_ and its name, such as RECALL_NIGHT_DATA_DIR. */
export function setting(flags: string, description: string): Option {
  const option = new Option(flags, description);
  return option.env(`RECALL_NIGHT_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** The value of a flag that takes none. Commander would read any value of its variable as "on". */
export function isSwitchedOn(command: Command, flag: string): boolean {
  const option = command.options.find((each) => each.long === flag);
  if (!option?.envVar) throw new Error(`There is no switch ${flag}.`);
  if (command.getOptionValueSource(option.attributeName()) === 'cli') return true;
  const value = process.env[option.envVar]?.toLowerCase() ?? '';
  if (['1', 'true', 'yes', 'on'].includes(value)) return true;
  if (['', '0', 'false', 'no', 'off'].includes(value)) return false;
  throw new UserError(`${option.envVar} must be true or false.`);
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function notEmpty(text: string): string {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.');
  return text;
}

/** For every command that opens the database. */
export function addDatabaseOptions(command: Command): Command {
  return command
    .addOption(
      setting('--data-dir <folder>', 'where the embedded database lies')
        .default(envPaths('recall-night', { suffix: '' }).data)
        .argParser(notEmpty),
    )
    .addOption(
      new Option(
        '--database-url <url>',
        'a PostgreSQL, 15 or later, in place of the embedded database',
      ).env('DATABASE_URL'),
    );
}

export function databaseSettings({ dataDir, databaseUrl }: DatabaseOptions): DatabaseSettings {
  return { dataDir: resolve(dataDir), databaseUrl: databaseUrl || null };
}
