import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { listen, TOKEN_ENDED, viewerId } from '../support/accounts.ts';
import { newDatabase } from '../support/database.ts';
import { databaseFlags, runCommand, ServerProcess } from '../support/process.ts';
import { TestServer } from '../support/server.ts';
import { withEmbedded, withPostgres } from '../support/skip.ts';

const LINK = /http:\/\/127\.0\.0\.1:\d+\/admin\/first\/#(\S+)\n/;

let database, server, account;
beforeAll(async () => {
  database = await newDatabase();
  server = await new ServerProcess(database).start();
  account = await server.account();
});
afterAll(async () => {
  await server.stop();
  database.remove();
});

function admin(...args) {
  return runCommand(['admin', ...args, ...databaseFlags(database)]);
}

async function isAdmin(client) {
  return (await client.request('{ viewer { isAdmin } }')).viewer.isAdmin;
}

function signIn(username, { stdout }) {
  const [password] = /\S+(?=\n$)/.exec(stdout);
  return server
    .client()
    .refusal(`mutation { signIn(username: "${username}", password: "${password}") { token } }`);
}

test('the first start prints a link that makes the first admin, and does not log it', async () => {
  const [, secret] = await server.command.printed(LINK);
  await account.request(`mutation { claimFirstAdmin(secret: "${secret}") { id } }`);
  expect(await isAdmin(account)).toBe(true);
  expect(server.command.stderr).not.toContain(secret);
});

withPostgres.describe('on PostgreSQL', () => {
  // Its clock stands still, so only a notice from the command makes it check a token again.
  let stillServer;
  beforeAll(async () => (stillServer = await new TestServer({ database }).start()));
  afterAll(() => stillServer.stop());

  test('beside a running server, the command resets a password and closes its sockets', async () => {
    const streams = [
      await listen(account),
      await listen(stillServer.client({ token: account.token })),
    ];
    const reset = await admin('reset-password', account.username.toUpperCase());
    for (const stream of streams) expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
    expect(await viewerId(account)).toBeNull();
    expect(await signIn(account.username, reset)).toBeNull();
  });

  test('the command makes an account, and grants and revokes the role', async () => {
    expect(await signIn('mia', await admin('create', 'mia'))).toBeNull();
    await Promise.all([admin('grant', 'mia'), admin('revoke', account.username)]);
    const [listed, unknown] = await Promise.all([admin('list'), admin('grant', 'nobody')]);
    expect(listed.stdout).toBe('mia\n');
    expect(unknown).toMatchObject({
      exitCode: 1,
      stderr: 'error: No account has the username nobody.\n',
    });
  });
});

withEmbedded.describe('on the embedded database', () => {
  test('the command says in one line that a running server holds the embedded database', async () => {
    expect(await admin('list')).toMatchObject({
      exitCode: 1,
      stderr: expect.stringMatching(/^error: A running Recall Night holds .* Stop it.*\n$/),
    });
  });

  test('with the server stopped it grants the role, and the next start prints no link', async () => {
    const second = await server.account();
    await server.stop();
    expect(await admin('grant', second.username)).toMatchObject({ exitCode: 0 });
    await server.start();
    expect(await isAdmin(second)).toBe(true);
    expect((await server.stop()).stdout).not.toMatch(LINK);
  });
});
