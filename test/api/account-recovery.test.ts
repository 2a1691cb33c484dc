import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  keyPlayer,
  listen,
  newAdmin,
  newKey,
  tablesHolding,
  TOKEN_ENDED,
  viewerId,
} from '../support/accounts.ts';
import { PASSWORD } from '../support/client.ts';
import { useServer } from '../support/server.ts';

const { Operator } = await globalThis.importBuilt('admin/operator.js');
const server = useServer();
let admin;
beforeAll(async () => void (admin = await newAdmin(server)));

const offering = ({ id }) => `mutation { createPasswordReset(playerId: "${id}") { secret } }`;
const offer = async (player, by = admin) =>
  (await by.request(offering(player))).createPasswordReset.secret;
const resetting = (secret, password = 'brand new words') =>
  `mutation { resetPassword(secret: "${secret}", newPassword: "${password}") { token player { id } } }`;
const signingIn = ({ username }, password) =>
  `mutation { signIn(username: "${username}", password: "${password}") { token } }`;
const usernameOf = async (secret) =>
  (await server.client().request(`{ usernameToReset(secret: "${secret}") }`)).usernameToReset;
const setDisabled = ({ id }, verb = 'disable') =>
  admin.request(`mutation { ${verb}Player(playerId: "${id}") { id } }`);

describe('a link to reset a password', () => {
  test('works once, even for two at once, ends the logins, and is stored nowhere', async () => {
    const mia = await server.account('Mia');
    const stream = await listen(mia);
    const secret = await offer(mia);
    expect([await viewerId(mia), await usernameOf(secret)]).toEqual([mia.id, mia.username]);
    expect(await tablesHolding(server, secret)).toEqual([]);
    expect((await server.client().refusal(resetting(secret, 'short'))).field).toBe('newPassword');

    const replies = await Promise.all([1, 2].map(() => server.client().send(resetting(secret))));
    expect(replies.flatMap(({ errors }) => errors?.[0].extensions.code ?? [])).toEqual([
      'NOT_FOUND',
    ]);
    expect(await viewerId(server.client(replies.find(({ data }) => data).data.resetPassword))).toBe(
      mia.id,
    );
    expect(await stream.nextResult()).toEqual(TOKEN_ENDED);
    expect((await server.client().refusal(signingIn(mia, PASSWORD))).code).toBe('UNAUTHENTICATED');
    expect(await server.client().refusal(signingIn(mia, 'brand new words'))).toBeNull();
    expect(server.logLines.join()).not.toContain(secret);
  });

  test('ends with a newer link, a new password, its admin’s role, or a day', async () => {
    const [mia, other] = [await server.account('Mia'), await newAdmin(server)];
    const endings = [
      () => offer(mia),
      () =>
        mia.request(
          `mutation { changePassword(currentPassword: "${PASSWORD}", newPassword: "${PASSWORD}") }`,
        ),
      () => server.clock.jump(24 * 3_600_000),
      () => new Operator(server.services).setAdmin(other.username, false),
    ];
    for (const end of endings) {
      const secret = await offer(mia, other);
      expect(await usernameOf(secret)).toBe(mia.username);
      await end();
      expect((await server.client().refusal(resetting(secret))).code).toBe('NOT_FOUND');
    }
  });

  test('is for neither a guest nor the admin who asks, and lets no disabled account in', async () => {
    for (const player of [admin, await server.guest()])
      expect((await admin.refusal(offering(player))).code).toBe('BAD_USER_INPUT');
    const troll = await server.account();
    const secret = await offer(troll);
    await setDisabled(troll);
    expect(await server.client().refusal(resetting(secret))).toMatchObject({
      code: 'FORBIDDEN',
      reason: 'SUSPENDED',
    });
  });
});

test('a disabled player gets the usual codes with the reason SUSPENDED, and nobody else does', async () => {
  const owner = await server.account();
  const key = await newKey(server, owner);
  const chatter = await keyPlayer(server, key, 'U01');
  const reasonOf = async (client, ...request) => {
    const { code, reason } = await client.refusal(...request);
    return [code, reason];
  };
  await setDisabled(owner);
  for (const client of [owner, key, chatter]) {
    const expected = ['UNAUTHENTICATED', 'SUSPENDED'];
    expect(await reasonOf(client, '{ games { nodes { id } } }')).toEqual(expected);
    expect(
      await reasonOf(
        client,
        'subscription { gameUpdated(gameId: "x") { serverTime } }',
        {},
        'socket',
      ),
    ).toEqual(expected);
    expect(
      await reasonOf(
        client,
        'mutation { drawCard(move: { gameId: "x" }) { serverTime } }',
        {},
        'socket',
      ),
    ).toEqual(expected);
  }
  expect(await reasonOf(server.client(), signingIn(owner, PASSWORD))).toEqual([
    'FORBIDDEN',
    'SUSPENDED',
  ]);
  expect(await reasonOf(owner, signingIn(owner, 'not the one'))).toEqual([
    'UNAUTHENTICATED',
    undefined,
  ]);
  await setDisabled(owner, 'enable');
  await owner.request('mutation { signOut }');
  expect(await reasonOf(owner, '{ account { id } }')).toEqual(['UNAUTHENTICATED', undefined]);
});

test('an admin finds a username with or without its @, in any letter case', async () => {
  await server
    .client()
    .request(
      `mutation { signUp(username: "Émile", password: "${PASSWORD}", name: "Em") { token } }`,
    );
  for (const search of ['@émile', '@ÉMI', 'mile']) {
    const { allAccounts } = await admin.request(
      `{ allAccounts(search: "${search}") { nodes { username } } }`,
    );
    expect(allAccounts.nodes).toEqual([{ username: 'Émile' }]);
  }
});

test('an admin is the only one unless another is enabled', async () => {
  const isOnly = async (client) => (await client.request('{ isOnlyAdmin }')).isOnlyAdmin;
  const other = await newAdmin(server);
  expect([await isOnly(admin), await isOnly(await server.guest())]).toEqual([false, false]);
  await setDisabled(other);
  expect(await isOnly(admin)).toBe(true);
});
