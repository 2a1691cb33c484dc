import { Command } from 'commander';
import type { Operator } from '../admin/operator.ts';
import { addDatabaseOptions, type DatabaseOptions } from './options.ts';
import { withDatabase } from './with-database.ts';

type Work = (operator: Operator, username: string) => Promise<string>;

async function run(options: DatabaseOptions, username: string, work: Work): Promise<void> {
  // Loaded late, so that the other commands and --help stay quick.
  const { withServices } = await import('../services.ts');
  const { Operator } = await import('../admin/operator.ts');
  const answer = await withDatabase(options, (environment) =>
    withServices(environment, (services) => work(new Operator(services), username)),
  );
  console.log(answer);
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
