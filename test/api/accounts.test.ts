import { describe, expect, test } from '@jest/globals';
import { TOKEN_LIFE_MS } from '../../server/src/accounts/tokens.ts';
import { PASSWORD } from '../support/client.ts';
import { onBothStreams, useServer } from '../support/server.ts';

const server = useServer();

const VIEWER = '{ viewer { id name isGuest } }';
const GUEST = 'mutation ($name: String!) { signInAsGuest(name: $name) { player { name } } }';
const SIGN_UP = `mutation ($username: String!, $password: String!) {
  signUp(username: $username, password: $password) { token player { id name isGuest } }
}`;
const SIGN_IN = `mutation ($username: String!, $password: String!) {
  signIn(username: $username, password: $password) { token player { id } }
}`;

describe.each(['http', 'socket'])('over %s', (transport) => {
  test('a guest is known by their token, and a made-up token is nobody', async () => {
    const guest = await server.guest('  Zoë ', { transport });
    expect(await guest.request(VIEWER)).toEqual({
      viewer: { id: guest.id, name: 'Zoë', isGuest: true },
    });
    const stranger = server.client({ token: 'made-up', transport });
    expect(await stranger.request(VIEWER)).toEqual({ viewer: null });
    expect(await stranger.refusal('{ games { nodes { id } } }')).toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  });

  test.each(['', ' \u200b ', 'x'.repeat(31), 'a\0b', 'a\ud800', 'two\nlines', 'a\u202eb'])(
    'the name %j is refused with its field',
    async (name) => {
      const refusal = await server.client({ transport }).refusal(GUEST, { name });
      expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', field: 'name' });
    },
  );

  test('a guest who signs up keeps their id and name, on the same connection too', async () => {
    const guest = await server.guest('Mia', { transport });
    const { signUp } = await guest.request(SIGN_UP, {
      username: `mia-${transport}`,
      password: PASSWORD,
    });
    expect(signUp.player).toEqual({ id: guest.id, name: 'Mia', isGuest: false });
    expect((await guest.request(VIEWER)).viewer.isGuest).toBe(false);
  });
});

test('a username is read in any letter case, and is taken only once', async () => {
  const anyone = server.client();
  const { signUp } = await anyone.request(SIGN_UP, { username: 'Straße', password: PASSWORD });
  const again = { username: 'STRASSE', password: PASSWORD };
  expect((await anyone.request(SIGN_IN, again)).signIn.player.id).toBe(signUp.player.id);
  expect(await anyone.refusal(SIGN_UP, again)).toMatchObject({
    code: 'NAME_TAKEN',
    field: 'username',
  });
});

test('a wrong password and an unknown username get the same refusal', async () => {
  const { username } = await server.account();
  const wrong = await server.client().refusal(SIGN_IN, { username, password: 'not the one' });
  expect(wrong.code).toBe('UNAUTHENTICATED');
  expect(
    await server.client().refusal(SIGN_IN, { username: 'nobody', password: PASSWORD }),
  ).toEqual(wrong);
});

test('a short password is refused with its field', async () => {
  const refusal = await server
    .client()
    .refusal(SIGN_UP, { username: 'short', password: '1234567' });
  expect(refusal).toMatchObject({ code: 'BAD_USER_INPUT', field: 'password' });
});

test('neither a token nor a password is stored or logged as it was given', async () => {
  const { token, id } = await server.account();
  const row = await server.services.prisma.player.findUnique({
    where: { id },
    include: { tokens: true },
  });
  expect(row.passwordHash).toMatch(/^scrypt\$/);
  expect(row.tokens).toHaveLength(1);
  const written = JSON.stringify([row, server.logLines]);
  expect(written).not.toContain(token);
  expect(written).not.toContain(PASSWORD);
});

onBothStreams(server, () => {
  test('signing out ends that token and closes its socket, but no other login', async () => {
    const first = await server.account();
    const { signIn } = await server
      .client()
      .request(SIGN_IN, { username: first.username, password: PASSWORD });
    const second = server.client({ ...signIn, transport: 'socket' });
    await second.request(VIEWER);
    const seats = first.subscribe('subscription { seated { id } }');
    await first.request(VIEWER, {}, 'socket');

    await first.request('mutation { signOut }');
    expect(await seats.nextResult()).toEqual({ closeCode: 4403 });
    expect(await first.request(VIEWER)).toEqual({ viewer: null });
    expect((await second.request(VIEWER)).viewer.id).toBe(first.id);
  });

  test('a token ends after 90 days with no use, on an open socket too, and use keeps it alive', async () => {
    const [idle, active] = [await server.guest(), await server.guest()];
    const seats = idle.subscribe('subscription { seated { id } }');
    await idle.request(VIEWER, {}, 'socket');
    await server.clock.advance(TOKEN_LIFE_MS - 60_000);
    await active.request(VIEWER);
    await server.clock.advance(60_000);
    expect(await seats.nextResult()).toEqual({ closeCode: 4403 });
    expect(await idle.request(VIEWER)).toEqual({ viewer: null });
    expect((await active.request(VIEWER)).viewer.id).toBe(active.id);
  });
});
