import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { keyPlayer, newKey, viewerId } from '../support/accounts.ts';
import { linesOf } from '../support/backups.ts';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/client.ts';
import { createDeck, readDeck } from '../support/decks.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { useServer } from '../support/server.ts';

function button(scope, name) {
  return scope.getByRole('button', { name, exact: true });
}

function tab(page, name) {
  return page.getByRole('main').getByRole('navigation').getByRole('link', { name });
}

async function confirm(page, name) {
  const pressed = button(page.getByRole('dialog'), name);
  await pressed.click();
  // While a dialog is open, all behind it is hidden from a search by role, and so seems gone.
  await pressed.waitFor({ state: 'detached' });
}

describeInBrowser('the account and admin pages', () => {
  const server = useServer();
  const browser = useBrowser(server);

  test('a player links a chat user by its code, sees who that is first, and unlinks', async () => {
    const [mia, owner] = [await server.account('Mia'), await server.account('Olga')];
    const name = '<i>Mimi</i>';
    const user = await keyPlayer(server, await newKey(server, owner), 'U1', name);
    const { code } = (await user.request('mutation { link: createLinkCode { code } }')).link;
    const page = await browser.open('/account/?tab=chat#CCCC', { size: 'phone', as: mia });
    await button(page, 'Link').click();
    await page.getByText('That code is wrong').waitFor();
    await page.getByLabel('Code').fill(code);
    await button(page, 'Link').click();
    await page.getByText('“Chat bot”, which Olga runs').waitFor();
    await confirm(page, 'Yes, link us');
    await button(page, `Unlink ${name}`).waitFor();
    await checkPage(page, 'account-chat');
    await button(page, `Unlink ${name}`).click();
    await confirm(page, 'Unlink');
    await page.getByText('None yet').waitFor();
    expect(await mia.request('{ linkedPlayers { id } }')).toEqual({ linkedPlayers: [] });
  });

  test('a player changes their name and password, ends a login, and deletes the account', async () => {
    const mia = await server.account('Mia');
    const page = await browser.open('/sign-in/?next=/account/', { size: 'phone' });
    await page.getByLabel('Username').fill(mia.username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByLabel('Name at the table').waitFor();
    await checkPage(page, 'account');

    await tab(page, 'Logins').click();
    await page
      .getByRole('listitem')
      .filter({ hasText: /^Chrome.*This one/ })
      .waitFor();
    await checkPage(page, 'account-logins');
    await button(page, 'End').click();
    await page.getByText('An unnamed client').waitFor({ state: 'detached' });
    expect(await viewerId(mia)).toBeNull();

    await tab(page, 'Profile').click();
    await page.getByLabel('Name at the table').fill(MARKUP);
    await button(page, 'Save the name').click();
    await page.getByRole('link', { name: `Account: ${MARKUP}` }).waitFor();
    await page.getByLabel('Current password').fill('not this one');
    await page.getByLabel('New password').fill('brand new words');
    await button(page, 'Change the password').click();
    await page.locator('[name=currentPassword][aria-invalid=true]').waitFor();
    await page.getByLabel('Current password').fill(PASSWORD);
    await button(page, 'Change the password').click();
    await page.getByText('Your password is changed').waitFor();

    await button(page, 'Delete my account…').click();
    await page.getByLabel('Your password').fill('brand new words');
    await checkPage(page, 'account-delete');
    await confirm(page, 'Delete for good');
    await page.waitForURL('/');
    await page.getByRole('banner').getByRole('link', { name: 'Sign in' }).waitFor();
    expect((await server.services.players.find(mia.id)).name).toMatch(/^Former player/);
  });

  test('a key is shown once, has the chosen scopes, and can be renewed and revoked', async () => {
    const owner = await server.account('Ada');
    const page = await browser.open('/account/?tab=keys', { as: owner });
    const takeSecret = async () => {
      const token = await page.getByLabel('Secret', { exact: true }).inputValue();
      await confirm(page, 'Done');
      return server.client({ token });
    };
    await page.getByText('No keys yet').waitFor();
    await checkPage(page, 'account-no-keys');
    await button(page, 'New key').click();
    await page.getByLabel('Name', { exact: true }).fill(MARKUP);
    await page.getByRole('group', { name: 'Decks' }).getByLabel('Read', { exact: true }).check();
    await checkPage(page, 'account-new-key');
    await confirm(page, 'Make the key');
    await page.getByText('Copy it now').waitFor();
    await checkPage(page, 'account-secret');
    const key = await takeSecret();
    expect(await viewerId(key)).toBe(owner.id);
    expect(await owner.request('{ apiKeys { scopes } }')).toEqual({
      apiKeys: [{ scopes: ['PLAY_WRITE', 'DECKS_READ'] }],
    });

    await page.reload();
    await page.getByText('last used 15 Jan 2027').waitFor();
    expect(await page.content()).not.toContain(key.token);
    await checkPage(page, 'account-keys');
    await button(page, `Renew ${MARKUP}`).click();
    await confirm(page, 'Make a new secret');
    const renewed = await takeSecret();
    expect([await viewerId(key), await viewerId(renewed)]).toEqual([null, owner.id]);
    await button(page, `Revoke ${MARKUP}`).click();
    await confirm(page, 'Revoke the key');
    await page.getByText('No keys yet').waitFor();
    expect(await viewerId(renewed)).toBeNull();
  });

  test('a guest is kept out of administration, and warned before signing out', async () => {
    const guest = await server.guest('Bo');
    const page = await browser.open('/admin/', { as: guest, size: 'phone' });
    await page.getByRole('heading', { name: 'Make an account to see this page' }).waitFor();
    await page.getByRole('link', { name: 'Account: Bo' }).click();
    await page.getByText('Keep your games').waitFor();
    await checkPage(page, 'account-guest');
    await button(page, 'Sign out').click();
    await confirm(page, 'Sign out');
    await page.waitForURL('/');
    expect(await viewerId(guest)).toBeNull();
  });

  let admin, troll;

  test('the link makes the first admin, once, and they can close sign-ups', async () => {
    troll = await server.account(MARKUP);
    const link = `/admin/first/#${await server.services.firstAdmin.offer()}`;
    const [page, late] = await Promise.all([browser.open(link), browser.open(link)]);
    await late.getByLabel('Username').fill('Latecomer');
    await late.getByLabel('Password').fill(PASSWORD);
    await page.getByLabel('Username').fill('Root');
    await page.getByLabel('Password').fill(PASSWORD);
    await checkPage(page, 'admin-first');
    await button(page, 'Make me the admin').click();
    await page.waitForURL('/admin/');
    await page.getByText('every timer is on time').waitFor();
    await checkPage(page, 'admin');

    await button(late, 'Make me the admin').click();
    await late.getByText('has its first admin already').waitFor();
    expect(await server.services.accounts.findByUsername('Latecomer')).toBeNull();

    await page.getByRole('switch').click();
    await page.getByRole('switch', { checked: false }).waitFor();
    await late.goto('/sign-up/');
    await late.getByText('This server takes no new accounts').waitFor();

    admin = { token: await page.evaluate(() => localStorage.getItem('recall-night.token')) };
  });

  test('an admin downloads a backup, but not while a game is in play', async () => {
    const { id } = await openDistraction([troll, await server.guest('Eve')]);
    await makeMove(troll, id, 'startGame');
    browser.expectErrors(/409/);
    const page = await browser.open('/admin/', { as: admin, size: 'phone' });
    await button(page, 'Download a backup').click();
    await page.getByText('A game is in play').waitFor();
    await checkPage(page, 'admin-backup');

    await makeMove(troll, id, 'abandonGame');
    const started = page.waitForEvent('download');
    await button(page, 'Download a backup').click();
    const download = await started;
    expect(download.suggestedFilename()).toMatch(/^recall-night-.*\.backup$/);
    expect(linesOf(readFileSync(await download.path())).join()).toContain(id);
  });

  test('an admin ends a live game', async () => {
    const game = await openDistraction([troll, await server.guest('Cleo')], { turnSeconds: 0 });
    await makeMove(troll, game.id, 'startGame');
    await openDistraction([await server.guest('Dev')]);
    const page = await browser.open('/admin/', { as: admin, size: 'phone' });
    await tab(page, 'Games').click();
    await page.getByText(`${MARKUP}, Cleo`).waitFor();
    await checkPage(page, 'admin-games');
    await button(page, `End ${MARKUP}’s game`).click();
    await confirm(page, 'End the game');
    await page.getByText(`${MARKUP}, Cleo`).waitFor({ state: 'detached' });
    const { game: ended } = await troll.request(`{ game(id: "${game.id}") { status } }`);
    expect(ended.status).toBe('ABANDONED');
  });

  test('an admin unpublishes a public deck, and an unlisted one by its link', async () => {
    const listed = await createDeck(troll, { name: MARKUP, visibility: 'PUBLIC' });
    const unlisted = await createDeck(troll, { name: 'Hidden', visibility: 'UNLISTED' });
    const page = await browser.open('/admin/?tab=decks', { as: admin });
    await page.getByRole('link', { name: MARKUP }).waitFor();
    await checkPage(page, 'admin-decks');
    await button(page, `Unpublish ${MARKUP}`).click();
    await confirm(page, 'Make it private');
    await page.getByRole('link', { name: MARKUP }).waitFor({ state: 'detached' });
    await page.getByRole('searchbox').fill(`${server.url}/decks/deck/?id=${unlisted.id}`);
    await button(page, 'Unpublish Hidden').click();
    await confirm(page, 'Make it private');
    await page.getByText('No deck matches').waitFor();
    for (const deck of [listed, unlisted]) {
      expect((await readDeck(troll, deck)).visibility).toBe('PRIVATE');
    }
  });

  test('an admin disables a player, finds them again and enables them', async () => {
    const page = await browser.open('/admin/?tab=players', { as: admin });
    await button(page, `Disable ${MARKUP}`).click();
    await confirm(page, 'Disable the player');
    await button(page, `Enable ${MARKUP}`).waitFor();
    expect(await viewerId(troll)).toBeNull();
    await checkPage(page, 'admin-players');
    await page.getByRole('searchbox').fill('<img');
    await page.getByRole('link', { name: 'Cleo' }).waitFor({ state: 'detached' });
    await page.reload();
    await button(page, `Enable ${MARKUP}`).click();
    await button(page, `Disable ${MARKUP}`).waitFor();
    expect(await page.getByRole('main').getByRole('listitem').count()).toBe(1);
    expect(await viewerId(troll)).toBe(troll.id);
  });
});
