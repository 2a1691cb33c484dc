import { expect, test } from '@jest/globals';
import { newAdmin, newKey } from '../support/accounts.ts';
import { linesOf } from '../support/backups.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

const server = useServer();

async function download({ token }, method = 'GET') {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const response = await fetch(`${server.url}/backup`, { method, headers });
  const bytes = Buffer.from(await response.arrayBuffer());
  if (!response.ok) return { status: response.status, ...JSON.parse(bytes).errors[0] };
  const name = response.headers.get('content-disposition');
  return { status: 200, name, text: linesOf(bytes).join('\n') };
}

test('only an admin in person gets a backup, and it is logged', async () => {
  const admin = await newAdmin(server);
  expect((await download(server.client())).status).toBe(401);
  expect((await download(await server.account())).status).toBe(403);
  expect((await download(await newKey(server, admin))).status).toBe(403);
  expect((await download(admin, 'POST')).status).toBe(405);
  expect(server.logLines.join()).not.toContain('downloaded a backup');

  const { name, text } = await download(admin);
  expect(name).toBe('attachment; filename="recall-night-2027-01-15T1900Z.backup"');
  expect(text).toContain(admin.username);
  expect(text).not.toContain(admin.token);
  expect(server.logLines.join()).toContain('downloaded a backup');
});

test('there is none from the start of a game to its end, as it would show the hands', async () => {
  const admin = await newAdmin(server);
  const players = [await server.guest('Ann'), await server.guest('Ben')];
  const { id } = await openDistraction(players);
  expect((await download(admin)).status).toBe(200);
  for (const move of ['startGame', 'pauseGame']) {
    await makeMove(players[0], id, move);
    expect(await download(admin)).toMatchObject({
      status: 409,
      message: expect.stringContaining('A game is in play'),
    });
  }
  await makeMove(players[0], id, 'abandonGame');
  expect((await download(admin)).text).toContain(id);
});

test('where backups during play are allowed, an admin with a seat still gets none', async () => {
  await server.restart(() => (server.settings = { backupsDuringPlay: true }));
  const [playing, other] = [await newAdmin(server), await newAdmin(server)];
  const { id } = await openDistraction([playing, await server.guest('Ben')]);
  await makeMove(playing, id, 'startGame');
  expect((await download(playing)).message).toMatch(/You have a seat/);
  expect((await download(other)).text).toContain(id);
});
