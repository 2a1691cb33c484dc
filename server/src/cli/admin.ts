import { Command } from 'commander';
import type { Operator } from '../admin/operator.ts';
import { FolderInUse } from '../db/errors.ts';
import { SystemClock } from '../support/clock.ts';
import { systemRandom } from '../support/ids.ts';
import { createLog } from '../support/log.ts';
import { UserError } from '../support/user-error.ts';
import { addDatabaseOptions, type DatabaseOptions, databaseSettings } from './options.ts';

type Work = (operator: Operator, username: string) => Promise<string>;

async function run(options: DatabaseOptions, username: string, work: Work): Promise<void> {
  // Loaded late, so that the other commands and --help stay quick.
  const { openDatabase } = await import('../db/open.ts');
  const { createServices } = await import('../services.ts');
  const { Operator } = await import('../admin/operator.ts');
  const settings = databaseSettings(options);
  const database = await openDatabase(settings).catch((error: unknown) => {
    if (!(error instanceof FolderInUse)) throw error;
    throw new UserError(
      `A running Recall Night holds the embedded database in ${settings.dataDir}. Stop it, run this command again, and start it again.`,
    );
  });
  try {
    const environment = { clock: new SystemClock(), random: systemRandom, log: createLog('warn') };
    console.log(await work(new Operator(createServices({ ...environment, database })), username));
  } finally {
    await database.close();
  }
}

function forAccount(name: string, description: string, work: Work): Command {
  return addDatabaseOptions(new Command(name))
    .description(description)
    .argument('<username>', "the account's username")
    .action((username: string, options: DatabaseOptions) => run(options, username, work));
}

async function listAdmins(operator: Operator): Promise<string> {
  const lines = (await operator.listAdmins()).map(
    ({ username, disabledAt }) => `${username}${disabledAt ? ' (disabled)' : ''}`,
  );
  return lines.join('\n') || 'There is no admin.';
}

export function adminCommand(): Command {
  return new Command('admin')
    .description('grant the admin role, reset a password, or make an account')
    .addCommand(
      forAccount('grant', 'make an account an admin', async (operator, username) => {
        await operator.setAdmin(username, true);
        return `${username} is an admin.`;
      }),
    )
    .addCommand(
      forAccount('revoke', 'take the admin role away', async (operator, username) => {
        await operator.setAdmin(username, false);
        return `${username} is not an admin.`;
      }),
    )
    .addCommand(
      forAccount(
        'reset-password',
        "print a new password, and end the account's logins",
        async (operator, username) =>
          `The new password of ${username} is ${await operator.resetPassword(username)}`,
      ),
    )
    .addCommand(
      forAccount(
        'create',
        'make an account and print its password, even while sign-ups are closed',
        async (operator, username) =>
          `The password of ${username} is ${await operator.createAccount(username)}`,
      ),
    )
    .addCommand(
      addDatabaseOptions(new Command('list'))
        .description('print the usernames of the admins')
        .action((options: DatabaseOptions) => run(options, '', listAdmins)),
    );
}
