import { beforeAll, expect, test } from '@jest/globals';
import { sha256 } from '../../server/src/support/ids.ts';
import { newAdmin, viewerId } from '../support/accounts.ts';
import { checkPage, describeInBrowser, MARKUP, useBrowser } from '../support/browser.ts';
import { PASSWORD } from '../support/client.ts';
import { createDeck, readDeck } from '../support/decks.ts';
import { makeMove, openDistraction } from '../support/distraction-api.ts';
import { button, press } from '../support/play.ts';
import { useServer } from '../support/server.ts';

const title = (page, name) => page.getByRole('heading', { name }).waitFor();
const seats = (page) => page.getByRole('list', { name: 'Seats' }).getByText('You').waitFor();
const tokenIn = (page) => page.evaluate(() => localStorage.getItem('recall-night.token'));

describeInBrowser('logins and names in the browser', () => {
  const server = useServer();
  const browser = useBrowser(server);
  let admin, mia;
  beforeAll(async () => {
    [admin, mia] = await Promise.all([newAdmin(server), server.account('Mia')]);
  });

  const anotherLogin = async ({ id }) =>
    server.client({ token: await server.services.tokens.issue(id) });
  const nameIn = async (page) =>
    (await server.client({ token: await tokenIn(page) }).request('{ viewer { name } }')).viewer
      .name;

  async function signInAgain(page) {
    await page.getByRole('link', { name: 'Sign in again' }).click();
    await page.getByLabel('Username').fill(mia.username);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
  }

  async function gameWith(player) {
    const host = await server.guest('Hana');
    const game = await openDistraction([host, player], { turnSeconds: 0 });
    await makeMove(host, game.id, 'startGame');
    return { ...game, host };
  }

  test('a login that ends in mid-game says so, also after a reload, and leads back to the seat', async () => {
    const { id } = await gameWith(mia);
    const page = await browser.open(`/play/?game=${id}`, {
      as: await anotherLogin(mia),
      size: 'phone',
    });
    await seats(page);
    await mia.request('mutation { endOtherLogins }');
    await title(page, 'You have been signed out');
    await page.reload();
    await title(page, 'You have been signed out');
    await checkPage(page, 'signed-out');
    await page.goto('/join/');
    await page.getByText('Sign in again, or go on as a new guest.').waitFor();
    await page.goBack();
    await signInAgain(page);
    await seats(page);
    expect(page.url()).toContain(id);
  });

  test('a login that ends in the deck editor loses nothing that was typed', async () => {
    const deck = await createDeck(mia);
    const page = await browser.open(`/decks/deck/?id=${deck.id}`, { as: await anotherLogin(mia) });
    await page.getByText('Saved', { exact: true }).waitFor();
    // The login ends while the edit is on its way.
    await page.route('**/graphql', async (route) => {
      if (route.request().postData().includes('SaveDeckEdits'))
        await mia.request('mutation { endOtherLogins }');
      await route.continue();
    });
    await page.getByLabel('Card 1, blue prompt', { exact: true }).fill('Typed in time?');
    await title(page, 'You have been signed out');
    await page.unrouteAll({ behavior: 'wait' });
    expect((await readDeck(mia, deck)).cards[0].blue).toBe('Why?');
    await signInAgain(page);
    await page.getByText('Saved', { exact: true }).waitFor();
    expect((await readDeck(mia, deck)).cards[0].blue).toBe('Typed in time?');
  });

  test('a suspended guest is told, keeps their token, and is back at the table once enabled', async () => {
    const bo = await server.guest('Bo');
    const { id } = await gameWith(bo);
    const page = await browser.open(`/play/?game=${id}`, { as: bo, size: 'phone' });
    await seats(page);
    await admin.request(`mutation { disablePlayer(playerId: "${bo.id}") { id } }`);
    await title(page, 'An admin has suspended you');
    await page.reload();
    await title(page, 'An admin has suspended you');
    await checkPage(page, 'suspended');
    await admin.request(`mutation { enablePlayer(playerId: "${bo.id}") { id } }`);
    await seats(page);
    expect(await tokenIn(page)).toBe(bo.token);
  });

  test('no connection, not allowed, not found and signed out each have their own words', async () => {
    const login = await anotherLogin(mia);
    const deck = await createDeck(mia, { name: 'Private jokes' });
    const page = await browser.open('/admin/', { as: login, size: 'phone' });
    await title(page, 'For admins only');
    await page.goto('/decks/deck/?id=none');
    await title(page, 'We don’t recall that deck');

    browser.expectErrors(/ERR_INTERNET_DISCONNECTED/);
    await page.route('**/graphql', (route) => route.abort('internetdisconnected'));
    await page.goto(`/decks/deck/?id=${deck.id}`);
    await title(page, 'No connection');
    await checkPage(page, 'offline');
    await page.unrouteAll();
    await title(page, 'Private jokes');

    await page.getByRole('main').getByRole('link', { name: 'Decks' }).click();
    const link = page.getByRole('link', { name: 'Private jokes' });
    await link.waitFor();
    await server.services.prisma.token.deleteMany({
      where: { playerId: mia.id, hash: { not: sha256(mia.token) } },
    });
    await link.click();
    await title(page, 'You have been signed out');
    await press(page, 'Go on signed out');
    await page.getByText('You are not signed in, so it may also be private.').waitFor();
    await checkPage(page, 'not-found-signed-out');
  });

  test('a guest goes by the name that was accepted, and signing up leaves one login', async () => {
    const { code } = await openDistraction([await server.guest('Ann')]);
    const page = await browser.open(`/join/?code=${code}`, { size: 'phone' });
    await page.getByLabel('Your name').fill('ann');
    await press(page, 'Take a seat');
    await page.locator('[name=name][aria-invalid=true]').waitFor();
    await page.getByLabel('Your name').fill('Bob');
    await press(page, 'Take a seat');
    await page.waitForURL(/\/play\//);
    await page.goto('/host/');
    await page.getByRole('link', { name: 'Account: Bob' }).waitFor();
    expect(await page.getByLabel('Your name').inputValue()).toBe('Bob');

    const guest = server.client({ token: await tokenIn(page) });
    await page.goto('/sign-up/');
    await page.getByText('The games that you played as Bob').waitFor();
    await page.getByLabel('Username').fill('bob');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.waitForURL('/');
    expect([await viewerId(guest), await nameIn(page)]).toEqual([null, 'Bob']);
  });

  test('a guest who gets a seat back with no name typed takes the seat’s', async () => {
    const { id, code, host } = await gameWith(await server.guest('Ben'));
    const page = await browser.open(`/join/?code=${code}`, { size: 'phone' });
    await press(page, 'Get my seat back');
    await press(page, 'Ben');
    await page.getByText(/^Waiting for/).waitFor();
    const playerId = await viewerId(server.client({ token: await tokenIn(page) }));
    const renamed = page.waitForResponse(
      (reply) => reply.request().postData()?.includes('ChangeName') ?? false,
    );
    await makeMove(host, id, 'answerSeatRequest', { playerId, approve: true });
    await renamed;
    expect(await nameIn(page)).toBe('Ben');
  });

  test('an admin finds @username and gives a link, which sets a new password once', async () => {
    const forgetful = await server.account(MARKUP);
    const desk = await browser.open('/admin/?tab=players', { as: admin });
    await button(desk, 'Disable Mia').waitFor();
    await desk.getByRole('searchbox').fill(`@${forgetful.username}`);
    await button(desk, 'Disable Mia').waitFor({ state: 'detached' });
    await checkPage(desk, 'admin-found');
    await press(desk, `Reset password of ${MARKUP}`);
    const link = await desk.getByLabel('Link', { exact: true }).inputValue();
    await checkPage(desk, 'admin-reset-link');

    const page = await browser.open(link, { size: 'phone' });
    await page.getByLabel('New password').fill('brand new words');
    await checkPage(page, 'reset-password');
    expect(await page.getByRole('link', { name: 'Sign in' }).getAttribute('href')).toBe(
      '/sign-in/',
    );
    await press(page, 'Set the password');
    await page.getByRole('link', { name: `Account: ${MARKUP}` }).waitFor();
    await page.waitForURL('/');
    expect(await viewerId(forgetful)).toBeNull();
    await page.goto(link);
    await title(page, 'This link does not work');
  });

  test('the only admin is warned before deleting their account', async () => {
    const page = await browser.open('/account/', { as: admin, size: 'phone' });
    await press(page, 'Delete my account…');
    await page.getByText('You are the only admin.').waitFor();
    await checkPage(page, 'account-last-admin');
  });

  test('a full allowance shows among the decks, and deleting one for good frees it', async () => {
    const { id } = await createDeck(admin, { name: MARKUP });
    await admin.request(`mutation { deleteDeck(deckId: "${id}") { id } }`);
    await server.services.prisma.deck.update({
      where: { id },
      data: { storedBytes: 120 * 1024 ** 2 },
    });
    const page = await browser.open('/decks/?tab=deleted', { as: admin, size: 'phone' });
    await page.getByText('take 120 MB of 100 MB').waitFor();
    await button(page, `Delete for good: ${MARKUP}`).waitFor();
    await checkPage(page, 'decks-full');
    await press(page, `Delete for good: ${MARKUP}`);
    await press(page.getByRole('dialog'), 'Delete for good');
    await title(page, 'Nothing is deleted');
    await page.getByText('take 0 KB of 100 MB').waitFor();
  });
});
